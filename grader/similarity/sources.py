"""Which of a submission's files are compared, and in what language each is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.languages import LANGUAGES, handed_in
from grader.languages.base import Language
from grader.languages.handed_in import MAX_SOURCE_KB
from grader.languages.paths import suffix_of
from grader.model import SourceFile
from grader.text import listed


@dataclass(frozen=True)
class Source:
    path: str
    text: str
    language: Language


class NotComparable(Exception):
    """Its message is a sentence that says why."""


def find_sources(
    files: Sequence[SourceFile], languages: Sequence[Language], encoding: str | None
) -> list[Source]:
    """Every source file counts, as code may be copied into one that is not graded."""
    table = {s: each for each in languages for s in (*each.suffixes, *each.programs.other_suffixes)}
    present = [table[suffix_of(file.path)] for file in files if suffix_of(file.path) in table]
    # A header goes with the sources beside it.
    table |= {s: each for each in reversed([*present, *languages]) for s in each.header_suffixes}
    named = [(file, table[suffix_of(file.path)]) for file in files if suffix_of(file.path) in table]
    return _read(named, encoding)


def find_misnamed(
    files: Sequence[SourceFile], languages: Sequence[Language], encoding: str | None
) -> list[Source]:
    """What `grade` would take for the program, where no file has a source file's name."""
    for language in languages:
        if found := _read([(f, language) for f in handed_in.misnamed(files, language)], encoding):
            return found
    titles = listed((language.title for language in languages), "or")
    raise NotComparable(f"There is no {titles} code, {handed_in.what_is_there(files)}.")


def commonest_first(submissions: Iterable[Sequence[Source]]) -> list[Language]:
    counts = Counter(each for sources in submissions for each in {s.language for s in sources})
    return sorted(LANGUAGES.values(), key=lambda language: -counts[language])


def _read(named: Sequence[tuple[SourceFile, Language]], encoding: str | None) -> list[Source]:
    """Copies of one file count as one."""
    found: dict[str, Source] = {}
    room = MAX_SOURCE_KB * 1024
    for file, language in sorted(named, key=lambda pair: pair[0].path):
        text = language.programs.read(file, encoding).text.rstrip("\0")
        if text.strip() and "\0" not in text and text not in found:
            found[text] = Source(file.path, text, language)
            room -= len(text)
        if room < 0:
            raise NotComparable(f"Its code is over the limit of {MAX_SOURCE_KB:,} KB in all.")
    return list(found.values())
