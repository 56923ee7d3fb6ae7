"""Choosing the files to grade from all that was handed in.

A program is a file with `main` (in Python, one that no other imports), with the files it includes
and the other sources that it needs. Of several, the one to grade is that whose name matches the
spec's `files`, then that which holds most of the assignment's landmarks, then that which has
written most of them as functions, and then one that is neither a spare copy nor a test of another.
"""

import fnmatch
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.paths import suffix_of
from grader.model import SourceFile
from grader.text import decode, listed, one_line

MAX_SOURCE_KB = 1024
MAX_SOURCES = 200
_SPARE = re.compile(r"(?<![a-z])(?:old|backup|bak|copy|tempCodeRunnerFile)(?![a-z])", re.IGNORECASE)
_TEST = re.compile(r"(?<![a-z])test|Test")


@dataclass(frozen=True)
class Selection:
    # The program's own file comes first. Empty if there is nothing to grade.
    sources: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    problem: str | None = None


def select(
    files: Sequence[SourceFile],
    language: Language,
    preferred: Sequence[str],
    landmarks: Sequence[str],
) -> Selection:
    found = _source_files(files, language)
    large = [file.path for file in found if len(file.data) > MAX_SOURCE_KB * 1024]
    if large:
        return Selection(problem=f"{one_line(large[0])} is over the limit of {MAX_SOURCE_KB} KB.")
    if len(found) > MAX_SOURCES:
        return Selection(problem=f"There are more than {MAX_SOURCES} source files.")
    decoded = {file.path: decode(file.data) for file in found}
    texts = {path: text for path, (text, _) in decoded.items() if text.strip() and _is_text(text)}
    if not texts:
        return Selection(problem=_nothing_to_grade(files, decoded, language))
    programs = language.programs.find(texts)
    # Copies of one program are no dilemma.
    distinct = {tuple(texts[path] for path in paths): paths for paths in reversed(programs)}
    programs = sorted(distinct.values())

    def merit(paths: list[str]) -> tuple[bool, int, int, bool]:
        name = PurePosixPath(paths[0]).name.lower()
        sources = {path: texts[path] for path in paths}
        named = any(fnmatch.fnmatch(name, pattern.lower()) for pattern in preferred)
        functions = (f for text in sources.values() for f in language.syntax.functions(text))
        written = {function.name for function in functions if function.does_work} & {*landmarks}
        shares = any(path in other for other in programs if other != paths for path in paths[1:])
        spare = _SPARE.search(paths[0]) or (shares and _TEST.search(paths[0]))
        return named, _landmarks_in(sources, landmarks, language), len(written), not spare

    merits = [merit(paths) for paths in programs] if len(programs) > 1 else [(True, 0, 0, True)]
    best = [paths for paths, earned in zip(programs, merits, strict=True) if earned == max(merits)]
    if len(best) > 1:
        tied = listed(one_line(paths[0]) for paths in best)
        return Selection(
            problem=f"There are several programs, and no telling which to grade: {tied}. "
            "Name the one that you mean, or remove the others."
        )
    notes = [
        f"{one_line(path)} was saved as {decoded[path][1]}, which is fine."
        for path in best[0]
        if decoded[path][1] != "UTF-8"
    ]
    others = listed(one_line(paths[0]) for paths in programs if paths is not best[0])
    choice = [f"{one_line(best[0][0])} was graded as the best match, and not {others}."] * bool(
        others
    )
    return Selection({path: texts[path] for path in best[0]}, (*notes, *choice), tuple(choice))


def _is_text(text: str) -> bool:
    return "\0" not in text.rstrip("\0") and not text.startswith(("%PDF", "{\\rtf"))


def _source_files(files: Sequence[SourceFile], language: Language) -> list[SourceFile]:
    ordered = sorted(files, key=lambda file: file.path)
    found = [file for file in ordered if suffix_of(file.path) in language.suffixes]
    found = found or [
        file
        for file in ordered
        if (len(files) == 1 or suffix_of(file.path) in language.programs.plain_suffixes)
        and not _is_document(file.path, language)
        and language.programs.looks_like.search(decode(file.data[: MAX_SOURCE_KB * 1024])[0])
    ]
    headers = [
        f for f in ordered if suffix_of(f.path) in language.header_suffixes and f not in found
    ]
    return found + headers if found else []


def _is_document(path: str, language: Language) -> bool:
    foreign = {
        other.suffixes[0] for other in LANGUAGES.values() if other.package != language.package
    }
    return suffix_of(path) in (
        ".pdf",
        ".rtf",
        ".html",
        ".htm",
        ".md",
        ".doc",
        ".docx",
        ".cs",
        *foreign,
    )


def _nothing_to_grade(
    files: Sequence[SourceFile], decoded: Mapping[str, tuple[str, str]], language: Language
) -> str:
    title = language.title
    for path, (text, _) in decoded.items():
        fault = "is not plain text" if text.strip() else "is empty"
        return f"{one_line(path)} {fault}, so there is no {title} program to grade."
    names = [one_line(file.path) for file in files]
    shown = names[:5] + [f"{len(names) - 5} more"] * (len(names) > 5)
    there = f"only {listed(shown)}" if names else "nor any other file"
    return f"There is no {title} source file ({language.suffixes[0]}), {there}."


def _landmarks_in(sources: Mapping[str, str], landmarks: Sequence[str], language: Language) -> int:
    text = "\n".join(sources.values())
    code = language.programs.without_comments(text)
    words = set(re.findall(r"\w+", re.sub(r"\\[nt]", " ", code).lower()))
    return sum(landmark.lower() in words for landmark in set(landmarks))
