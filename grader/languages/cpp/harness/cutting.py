"""Cutting out of the tests whatever does not compile with a student's code.

A function that does not compile keeps its place, and ends the run if it is reached, so exactly the
tests that need it fail. Any other declaration is removed, and so in turn is what used it.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from grader.languages.base import Remark
from grader.languages.cpp import diagnostics
from grader.languages.cpp.diagnostics import Diagnostic
from grader.languages.cpp.harness.declared import declared_in
from grader.languages.cpp.harness.layout import Layout
from grader.languages.cpp.harness.pieces import Piece, blank, pieces_of, with_body
from grader.languages.cpp.portability.remedies import unknown_names
from grader.languages.cpp.source_text import code_only, line_at
from grader.languages.units import STEPS
from grader.model import Location
from grader.text import one_line, shorten

_PLACED = re.compile(
    r"(?:\./)?([^\s:]+):(\d+):(?:\d+:)? +(?:(?:fatal )?(error|note|warning): )?(.*)"
)
_NEW_CONTEXT = re.compile(r"\S+: (?:In|At) ")
_LEADS_THERE = re.compile(r"required (?:from|by)|requested here|first required|expansion of")
_PLAIN_WORDS = (
    (r"implicit declaration of function ('\w+').*", r"there is no function \1"),
    (r"^(no match for '[^']*') in '.*?' \(operand", r"\1 (operand"),
    (r"'(?:doctest::detail::Expression_lhs|Catch::ExprLhs)<([^']*)>'", r"'\1'"),
    (
        r"passing 'const ([^']*)'.* as 'this' argument discards qualifiers.*",
        r"this is called on a const \1, so its declaration must end with 'const'",
    ),
    (
        r"^no match for 'operator<<' \(operand types are 'std::[^']*stream[^']*'.* and ('[^']*').*",
        r"there is no operator<< that prints a \1",
    ),
    (
        r".*(?:abstract (?:class )?type) ('[^']*').*",
        r"\1 is abstract: it must define each pure virtual function of its base, with the same "
        "parameters and the same 'const'",
    ),
    (
        r"^('[^']*') is an inaccessible base of ('[^']*').*",
        r"\2 must inherit from \1 with the word 'public'",
    ),
)
_STUB = "grader_undefined("


@dataclass(frozen=True)
class Error:
    # At the last line of the student's, or of the tests', on the way to it.
    diagnostic: Diagnostic
    # The line of the tests that led to it, if one did.
    blamed: tuple[str, int] | None


def errors_in(said: str, staged: Collection[str], test_side: Collection[str]) -> list[Error]:
    """g++ lists what led to a template's error before it, and clang after. Both go outwards."""
    found: list[tuple[str, list[tuple[str, int]]]] = []
    trail: list[tuple[str, int]] = []
    notes_count = False
    for line in said.replace("‘", "'").replace("’", "'").split("\n"):
        placed = _PLACED.match(line)
        if placed is None:
            trail = [] if _NEW_CONTEXT.match(line) else trail
        elif placed[3] == "error":
            found.append((placed[4], [(placed[1], int(placed[2])), *trail]))
            notes_count = True
        elif placed[3] == "warning":
            notes_count = False
        elif _LEADS_THERE.search(placed[4]) and not placed[3]:
            trail.append((placed[1], int(placed[2])))
        elif _LEADS_THERE.search(placed[4]) and notes_count:
            found[-1][1].append((placed[1], int(placed[2])))
    errors = []
    for message, places in found:
        place = next((place for place in places if place[0] in staged), ("", 0))
        blamed = [place for place in places if place[0] in test_side]
        errors.append(Error(Diagnostic("error", message, *place), blamed[-1] if blamed else None))
    return errors


