"""Comparing a class: the scores, and what in them is worth a person's time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import numpy as np
from numpy.typing import NDArray

from grader.model import Assignment, SourceFile
from grader.similarity.answers import SameAnswers, same_rare_answers
from grader.similarity.blocks import Block, matching_blocks
from grader.similarity.entries import Entry, Work, read_entries
from grader.similarity.likeness import Scores, score_pairs
from grader.text import plural, shorten

NOT_A_PAIR = -1
_LEAST_LISTED = 100
_LISTED_ONE_IN = 4
_SMALL_TASK_TOKENS = 150
_SMALL_CLASS = 10
_SMALL_CLASS_CUTOFF = 0.6
_HIGHEST_CUTOFF = 0.85
# Two programs with less code than this are not worth calling the same.
_TOKENS_TO_BE_SAME = 20
_FEW_WRITERS = 4
_QUOTES = 6
_QUOTE_WIDTHS = 8, 70


@dataclass(frozen=True)
class Pair:
    a: Entry
    b: Entry
    score: float
    is_same: bool
    answers: Sequence[SameAnswers]
    # Strings and comments that both have, and few others.
    wording: Sequence[str]

    @cached_property
    def blocks(self) -> list[Block]:
        return matching_blocks(self.a.program.tokens, self.b.program.tokens)

    def overlap(self, entry: Entry) -> float:
        """The share of one side's own code that is in a block, however common that code is."""
        matched = sum(block.tokens for block in self.blocks)
        return 1 if self.is_same else matched / max(len(entry.program.tokens), 1)


@dataclass(frozen=True)
class Comparison:
    title: str
    # This term's, and then the past terms'.
    entries: Sequence[Entry]
    # A row for each of this term's entries, and a column for every entry.
    scores: Scores
    # The median score, and the score that joins two entries into a cluster.
    typical: float
    cutoff: float
    # Those worth a look, the most alike first.
    pairs: Sequence[Pair]
    clusters: Sequence[Sequence[Entry]]
    # Groups that have just the same shape.
    same: Sequence[Sequence[Entry]]
    cautions: Sequence[str]


def compare(
    works: Iterable[Work],
    assignment: Assignment | None = None,
    *,
    starter: Sequence[SourceFile] = (),
    executor: Executor | None = None,
) -> Comparison:
    """Without an assignment, each file's name tells its language. Raises `InputError`."""
    entries = read_entries(works, assignment, starter, executor)
    rows = sum(not entry.is_past for entry in entries)
    scores = _scores(entries, rows)
    readable = [at for at, entry in enumerate(entries) if len(entry.program.tokens)]
    among = scores[np.ix_([at for at in readable if at < rows], readable)]
    among = among[among != NOT_A_PAIR]
    typical = float(np.median(among)) if among.size else 0
    cutoff = _cutoff(scores[[at for at in readable if at < rows]])
    same = _same_shapes(entries, scores)
    group_of = {at: group[0] for group in same for at in group}
    answers = same_rare_answers([entry.works[0].result for entry in entries[:rows]])
    chosen = _worth_listing(scores, cutoff, same, list(answers))
    writers = Counter(text for entry in entries for text in entry.program.wording)
    pairs = [
        Pair(
            entries[a],
            entries[b],
            float(scores[a, b]),
            a in group_of and group_of[a] == group_of.get(b),
            answers.get((a, b), ()),
            _rare_wording(entries[a], entries[b], writers),
        )
        for a, b in chosen
    ]
    return Comparison(
        assignment.title if assignment else "",
        entries,
        scores,
        typical,
        cutoff,
        pairs,
        [[entries[at] for at in cluster] for cluster in _clusters(scores >= cutoff)],
        [[entries[at] for at in group] for group in same],
        list(_cautions([entry for entry in entries if not entry.problem])),
    )


def _scores(entries: Sequence[Entry], rows: int) -> Scores:
    """Work that could not be read scores 0, and does not make the class seem larger."""
    scores = np.zeros((rows, len(entries)), np.float32)
    read = [at for at, entry in enumerate(entries) if not entry.problem]
    current = [at for at in read if at < rows]
    if current and len(read) > 1:
        programs = [entries[at].program for at in read]
        scores[np.ix_(current, read)] = score_pairs(programs, len(current))
    by_author = defaultdict(list)
    for at, entry in enumerate(entries):
        for author in {author for work in entry.works for author in work.authors}:
            by_author[author].append(at)
    for own in by_author.values():
        scores[np.ix_([at for at in own if at < rows], own)] = NOT_A_PAIR
    np.fill_diagonal(scores, NOT_A_PAIR)
    return scores


