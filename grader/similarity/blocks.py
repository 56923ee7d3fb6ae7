"""The blocks of code that match between two programs, for showing side by side."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby

from grader.similarity import grams
from grader.similarity.program import Tokens

_SHORTEST = 8
# A run that is repeated is tried against this many of its repeats, which bounds the time.
_REPEATS_TRIED = 16


@dataclass(frozen=True)
class Block:
    a_lines: tuple[int, ...]
    b_lines: tuple[int, ...]
    tokens: int


def matching_blocks(a: Tokens, b: Tokens) -> list[Block]:
    """The longest matches are taken first, and no token is in two. They are in `a`'s order."""
    taken_a, taken_b = [False] * len(a), [False] * len(b)
    blocks = []
    for length, start_a, start_b in sorted(_matches(a, b), key=lambda m: (-m[0], m[1], m[2])):
        free = [not (taken_a[start_a + at] or taken_b[start_b + at]) for at in range(length)]
        for is_free, group in groupby(range(length), free.__getitem__):
            offsets = list(group)
            if is_free and len(offsets) >= _SHORTEST:
                in_a = slice(start_a + offsets[0], start_a + offsets[-1] + 1)
                in_b = slice(start_b + offsets[0], start_b + offsets[-1] + 1)
                taken_a[in_a] = taken_b[in_b] = [True] * len(offsets)
                blocks.append(Block(_lines(a, in_a), _lines(b, in_b), len(offsets)))
    return sorted(blocks, key=lambda block: block.a_lines)


def _lines(tokens: Tokens, span: slice) -> tuple[int, ...]:
    return tuple(sorted(set(tokens.lines[span].tolist())))


def _seeds(tokens: Tokens) -> list[tuple[int, int]]:
    hashes = grams.runs(tokens.codes, _SHORTEST, tokens.back)
    (starts,) = grams.unbroken(tokens.pieces, _SHORTEST).nonzero()
    return list(zip(starts.tolist(), hashes[starts].tolist(), strict=True))


def _matches(a: Tokens, b: Tokens) -> list[tuple[int, int, int]]:
    """The length and the two starts of each match that cannot be made longer."""
    places = defaultdict(list)
    for at, seed in _seeds(b):
        places[seed].append(at)
    seen: Counter[int] = Counter()
    # How many seeds in a row match, by where the last of them starts.
    chains: dict[tuple[int, int], int] = {}
    for at, seed in _seeds(a):
        if seed in places:
            first = max(min(seen[seed], len(places[seed])) - _REPEATS_TRIED // 2, 0)
            seen[seed] += 1
            for other in places[seed][first : first + _REPEATS_TRIED]:
                chains[at, other] = chains.pop((at - 1, other - 1), 0) + 1
    return [(n + _SHORTEST - 1, i - n + 1, j - n + 1) for (i, j), n in chains.items()]
