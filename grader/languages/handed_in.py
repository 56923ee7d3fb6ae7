"""Sorting what was handed in: source files, data files, and copies of the instructor's."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.paths import distance, is_spare, plain_stem, suffix_of
from grader.model import Assignment, SourceFile
from grader.text import decode, listed, one_line

MAX_SOURCE_KB = 1024
_MAX_DATA_MB = 16
_DOCUMENTS = (".pdf", ".rtf", ".html", ".htm", ".md", ".doc", ".docx", ".cs")
_NAMES_SHOWN = 5


def without_supplied(
    files: Sequence[SourceFile], supplied: Sequence[SourceFile]
) -> tuple[list[SourceFile], list[str]]:
    """The student's own files, and a note on each changed copy of a supplied one."""
    own, notes = [], []
    by_name: dict[str, list[SourceFile]] = {}
    for given in supplied:
        by_name.setdefault(PurePosixPath(given.path).name.lower(), []).append(given)
    for file in files:
        namesakes = by_name.get(PurePosixPath(file.path).name.lower(), [])
        replacing = [given for given in namesakes if _replaces(given, file)]
        if not replacing:
            own.append(file)
        elif all(_words(given) != _words(file) for given in replacing):
            notes.append(
                f"{one_line(file.path)} is supplied with the assignment. Your copy differs, "
                "and the original was used in its place."
            )
    return own, notes


def _replaces(given: SourceFile, file: SourceFile) -> bool:
    # A package's __init__ is no copy of every other.
    is_everywhere = PurePosixPath(file.path).stem == "__init__"
    return not is_everywhere or f"/{file.path}".endswith(f"/{given.path}")


def _words(file: SourceFile) -> list[str]:
    return decode(file.data[: MAX_SOURCE_KB * 1024])[0].split()


def source_files(files: Sequence[SourceFile], language: Language) -> list[SourceFile]:
    ordered = sorted(files, key=lambda file: file.path)
    suffixes = (*language.suffixes, *language.programs.other_suffixes)
    found = [file for file in ordered if suffix_of(file.path) in suffixes]
    found = found or misnamed(ordered, language)
    return found + [
        file
        for file in ordered
        if suffix_of(file.path) in language.header_suffixes and file not in found
    ]


def misnamed(files: Sequence[SourceFile], language: Language) -> list[SourceFile]:
    """Source code under a name that is wrong for the language, but not for a document."""
    foreign = [o.suffixes[0] for o in LANGUAGES.values() if o.package != language.package]
    return [
        file
        for file in files
        if (len(files) == 1 or suffix_of(file.path) in language.programs.plain_suffixes)
        and suffix_of(file.path) not in (*_DOCUMENTS, *foreign)
        and language.programs.looks_like.search(decode(file.data[: MAX_SOURCE_KB * 1024])[0])
    ]


def meant_by(name: str, files: Sequence[SourceFile], language: Language) -> list[str]:
    """The paths that may be the file which a spec asks for, likeliest first."""
    suffixes = {suffix_of(name)}
    if suffix_of(name) in language.suffixes:
        suffixes.update(language.programs.other_suffixes)
    stems = {plain_stem(name), PurePosixPath(name).stem.lower()}
    # Where the spec's own name has a number, as in lab-2.c, lab-1.c is another file.
    exact_stem = len(stems) > 1

    def is_meant(path: str) -> bool:
        stem = PurePosixPath(path).name.lower()
        if exact_stem and not stem.startswith(PurePosixPath(name).stem.lower()):
            return False
        return suffix_of(path) in suffixes and plain_stem(path) in stems

    def remoteness(path: str) -> tuple[bool, bool, int, str]:
        return is_spare(path), not f"/{path}".endswith(f"/{name}"), distance(path, name), path

    return sorted((file.path for file in files if is_meant(file.path)), key=remoteness)


def data_files(
    files: Sequence[SourceFile], sources: Mapping[str, str], assignment: Assignment
) -> dict[str, bytes]:
    """The other files that the program names, by their places in its folder."""
    program, text = next(iter(sources)), "\n".join(sources.values())
    folder, room = PurePosixPath(program).parent, _MAX_DATA_MB * 2**20
    taken = {PurePosixPath(name).name.lower() for name in assignment.case_files}
    found: dict[str, bytes] = {}
    for file in sorted(files, key=lambda file: (distance(file.path, program), file.path)):
        path = PurePosixPath(file.path)
        if file.path in sources or path.name.lower() in taken or len(file.data) > room:
            continue
        place = str(path.relative_to(folder)) if path.is_relative_to(folder) else path.name
        inside = place != path.name and PurePosixPath(place).parts[0] in text
        if path.suffix and (path.name in text or inside) and not _is_code(file.path):
            found.setdefault(place if inside else path.name, file.data)
            room -= len(file.data)
    return found


def _is_code(path: str) -> bool:
    return any(suffix_of(path) in (*o.suffixes, *o.header_suffixes) for o in LANGUAGES.values())


def what_is_there(files: Sequence[SourceFile]) -> str:
    names = [one_line(file.path) for file in files]
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN:] = [f"{len(names) - _NAMES_SHOWN} more"]
    return f"only {listed(names)}" if names else "nor any other file"