def _cutoff(scores: Scores) -> float:
    """Halfway to 1 from the closest match of those who surely worked alone: the lowest quarter."""
    if len(scores) < _SMALL_CLASS:
        return _SMALL_CLASS_CUTOFF
    alone = max(float(np.quantile(scores.max(1), 1 / 4)), 0)
    return min((1 + alone) / 2, _HIGHEST_CUTOFF)


def _same_shapes(entries: Sequence[Entry], scores: Scores) -> list[list[int]]:
    """These are found apart from the scores, which are low for a small program that many have."""
    groups = defaultdict(list)
    for at, entry in enumerate(entries):
        if len(entry.program.tokens) >= _TOKENS_TO_BE_SAME:
            groups[entry.program.shape_digest].append(at)
    found = (
        group
        for group in groups.values()
        if group[0] < len(scores) and (scores[group[0], group] != NOT_A_PAIR).any()
    )
    return sorted(found, key=len, reverse=True)


def _worth_listing(
    scores: Scores, cutoff: float, same: Sequence[Sequence[int]], answers: Sequence[tuple[int, int]]
) -> list[tuple[int, int]]:
    """The top pairs, and those that a large cluster could crowd out of the top."""

    def rank(pair: tuple[int, int]) -> tuple[float, tuple[int, int]]:
        return -scores[pair], pair

    if not scores.size:
        return []
    most = max(_LEAST_LISTED, len(scores) // _LISTED_ONE_IN)
    upper = np.triu(scores, 1).ravel()
    least = np.partition(upper, -most)[-most] if upper.size > most else 0
    high = np.flatnonzero((upper >= least) & (upper > 0))
    top = high[np.argsort(-upper[high], kind="stable")[:most]]
    chosen = {divmod(int(at), scores.shape[1]) for at in top}
    for a, b in enumerate(scores.argmax(1).tolist()):
        if scores[a, b] >= cutoff:
            chosen.add((min(a, b), max(a, b)))
    chosen |= {(group[0], other) for group in same for other in group[1:]}
    chosen |= set(sorted(answers, key=rank)[:most])
    return sorted((pair for pair in chosen if scores[pair] != NOT_A_PAIR), key=rank)


def _rare_wording(a: Entry, b: Entry, writers: Counter[str]) -> list[str]:
    shortest, longest = _QUOTE_WIDTHS
    shared = set(a.program.wording) & set(b.program.wording)
    rare = (text for text in shared if writers[text] <= _FEW_WRITERS and len(text) >= shortest)
    best = sorted(rare, key=lambda text: (writers[text], -len(text), text))[:_QUOTES]
    return [shorten(" ".join(text.split()), longest) for text in best]


def _clusters(linked: NDArray[np.bool_]) -> list[list[int]]:
    """The entries that are joined by a chain of links, the largest group first."""
    rows, size = linked.shape
    unseen = np.ones(size, bool)
    clusters = []
    for first in range(rows):
        if unseen[first] and linked[first].any():
            unseen[first] = False
            members = [first]
            for at in members:
                near = np.flatnonzero(linked[at] if at < rows else linked[:, at])
                members += near[unseen[near]].tolist()
                unseen[near] = False
            clusters.append(sorted(members))
    return sorted(clusters, key=len, reverse=True)


def _cautions(entries: Sequence[Entry]) -> Iterable[str]:
    if len(entries) < 2:
        yield "Fewer than two submissions could be read, so there is nothing to compare."
        return
    size = round(median(len(entry.program.tokens) for entry in entries))
    if size < _SMALL_TASK_TOKENS:
        yield (
            f"This task is too small for likeness to mean much: a typical submission has "
            f"{plural(size, 'token')} of its own. Students who work apart often write the same."
        )
    if len(entries) < _SMALL_CLASS:
        yield (
            f"With only {len(entries)} submissions, what any solution would have cannot be told "
            "from what is unusual, so scores run high."
        )
