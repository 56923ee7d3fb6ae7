"""A score for every pair, from the features that they share and that few others have.

Shape sets the score. Habits and words can only raise it, as they are what a copier changes first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from grader.similarity.grams import Hashes
from grader.similarity.program import SHAPE_RUNS, Program

Scores = NDArray[np.float32]


@dataclass(frozen=True)
class _Evidence:
    families: tuple[str, ...]
    # The most that it can close of the gap between a score and 1.
    strength: float
    # Added to each total, in rare features, so that a small program cannot score high by chance.
    doubt: float
    # The power of its rarity that a feature weighs.
    steepness: int = 2


_SHAPE = _Evidence(tuple(SHAPE_RUNS), strength=1, doubt=32)
_SUPPORTING = (
    _Evidence(("spelling", "layout"), strength=0.6, doubt=8),
    _Evidence(("comments",), strength=0.5, doubt=2),
    # Most strings are the task's own words, so only the rarest tell anything.
    _Evidence(("strings",), strength=0.25, doubt=2, steepness=5),
    _Evidence(("names",), strength=0.2, doubt=2),
)
# Students who work apart may write the very same program below the first of these sizes, and the
# same but for its names below the second.
_SMALL_TOKENS = 100
_TOKENS_BEYOND_CHANCE = 250
# How much of the gap to 1 is closed for two programs that alone have one shape.
_TWIN_STRENGTH = 0.8
# With less code of its own than this, a submission's habits and words count in proportion.
_TOKENS_FOR_SUPPORT = 20
# What a feature that only one program has counts against its pairs, in a large class. It is
# small because edits to a copy, and dead code, make just such features.
_UNSHARED_WEIGHT = 0.2
# A total is nearer the smaller program's, so that a copy of a part still shows.
_PULL_OF_LARGER = 0.25
# Weights are whole numbers, so that sums are exact in any order and on any machine.
_FULL_WEIGHT = 1024
_COLUMNS_AT_ONCE = 2048
# A feature that over one in this many has is quicker to count by multiplying matrices.
_DENSE_ONE_IN = 32


def score_pairs(programs: Sequence[Program], rows: int) -> Scores:
    """Each of the first `rows` programs against every one, from 0 to 1."""
    sizes = np.array([len(program.tokens) for program in programs], np.float32)
    substance = np.minimum(sizes / _TOKENS_FOR_SUPPORT, 1)
    support = np.minimum.outer(substance[:rows], substance)
    voices = _voices(programs)
    gap = 1 - _share(programs, voices, rows, _SHAPE)
    for evidence in _SUPPORTING:
        gap *= 1 - evidence.strength * support * _share(programs, voices, rows, evidence)
    for group, strength in _twins(programs):
        gap[np.ix_([at for at in group if at < rows], group)] *= 1 - strength
    return np.clip(1 - gap, 0, 1).astype(np.float32)


def _twins(programs: Sequence[Program]) -> Iterator[tuple[list[int], float]]:
    """A whole shape is a feature too. It may be rare though each of its runs is common."""
    groups = defaultdict(list)
    for at, program in enumerate(programs):
        if len(program.tokens) >= _SMALL_TOKENS:
            groups[program.shape_digest].append(at)
    for group in groups.values():
        if len(group) > 1:
            yield group, _TWIN_STRENGTH * 2 / len(group)


def _voices(programs: Sequence[Program]) -> NDArray[np.float64]:
    """How much each counts in making a feature common. A ring would else hide its own program."""
    keys = [
        (program.shape_digest, program.features["names"].tobytes())
        if len(program.tokens) < _TOKENS_BEYOND_CHANCE
        else (program.shape_digest, b"")
        for program in programs
    ]
    copies = Counter(
        key for key, p in zip(keys, programs, strict=True) if len(p.tokens) >= _SMALL_TOKENS
    )
    return np.array([2 / max(copies[key], 2) for key in keys])


def _share(
    programs: Sequence[Program], voices: NDArray[np.float64], rows: int, evidence: _Evidence
) -> Scores:
    shared = np.zeros((rows, len(programs)), np.int64)
    totals = np.zeros(len(programs), np.float32)
    for family in evidence.families:
        sets = [program.features[family] for program in programs]
        totals[:] += _add_shared(sets, voices, evidence.steepness, shared)
    scale = np.minimum.outer(totals[:rows], totals) ** (1 - _PULL_OF_LARGER)
    scale *= np.maximum.outer(totals[:rows], totals) ** _PULL_OF_LARGER
    scale += evidence.doubt * _FULL_WEIGHT
    share: Scores = np.divide(shared, scale, dtype=np.float32)
    return share


def _weights(
    holders: NDArray[np.intp], heard: NDArray[np.float64], size: int, steepness: int
) -> NDArray[np.float32]:
    """Full for a feature that two programs have, and next to nothing for one that all have."""
    rarity = np.log((size + 1) / np.clip(heard.round(3), 2, size)) / np.log((size + 1) / 2)
    # In a small class most of what two programs do not share is unshared, so it must count.
    unshared = _UNSHARED_WEIGHT + (1 - _UNSHARED_WEIGHT) * 2 / size
    weights = np.where(holders == 1, unshared, rarity**steepness)
    whole: NDArray[np.float32] = np.ceil(weights * _FULL_WEIGHT).astype(np.float32)
    return whole


def _add_shared(
    sets: Sequence[Hashes], voices: NDArray[np.float64], steepness: int, shared: NDArray[np.int64]
) -> NDArray[np.float32]:
    """Add the weight that each pair shares, and return the total weight of each set."""
    size, rows = len(sets), len(shared)
    lengths = [len(hashes) for hashes in sets]
    hashes = np.concatenate(sets)
    order = np.argsort(hashes)
    _, starts, holders = np.unique(hashes[order], return_index=True, return_counts=True)
    # The owners of each feature stand together, from its start.
    owners = np.repeat(np.arange(size), lengths)[order]
    heard = np.add.reduceat(voices[owners], starts)
    weights = _weights(holders, heard, round(voices.sum()), steepness)
    features = np.empty(len(hashes), np.intp)
    features[order] = np.repeat(np.arange(len(holders)), holders)

    def owners_of(chosen: NDArray[np.intp]) -> NDArray[np.intp]:
        counts = holders[chosen]
        skipped = np.repeat(starts[chosen] - (np.cumsum(counts) - counts), counts)
        found: NDArray[np.intp] = owners[skipped + np.arange(len(skipped))]
        return found

    is_common = holders > max(size // _DENSE_ONE_IN, 2)
    is_rare = (holders > 1) & ~is_common
    by_program = np.split(features, np.cumsum(lengths)[:-1])
    for row, own in enumerate(by_program[:rows]):
        rare = own[is_rare[own]]
        each = np.repeat(weights[rare], holders[rare])
        shared[row] += np.bincount(owners_of(rare), each, size).astype(np.int64)
    common = np.flatnonzero(is_common)
    for first in range(0, len(common), _COLUMNS_AT_ONCE):
        columns = common[first : first + _COLUMNS_AT_ONCE]
        held = np.zeros((size, len(columns)), np.float32)
        held[owners_of(columns), np.repeat(np.arange(len(columns)), holders[columns])] = 1
        shared += ((held[:rows] * weights[columns]) @ held.T).astype(np.int64)
    return np.array([weights[own].sum(dtype=np.float64) for own in by_program], np.float32)
