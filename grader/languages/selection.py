"""Choosing the files to grade from all that was handed in."""

import fnmatch
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.deadline import TooComplex, reading_limit
from grader.languages import LANGUAGES, handed_in
from grader.languages.handed_in import MAX_SOURCE_KB
from grader.languages.parts import Reading
from grader.languages.paths import is_named_as_test, is_spare, plain_stem, suffix_of
from grader.model import Assignment, SourceFile
from grader.text import decode, listed, one_line

MAX_SOURCES = 200
# Of programs that are otherwise alike, one this many times as long as the rest is the work.
_DWARFS = 3


@dataclass
class Selection:
    # The program's own file comes first. Empty if there is nothing to grade.
    sources: Mapping[str, str] = field(default_factory=dict)
    # Where each source belongs in the program's folder, and the other files that go there.
    names: Mapping[str, str] = field(default_factory=dict)
    data: Mapping[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    attention: list[str] = field(default_factory=list)
    # Guesses that the instructor need hear of only if points are lost.
    doubts: list[str] = field(default_factory=list)
    problem: str | None = None


class _NothingToGrade(Exception):
    pass


def select(files: Sequence[SourceFile], assignment: Assignment) -> Selection:
    try:
        with reading_limit():
            return _Chooser(files, assignment).choose()
    except (_NothingToGrade, TooComplex) as reason:
        return Selection(problem=str(reason))


class _Chooser:
    def __init__(self, files: Sequence[SourceFile], assignment: Assignment) -> None:
        self.assignment = assignment
        self.language = LANGUAGES[assignment.language]
        self.files, notes = handed_in.without_supplied(files, assignment.supplied)
        self.selection = Selection(notes=notes)
        self.readings = self._read()
        self.texts = {p: r.text for p, r in self.readings.items() if _is_program_text(r.text)}
        suffixes = (*self.language.suffixes, *self.language.header_suffixes)
        self.supplied = {
            given.path: decode(given.data)[0]
            for given in assignment.supplied
            if suffix_of(given.path) in suffixes
        }

    def _read(self) -> dict[str, Reading]:
        found = handed_in.source_files(self.files, self.language)
        if len(found) > MAX_SOURCES:
            raise _NothingToGrade(f"There are more than {MAX_SOURCES} source files.")
        readings = {}
        for file in found:
            # A notebook's size is mostly its pictures.
            unpacks = suffix_of(file.path) in self.language.programs.other_suffixes
            if unpacks or len(file.data) <= MAX_SOURCE_KB * 1024:
                readings[file.path] = self.language.programs.read(file, self.assignment.encoding)
            if file.path not in readings or len(readings[file.path].text) > MAX_SOURCE_KB * 1024:
                raise _NothingToGrade(
                    f"{one_line(file.path)} is over the limit of {MAX_SOURCE_KB} KB."
                )
        return readings

    def choose(self) -> Selection:
        selection, asked = self.selection, self._submitted()
        starts = [path for path in asked if path in self.readings]
        if not self.texts or (starts and not self.texts.keys() & starts):
            raise _NothingToGrade(self._why_empty(starts or list(self.readings)))
        # An empty file that was asked for must still be there for the others to include.
        self.texts |= {path: "" for path in starts if path not in self.texts}
        besides = self._also_wanted(asked)
        rivals = {p: t for p, t in self.texts.items() if not (p in besides and is_named_as_test(p))}
        paths = starts or (self._best_program(rivals, besides) if rivals else [])
        asked |= besides
        paths = self._with_supplied(
            [*dict.fromkeys([*paths, *besides])], asked, bool(starts or besides)
        )
        selection.sources = {path: self.texts[path] for path in paths}
        selection.names = {p: asked.get(p) or self._place_of(p, paths[0]) for p in paths}
        selection.data = {
            **handed_in.data_files(self.files, selection.sources, self.assignment),
            **{n: f.data for f in self.files if f.path not in paths and (n := asked.get(f.path))},
            **self._build_files(paths[0]),
        }
        for path in paths:
            self._tell_encoding(path)
        return selection

    def _submitted(self) -> dict[str, str]:
        """The name that the spec asks for, by the path of the file that has it."""
        asked, missing = {}, []
        for name in self.assignment.submit:
            meant = handed_in.meant_by(name, self.files, self.language)
            meant = [path for path in meant if path not in asked]
            if not meant:
                missing.append(one_line(name))
                continue
            asked[meant[0]] = name
            taken = f"{one_line(meant[0])} was graded as {one_line(name)}"
            if len({file.data for file in self.files if file.path in meant}) > 1:
                self._flag(f"{taken}, and not {listed(map(one_line, meant[1:]))}.")
            elif PurePosixPath(meant[0]).name != PurePosixPath(name).name:
                self.selection.notes.append(f"{taken}.")
        if missing:
            there = handed_in.what_is_there(self.files)
            raise _NothingToGrade(f"There is no {listed(missing, 'or')}, {there}.")
        return asked

    def _also_wanted(self, asked: Mapping[str, str]) -> dict[str, str]:
        """Like `_submitted`, for files whose absence costs only the check that names them."""
        found: dict[str, str] = {}
        for name in set(self.assignment.optional_files) - set(asked.values()):
            meant = handed_in.meant_by(name, self.files, self.language)
            found |= {path: name for path in meant[:1] if path in self.texts}
        return dict(sorted(found.items()))

    def _with_supplied(self, paths: list[str], asked: Mapping[str, str], grow: bool) -> list[str]:
        """Adds the student's files that these, and the supplied ones, need."""
        if not (paths and (grow or self.supplied)):
            return paths
        # Files find each other by the names that they should have.
        known = {
            str(PurePosixPath(p).with_name(PurePosixPath(n).name)): p for p, n in asked.items()
        }
        known |= {path: path for path in self.texts if path not in asked and path not in known}
        texts = {**self.supplied, **{name: self.texts.get(p, "") for name, p in known.items()}}
        starts = [name for path in paths for name, own in known.items() if own == path]
        whole = self.language.programs.completed([*starts, *self.supplied], texts)
        return [known[name] for name in whole if known.get(name) in self.texts]

    def _best_program(self, texts: Mapping[str, str], wanted: Collection[str]) -> list[str]:
        found = self.language.programs.find(texts)
        found += [
            self.language.programs.completed([path], texts)
            for path in texts
            if self._is_named(path) and not any(self._is_named(p[0]) for p in found)
            if not any(path in paths and not is_named_as_test(paths[0]) for paths in found)
        ]
        # Copies of one program are no dilemma.
        distinct = {tuple(self.texts[path] for path in paths): paths for paths in reversed(found)}
        programs = sorted(distinct.values())
        besides = self._also_checked(programs)
        wanted = [*wanted, *(paths[0] for paths in besides)]
        best = programs[0] if len(programs) == 1 else self._ranked_first(programs, wanted)
        for paths in besides:
            stems = set(map(plain_stem, best))
            best = [*best, *(path for path in paths if plain_stem(path) not in stems)]
        others = [paths[0] for paths in programs if paths[0] not in (*best, *wanted)]
        graded = f"{one_line(best[0])} was graded"
        if others:
            self._flag(f"{graded} as the best match, and not {listed(map(one_line, others))}.")
        elif any(paths[0] in best[1:] for paths in programs):
            self.selection.doubts.append(f"{graded}, though a file that it uses can also be run.")
        if self.assignment.preferred_files and not any(map(self._is_named, best)):
            wanted = listed(map(one_line, self.assignment.preferred_files), "or")
            self._flag(f"{graded}, as no program is named {wanted}.")
        rest = [file for file in self.files if file.path not in self.readings]
        for file in handed_in.misnamed(rest, self.language)[:1]:
            self.selection.doubts.append(f"{graded}, but {one_line(file.path)} also holds code.")
        return best

    def _also_checked(self, programs: Sequence[list[str]]) -> list[list[str]]:
        """Where any class may have a main, the programs that alone define what a check names."""
        if "several-mains" not in self.language.features or len(programs) < 2:
            return []
        landmarks = {landmark.lower() for landmark in self.assignment.landmarks}
        defined = []
        for start, *_ in programs:
            functions = self.language.syntax.functions(self.texts[start])
            defined.append({plain_stem(start), *(f.name.lower() for f in functions)})
        counts = Counter(name for names in defined for name in names)
        return [
            paths
            for paths, names in zip(programs, defined, strict=True)
            if counts[plain_stem(paths[0])] == 1 and any(counts[n] == 1 for n in names & landmarks)
        ]

    def _ranked_first(self, programs: Sequence[list[str]], wanted: Collection[str]) -> list[str]:
        merits = [self._merit(paths, programs) for paths in programs]
        best = [paths for paths, own in zip(programs, merits, strict=True) if own == max(merits)]
        # A file that a check asks for by name is graded anyway, so it is no rival.
        best = [paths for paths in best if paths[0] not in wanted] or best[:1]
        sizes = [sum(len(self._code(path).split()) for path in paths) for paths in best]
        if len(best) > 1 and max(sizes) < _DWARFS * sorted(sizes)[-2]:
            tied = listed(one_line(paths[0]) for paths in best)
            raise _NothingToGrade(
                f"There are several programs, and no telling which to grade: {tied}. "
                "Name the one that you mean, or remove the others."
            )
        return best[sizes.index(max(sizes))]

    def _merit(self, paths: list[str], programs: Sequence[list[str]]) -> tuple[int, ...]:
        """docs/checking.md gives this order in words."""
        start, rivals = paths[0], [other for other in programs if other is not paths]
        landmarks = set(self.assignment.landmarks)
        for text in self.supplied.values():
            landmarks.update(re.findall(r"\w{4,}(?=\()", text))
        code = re.sub(r"\\[nt]", " ", "\n".join(map(self._code, paths)))
        words = set(re.findall(r"\w+", code.lower()))
        functions = (f for path in paths for f in self.language.syntax.functions(self.texts[path]))
        shares = any(path in other for other in rivals for path in paths[1:])
        is_export_of = (plain_stem(other[0]) == plain_stem(start) for other in rivals)
        return (
            self._is_named(start),
            not (shares and is_named_as_test(start)),
            sum(landmark.lower() in words for landmark in landmarks),
            len({function.name for function in functions if function.does_work} & landmarks),
            not is_spare(start),
            not any(start in other for other in rivals if not is_named_as_test(other[0])),
            suffix_of(start) in self.language.suffixes or not any(is_export_of),
        )

    def _code(self, path: str) -> str:
        return self.language.programs.without_comments(self.texts[path])

    def _is_named(self, path: str) -> bool:
        name = PurePosixPath(path).name.lower()
        names = {name, f"{plain_stem(path)}{self.language.suffixes[0]}"}
        patterns = [pattern.lower() for pattern in self.assignment.preferred_files]
        if self.assignment.build.main and "several-mains" in self.language.features:
            suffix = self.language.suffixes[0]
            main = self.assignment.build.main.lower().removesuffix(suffix).rpartition(".")[2]
            patterns.append(f"{main}{suffix}")
        return any(fnmatch.filter(names, pattern) for pattern in patterns)

    def _place_of(self, path: str, program: str) -> str:
        place, folder = PurePosixPath(path), PurePosixPath(program).parent
        name = str(place.relative_to(folder) if place.is_relative_to(folder) else place)
        if suffix_of(name) in self.language.programs.other_suffixes:
            return str(PurePosixPath(name).with_suffix(self.language.suffixes[0]))
        return name.removesuffix(".txt") if suffix_of(name) != ".txt" else name

    def _build_files(self, program: str) -> dict[str, bytes]:
        """The student's own Makefile or CMakeLists.txt, where the spec builds with one."""
        settings = self.assignment.build
        wanted = "Makefile" if settings.make else "CMakeLists.txt" if settings.cmake else None
        meant = handed_in.meant_by(wanted, self.files, self.language) if wanted else []
        beside = [p for p in meant if PurePosixPath(p).parent == PurePosixPath(program).parent]
        if not (wanted and meant):
            return {}
        return {wanted: next(file.data for file in self.files if file.path == (beside or meant)[0])}

    def _tell_encoding(self, path: str) -> None:
        reading, name = self.readings[path], one_line(path)
        if reading.is_guess and not self._code(path).isascii():
            said = f"{name} is not UTF-8, and was read as {reading.encoding}."
            self.selection.notes.append(f"{said} If its letters look wrong, save it as UTF-8.")
            self.selection.doubts.append(f"{said} If that is wrong, give the spec an 'encoding'.")
        elif reading.encoding != "UTF-8":
            self.selection.notes.append(f"{name} was saved as {reading.encoding}, which is fine.")

    def _flag(self, said: str) -> None:
        self.selection.notes.append(said)
        self.selection.attention.append(said)

    def _why_empty(self, paths: Sequence[str]) -> str:
        title = self.language.title
        for path in paths:
            fault = "is not plain text" if self.readings[path].text.strip() else "is empty"
            return f"{one_line(path)} {fault}, so there is no {title} program to grade."
        there = handed_in.what_is_there(self.files)
        return f"There is no {title} source file ({self.language.suffixes[0]}), {there}."


def _is_program_text(text: str) -> bool:
    is_text = "\0" not in text.rstrip("\0") and not text.startswith(("%PDF", "{\\rtf"))
    return is_text and bool(text.strip())
