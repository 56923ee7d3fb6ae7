"""Leaving out code that changes nothing: unused variables, and functions that nothing calls."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from grader.similarity.shape import CALL, WORD, Shape, Span

_ENTRY = "main"
# Where less than this share is reached, the functions are the work, and a test calls them.
_LEAST_SHARE_REACHED = 1 / 3


def unused(shapes: Sequence[Shape], asked_for: Set[str]) -> list[set[int]]:
    """The positions of the tokens that can be left out, in each file of one program."""
    roots = {_ENTRY, *asked_for}
    assignments = [[s for s in shape.assignments if _only_assigns(shape, s)] for shape in shapes]
    functions = [[s for s in shape.free_functions if s.name not in roots] for shape in shapes]
    uncalled = _unreached(shapes, functions)
    size = sum(len(shape.tokens) for shape in shapes)
    if sum(map(len, uncalled)) > size * (1 - _LEAST_SHARE_REACHED):
        return _unreached(shapes, assignments)
    return _unreached(shapes, [a + f for a, f in zip(assignments, functions, strict=True)])


def _only_assigns(shape: Shape, span: Span) -> bool:
    return all(token.text != CALL for token in shape.tokens[span.start : span.end])


def _unreached(shapes: Sequence[Shape], spans: Sequence[Sequence[Span]]) -> list[set[int]]:
    """A span is needed if its name is used outside every span, or in one that is needed."""
    owners = [_owners(len(shape.tokens), own) for shape, own in zip(shapes, spans, strict=True)]
    uses: dict[str, set[str]] = defaultdict(set)
    for shape, owner_of in zip(shapes, owners, strict=True):
        uses[""] |= shape.in_macros
        for token, owner in zip(shape.tokens, owner_of, strict=True):
            if token.role != WORD:
                uses[owner].add(token.text)
    needed, pending = {""}, [""]
    while pending:
        fresh = uses[pending.pop()] - needed
        needed |= fresh
        pending += fresh
    return [
        {at for span in own if span.name not in needed for at in range(span.start, span.end)}
        for own in spans
    ]


def _owners(size: int, spans: Iterable[Span]) -> list[str]:
    """For each token, the name of the innermost span round it."""
    owners = [""] * size
    for name, start, end in sorted(spans, key=lambda span: span.start - span.end):
        owners[start:end] = [name] * (end - start)
    return owners