@dataclass
class Cutter:
    layout: Layout
    # As `Build.unbuilt`.
    unbuilt: dict[str, Remark] = field(default_factory=dict)
    # The words of each declaration that was removed, and why it was.
    _removed: list[tuple[set[str], Remark]] = field(default_factory=list)

    def cut(self, errors: Sequence[Error]) -> bool:
        """False if the errors cannot be confined to some of the tests."""
        texts = self.layout.staged.texts
        blamed = [(error, *error.blamed) for error in errors if error.blamed]
        pieces = {file: pieces_of(texts[file]) for file in {file for _, file, _ in blamed}}
        chosen: dict[tuple[str, Piece], tuple[Remark, bool]] = {}
        for error, file, line in blamed:
            piece = _piece_at(texts[file], pieces[file], line)
            if piece is None:
                return False
            if (file, piece) not in chosen:
                reason, stays = self._root_of(error), _can_stay(texts[file], piece, line)
                chosen[file, piece] = reason, stays
                if not stays and not self._account_for(texts[file], piece, reason):
                    return False
        # From the end, and members before their class, so that positions hold.
        for file, piece in sorted(chosen, key=lambda row: -row[1].start):
            text, (reason, stays) = texts[file], chosen[file, piece]
            if not stays:
                texts[file] = text[: piece.start] + blank(text[piece.start : piece.end])
                texts[file] += text[piece.end :]
            elif not any(f == file and p.start < piece.start < p.end for f, p in chosen):
                key = f"#{len(self.unbuilt)}"
                self.unbuilt[key] = reason
                texts[file] = with_body(text, piece, f'{_STUB}"{key}");')
        return bool(chosen)

    def _account_for(self, text: str, piece: Piece, reason: Remark) -> bool:
        """Fail the tests that go with a declaration. None may vanish without a trace."""
        code = code_only(text)[piece.start : piece.end]
        words = set(re.findall(r"\w+", code))
        self._removed.append((words, reason))
        first, last = line_at(text, piece.start), line_at(text, piece.end)
        tests = list(declared_in(text))
        lost = [test for test in tests if first <= test.first_line <= last]
        is_macro = re.match(r"[A-Z_]{4,}\s*\(", code)
        if is_macro and not lost:
            lost = [t for t in tests if t.has_variants and words.intersection(t.aliases)]
        self.unbuilt |= {test.name: reason for test in lost}
        return bool(lost) or not (is_macro or "static_assert" in words)

    def _root_of(self, error: Error) -> Remark:
        unknown = unknown_names([error.diagnostic])
        roots = (reason for words, reason in self._removed if words & unknown)
        return next(roots, None) or self.explain(error)

    def explain(self, error: Error) -> Remark:
        staged, fault = self.layout.staged, error.diagnostic
        if fault.file not in self.layout.test_side:
            return diagnostics.explain_error(fault, staged.names, staged.originals)
        path = staged.names[fault.file]
        said = diagnostics.tidy(_plainly(fault.message), staged.names)
        line = "".join(staged.originals[path].split("\n")[fault.line - 1 : fault.line]).strip()
        quoted = shorten(one_line(line.expandtabs(4)), 160)
        if path == STEPS:
            return Remark(f"    {quoted}\n{said}")
        where = f"{one_line(path)}, line {fault.line}"
        return Remark(f"{where}: {said}\n    {fault.line} | {quoted}", Location(path, fault.line))


def _plainly(message: str) -> str:
    for pattern, plain in _PLAIN_WORDS:
        message = re.sub(pattern, plain, message)
    return message


def _piece_at(text: str, pieces: Sequence[Piece], line: int) -> Piece | None:
    """The innermost that has a part of this line."""
    start = sum(len(earlier) + 1 for earlier in text.split("\n")[: line - 1])
    end = text.find("\n", start)
    on_line = [piece for piece in pieces if piece.start <= end and piece.end > start]
    # One line may hold several, and those already dealt with are not at fault.
    fresh = [piece for piece in on_line if _STUB not in text[piece.start : piece.end]]
    innermost = [
        piece
        for piece in on_line
        if not any(piece.start < other.start < piece.end for other in on_line)
    ]
    return next((piece for piece in innermost if piece in fresh), next(iter(innermost), None))


def _can_stay(text: str, piece: Piece, line: int) -> bool:
    if piece.body is None or text.startswith(_STUB, piece.body + 1):
        return False
    return line >= line_at(text, piece.body)
