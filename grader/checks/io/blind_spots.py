"""Noticing that tolerant matching would ignore the very thing that an assignment is about."""

import re
from collections.abc import Iterator
from dataclasses import replace

from grader.checks.io.config import Case
from grader.checks.io.matching import is_picture, tokens
from grader.checks.io.prompts import text_of
from grader.text import one_line, shorten

_MOST_READ = 20_000
_WORD = re.compile(r"[^\W\d_]+")
_MARKS = re.compile(r"[.,:;!?'\"]")
# A mark that joins two values, and is not part of a number, a time or a name.
_SEPARATOR = re.compile(r"[^\s,;]+[,;][^\s,;]+")
_THOUSANDS = re.compile(r"\W*[1-9]\d{0,2},\d{3}\b.*")


def blind_spots(case: Case, solution: str) -> Iterator[tuple[str, str]]:
    """Each aspect that seems to matter and is not compared, with output that shows it."""
    given = text_of(b"\n".join([case.stdin, *case.files.values()])[:_MOST_READ])
    given = " ".join([*case.arguments, given]).strip()
    for expected in filter(None, [case.stdout, *case.files_out.values()]):
        text = (expected.text or "")[:_MOST_READ]
        if not case.matching.is_tolerant or case.checker or is_picture(text):
            continue
        found = {
            "capitals": _capitals(text, given, solution),
            "punctuation": _punctuation(text, given),
            "spacing": _spacing(text),
        }
        if not any(found.values()):
            found = {aspect: text.strip() for aspect in found if _is_all(aspect, text, given, case)}
        for aspect, example in found.items():
            if example and aspect not in case.matching.compare:
                yield aspect, shorten(one_line(example), 40)


def _is_all(aspect: str, text: str, given: str, case: Case) -> bool:
    """Whether printing the input unchanged would pass, and would not if this were compared."""
    strict = replace(case.matching, compare=(aspect,))
    loosely, strictly = (
        tokens(text.strip(), m) == tokens(given, m) for m in (case.matching, strict)
    )
    return loosely and not strictly


def _capitals(text: str, given: str, solution: str) -> str | None:
    """A word that the program worked out, and whose capitals are part of that work."""
    typed = set(_WORD.findall(given))
    written = set(_WORD.findall(re.sub(r"\\[nt]", " ", solution)))
    folded = {word.lower() for word in typed}
    made = (word for word in _WORD.findall(text) if word not in typed and word not in written)
    return next((w for w in made if typed and (w != w.lower() or w in folded)), None)


def _punctuation(text: str, given: str) -> str | None:
    joined = (found for found in _SEPARATOR.findall(text) if not _THOUSANDS.fullmatch(found))
    marks = _MARKS.findall(re.sub(r"(?<=\d)[.,:](?=\d)", "", given))
    is_carried = len(marks) > 1 and "".join(marks) in "".join(_MARKS.findall(text))
    return next(joined, text.strip() if is_carried else None)


def _spacing(text: str) -> str | None:
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    indented = [line for line in lines if line[0] in " \t"]
    aligned = [line for line in lines if "  " in line.lstrip()]
    if len(lines) > 1 and (indented or len(aligned) > 1):
        return (indented or aligned)[0]
    return None
