"""One submission, read into all that is compared: its shape, its habits and its words."""

import hashlib
import re
import time
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tree_sitter import Node

from grader.deadline import READING_SECONDS, TooComplex
from grader.similarity import grams, surface
from grader.similarity.grams import Hashes, Integers
from grader.similarity.pruning import unused
from grader.similarity.shape import NAME, VARIABLE, Shape, shape_of
from grader.similarity.sources import Source
from grader.syntax.trees import parse

# Short runs survive reordering, and long ones are seldom shared by chance.
SHAPE_RUNS = {"shape-2": 2, "shape-3": 3, "shape-6": 6, "shape-12": 12}
_SHORTEST_WITH_NAMES = 6
# A run of this many tokens that is also in the given code is taken to be from there.
_GIVEN_RUN = 12
_CALLED = re.compile(r"\b(\w+) ?\(")


@dataclass(frozen=True)
class Tokens:
    """Columns, with a row for each token. Lines count from 0, and run on from file to file."""

    codes: Hashes
    # How far back the same name was last used, or 0.
    back: Integers
    lines: Integers
    # No run crosses from one piece to the next, so the order of functions does not matter.
    pieces: Integers

    def __len__(self) -> int:
        return len(self.codes)

    def runs(self, length: int) -> Hashes:
        back = self.back if length >= _SHORTEST_WITH_NAMES else None
        return grams.runs(self.codes, length, back)[grams.unbroken(self.pieces, length)]


@dataclass(frozen=True)
class Program:
    # Less the given code and the code that changes nothing.
    tokens: Tokens
    # Sorted sets, by family.
    features: Mapping[str, Hashes]
    given_lines: Set[int]
    # Its own strings and comments, as written.
    wording: Set[str]

    @cached_property
    def shape_digest(self) -> bytes:
        return hashlib.sha256(b"".join(self.features[f].tobytes() for f in SHAPE_RUNS)).digest()


@dataclass(frozen=True)
class Given:
    """The features of starter and supplied code."""

    features: Mapping[str, Hashes]
    runs: Hashes
    wording: Set[str]


def called_names(sources: Sequence[Source]) -> set[str]:
    return {name for source in sources for name in _CALLED.findall(source.text)}


def read_given(sources: Sequence[Source], asked_for: Set[str]) -> Given:
    roots = _parse(sources)
    shapes = [shape_of(root) for root in roots]
    text = surface.take_apart(sources, roots)
    # What is unused in a starter is often used once the student has filled it in.
    whole = _tokens(sources, shapes, [set() for _ in shapes])
    pruned = _tokens(sources, shapes, unused(shapes, asked_for))
    features = surface.features(text, _chosen_names(shapes), set())
    for family, length in SHAPE_RUNS.items():
        features[family] = np.union1d(whole.runs(length), pruned.runs(length))
    runs = np.union1d(*(grams.runs(tokens.codes, _GIVEN_RUN) for tokens in (whole, pruned)))
    return Given(features, runs, {*text.strings, *text.comments})


def read_program(sources: Sequence[Source], given: Given, asked_for: Set[str]) -> Program:
    """`asked_for` names the functions that count even if the program never calls them."""
    roots = _parse(sources)
    shapes = [shape_of(root) for root in roots]
    every = _tokens(sources, shapes, unused(shapes, asked_for))
    own = _without(every, given)
    given_lines = set(np.setdiff1d(every.lines, own.lines).tolist())
    text = surface.take_apart(sources, roots)
    found = surface.features(text, _chosen_names(shapes), given_lines)
    found |= {family: grams.distinct(own.runs(length)) for family, length in SHAPE_RUNS.items()}
    features = {
        family: np.setdiff1d(hashes, given.features[family], assume_unique=True)
        for family, hashes in found.items()
    }
    return Program(own, features, given_lines, {*text.strings, *text.comments} - given.wording)


def _parse(sources: Sequence[Source]) -> list[Node]:
    """`parse` bounds the time for one file, and a submission may have many."""
    deadline = time.thread_time() + READING_SECONDS
    roots = []
    for source in sources:
        if time.thread_time() > deadline:
            raise TooComplex(READING_SECONDS)
        roots.append(parse(source.text, source.language.name).root_node)
    return roots


def _chosen_names(shapes: Sequence[Shape]) -> set[str]:
    variables = {t.text for shape in shapes for t in shape.tokens if t.role == VARIABLE}
    return variables.union(*(shape.declared for shape in shapes))


def _tokens(
    sources: Sequence[Source], shapes: Sequence[Shape], left_out: Sequence[Set[int]]
) -> Tokens:
    declared = {name for shape in shapes for name in shape.declared}
    texts: list[str] = []
    rows: list[tuple[int, int, int]] = []
    last_use: dict[str, int] = {}
    first_line = piece = 0
    for source, shape, dropped in zip(sources, shapes, left_out, strict=True):
        edges = {0, *(edge for span in shape.functions for edge in (span.start, span.end))}
        for at, (text, role, line) in enumerate(shape.tokens):
            piece += at in edges
            if at in dropped:
                continue
            back = 0
            if role == VARIABLE or (role == NAME and text in declared):
                back = len(texts) - last_use.get(text, len(texts))
                last_use[text] = len(texts)
                text = "a variable" if role == VARIABLE else "a name"
            texts.append(text)
            rows.append((back, first_line + line, piece))
        first_line += source.text.count("\n") + 1
    return Tokens(grams.hashed(texts), *np.array(rows, np.int32).reshape(-1, 3).T)


def _without(tokens: Tokens, given: Given) -> Tokens:
    starts = np.flatnonzero(np.isin(grams.runs(tokens.codes, _GIVEN_RUN), given.runs))
    own = np.ones(len(tokens), bool)
    for offset in range(_GIVEN_RUN):
        own[starts + offset] = False
    pieces = tokens.pieces + np.cumsum(~own, dtype=np.int32)
    return Tokens(tokens.codes[own], tokens.back[own], tokens.lines[own], pieces[own])
