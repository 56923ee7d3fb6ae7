"""From a class's submissions to the programs that are compared."""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from grader.deadline import TooComplex
from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.handed_in import without_supplied
from grader.model import Assignment, Result, SourceFile, Submission
from grader.similarity.program import Given, Program, called_names, read_given, read_program
from grader.similarity.sources import (
    NotComparable,
    Source,
    commonest_first,
    find_misnamed,
    find_sources,
)

MAX_SUBMISSIONS = 10_000
# Enough to be worth sending to another process.
_BATCH = 64


@dataclass(frozen=True)
class Work:
    """One student's submission. `submission.student` is unique, over all terms."""

    submission: Submission
    name: str = ""
    # The instructor's result, for the evidence of wrong answers.
    result: Result | None = None
    # Works that share any of these, such as a login or a team, are not a pair.
    authors: frozenset[str] = frozenset()
    is_past: bool = False


@dataclass
class Entry:
    """One program. A team's counts once, however many members handed it in."""

    works: list[Work]
    sources: Sequence[Source] = ()
    # Why it is not compared.
    problem: str | None = None
    program: Program = field(init=False)

    @property
    def students(self) -> list[str]:
        return [work.submission.student for work in self.works]

    @property
    def is_past(self) -> bool:
        return self.works[0].is_past

    @property
    def title(self) -> str:
        return " + ".join(
            student if work.name in student else f"{work.name} ({student})"
            for work, student in zip(self.works, self.students, strict=True)
        )


def read_entries(
    works: Iterable[Work],
    assignment: Assignment | None,
    starter: Sequence[SourceFile],
    executor: Executor | None,
) -> list[Entry]:
    """This term's come first. One that cannot be read has an empty program."""
    supplied = assignment.supplied if assignment else ()
    encoding = assignment.encoding if assignment else None
    languages = [LANGUAGES[assignment.language]] if assignment else list(LANGUAGES.values())
    entries = _gather(_entry(work, languages, supplied, encoding) for work in works)
    if not assignment:
        languages = commonest_first(entry.sources for entry in entries)
    for entry in entries:
        if not entry.sources and not entry.problem:
            try:
                entry.sources = find_misnamed(entry.works[0].submission.files, languages, encoding)
            except (NotComparable, TooComplex) as error:
                entry.problem = str(error)
    asked_for = _common_calls(entries).union(assignment.landmarks if assignment else ())
    try:
        given = read_given(_given_sources(starter, supplied, languages, encoding), asked_for)
    except (NotComparable, TooComplex) as error:
        raise InputError(f"The starter code cannot be used. {error}") from None
    read = partial(_read_batch, given=given, asked_for=asked_for)
    sources = [entry.sources for entry in entries]
    batches = [sources[at : at + _BATCH] for at in range(0, len(sources), _BATCH)]
    done = executor.map(read, batches) if executor and len(batches) > 1 else map(read, batches)
    for entry, (program, problem) in zip(entries, chain.from_iterable(done), strict=True):
        entry.program, entry.problem = program, entry.problem or problem
    return sorted(entries, key=lambda entry: entry.is_past)


def _read_batch(
    batch: Sequence[Sequence[Source]], given: Given, asked_for: set[str]
) -> list[tuple[Program, str | None]]:
    def read(sources: Sequence[Source]) -> tuple[Program, str | None]:
        try:
            return read_program(sources, given, asked_for), None
        except (NotComparable, TooComplex) as error:
            return read_program((), given, asked_for), str(error)

    return [read(sources) for sources in batch]


def _gather(singles: Iterable[Entry]) -> list[Entry]:
    """Join the entries of teammates who handed in the same code."""
    entries: list[Entry] = []
    by_author: dict[tuple[str, bool, tuple[Source, ...]], Entry] = {}
    for count, entry in enumerate(singles, 1):
        if count > MAX_SUBMISSIONS:
            raise InputError(f"There are more than the limit of {MAX_SUBMISSIONS:,} submissions.")
        (work,) = entry.works
        keys = [(author, work.is_past, tuple(entry.sources)) for author in sorted(work.authors)]
        same = next((by_author[key] for key in keys if key in by_author), None)
        if same and entry.sources:
            same.works += entry.works
        else:
            entries.append(entry)
            by_author.update(dict.fromkeys(keys, entry))
    return entries


def _entry(
    work: Work, languages: Sequence[Language], supplied: Sequence[SourceFile], encoding: str | None
) -> Entry:
    submission = work.submission
    files = tuple(without_supplied(submission.files, supplied)[0])
    sources, problem = [], submission.problem
    try:
        sources = find_sources(files, languages, encoding)
    except (NotComparable, TooComplex) as error:
        problem = str(error)
    # The other files may be large, and are kept only if the program must be among them.
    kept = () if sources or problem else files
    return Entry([replace(work, submission=replace(submission, files=kept))], sources, problem)


def _given_sources(
    starter: Sequence[SourceFile],
    supplied: Sequence[SourceFile],
    languages: Sequence[Language],
    encoding: str | None,
) -> list[Source]:
    own = find_sources(starter, languages, encoding)
    if starter and not own:
        own = find_misnamed(starter, languages, encoding)
    return [*own, *find_sources(supplied, languages, encoding)]


def _common_calls(entries: Sequence[Entry]) -> set[str]:
    """A function that half the class has was asked for, whether or not a program calls it."""
    counts = Counter(name for entry in entries for name in called_names(entry.sources))
    return {name for name, count in counts.items() if count >= max(len(entries) / 2, 2)}
