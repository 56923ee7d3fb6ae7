"""A class's results as the bytes of the files that an instructor takes away."""

import codecs
import io
import json
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence

from grader.adjust import grade_of
from grader.gradebooks.sheet import Style, inert_cell
from grader.model import Result
from grader.text import listed, one_line, points
from grader.version import FORMAT

_UNSAFE_IN_NAME = re.compile(r"[^\w.-]+")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MAX_STEM_BYTES = 120


def results_json(results: Iterable[Result]) -> str:
    """One result a line: quick to write, and easy to search and to compare."""
    lines = ",\n".join(json.dumps(result.to_dict()) for result in results)
    return f'{{"format": {FORMAT}, "results": [\n{lines}\n]}}\n'


def grades_csv(
    results: Sequence[Result], names: Mapping[str, str] | None = None, absent: Iterable[str] = ()
) -> bytes:
    """A row for each student. Where there is no grade the cells are blank, never zero.

    `absent` are the students who handed in nothing.
    """
    checks = list(dict.fromkeys(check.id for result in results for check in result.checks))
    header = ["student", "name", "score", "max_score", "raw_score", *checks]
    rows = [[_text(title) for title in (*header, "adjustments", "attention")]]
    for result in results:
        judged, unmarked = result.raw_score is not None, result.unmarked
        earned = {c.id: c.score for c in result.checks if judged and c.id not in unmarked}
        grade = grade_of(result)
        raw = None if unmarked else result.raw_score
        numbers = [grade, result.max_score, raw, *map(earned.get, checks)]
        attention = list(result.attention)
        if unmarked and grade is None:
            attention.append(f"Not marked yet: {listed(unmarked)}.")
        rows.append(
            [
                _text(result.student),
                _text((names or {}).get(result.student, "")),
                *("" if number is None else points(number) for number in numbers),
                _text(" ".join(change.reason for change in result.adjustments)),
                _text(" ".join(attention)),
            ]
        )
    for student in absent:
        named = [_text(student), _text((names or {}).get(student, ""))]
        rows.append([*named, *[""] * (len(header) - 1), "Nothing was handed in."])
    data = Style(b"", "utf-8", ",", "\r\n", quote_all=False).write(rows)
    # Without the mark, Excel garbles every accented name.
    return data if data.isascii() else codecs.BOM_UTF8 + data


def _text(cell: str) -> str:
    # Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    return re.sub(r";(?=[\s\"]*[-=+@])", ";'", inert_cell(one_line(cell)))


def file_stems(students: Iterable[str]) -> dict[str, str]:
    """For each student, a file name that is safe and unique on any file system."""
    stems = {}
    taken: set[str] = set()
    # Those whose names need no change choose first.
    for student in sorted(students, key=lambda name: (_safe_stem(name) != name, name)):
        stem, copy = _safe_stem(student), 1
        while stem.casefold() in taken:
            copy += 1
            stem = f"{_safe_stem(student)}_{copy}"
        taken.add(stem.casefold())
        stems[student] = stem
    return stems


def _safe_stem(student: str) -> str:
    short = _UNSAFE_IN_NAME.sub("_", student).encode()[:_MAX_STEM_BYTES].decode(errors="ignore")
    stem = short.strip("._-") or "student"
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


def feedback_zip(texts: Mapping[str, str]) -> bytes:
    """`texts` are by the path under which the LMS takes each back."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in texts.items():
            # Both LMSs serve the file without naming its encoding, and browsers then guess wrong.
            archive.writestr(path, text.encode("utf-8-sig", "replace"))
    return packed.getvalue()
