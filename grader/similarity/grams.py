"""Runs of tokens, as 64-bit hashes that are the same on every machine."""

import zlib
from collections.abc import Collection, Set

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]
Integers = NDArray[np.int32]
_MIX = np.uint64(0x9E3779B97F4A7C15)


def hashed(texts: Collection[str], blanked: Set[str] = frozenset()) -> Hashes:
    """All the texts that are in `blanked` get the same hash."""
    codes = {t: 0 if t in blanked else zlib.crc32(t.encode(errors="replace")) for t in set(texts)}
    return np.fromiter(map(codes.__getitem__, texts), np.uint64, len(texts))


def runs(codes: Hashes, length: int, back: Integers | None = None) -> Hashes:
    """The hash of the run that starts at each token.

    `back` is how far back each name was last used. With it, `a = a + b` differs from `a = b + c`,
    whatever the names are.
    """
    count = max(len(codes) - length + 1, 0)
    hashes = np.zeros(count, np.uint64)
    for offset in range(length):
        hashes = hashes * _MIX + codes[offset : offset + count]
        if back is not None:
            distance = back[offset : offset + count]
            hashes = hashes * _MIX + (distance * (distance <= offset)).astype(np.uint64)
    return hashes


def unbroken(pieces: Integers, length: int) -> NDArray[np.bool_]:
    """For each run, whether it lies within one piece. Pieces are numbered in rising order."""
    count = max(len(pieces) - length + 1, 0)
    within: NDArray[np.bool_] = pieces[:count] == pieces[length - 1 :]
    return within


def distinct(hashes: Hashes) -> Hashes:
    """Like `np.unique`, which is several times slower on arrays this small."""
    ordered = np.sort(hashes)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
