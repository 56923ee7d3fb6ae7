"""The output folder. Each file in it is replaced in one step."""

import functools
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from grader.course import exports
from grader.course.commands import Commands
from grader.course.feedback import Release, feedback_files, released
from grader.course.roll import Roll, Seat
from grader.course.sources import SourceStore
from grader.errors import InputError
from grader.files import write_atomically
from grader.model import Result
from grader.reports import html
from grader.version import FORMAT

RESULTS = "results.json"
GRADES = "grades.csv"
REPORT = "report.html"
SIMILAR = "similar.html"
FEEDBACK = "feedback"
FEEDBACK_ZIP = "feedback.zip"
_STUDENTS_IN_A_BATCH = 25


class _Feedback(NamedTuple):
    stem: str
    theirs: Result
    sources: Mapping[str, str]
    lms_path: str | None


@dataclass(frozen=True)
class OutputFolder:
    path: Path
    commands: Commands
    release: Release = Release.VISIBLE
    # Named for the export it is a copy of, if there is one.
    gradebook: str | None = None
    # The instructor's own files, which must not be replaced or moved.
    inputs: Sequence[Path] = ()

    def check(self, source: Path) -> None:
        """Fail now, rather than after the grading, if the folder will not do."""
        if self.path.resolve() == source.resolve():
            raise InputError(f"{self.path} holds the submissions. Give -o a folder of its own.")
        names = filter(None, (RESULTS, GRADES, REPORT, FEEDBACK, FEEDBACK_ZIP, self.gradebook))
        ours = {(self.path / name).resolve() for name in names}
        for path in (source, *self.inputs):
            if path.resolve() in ours:
                raise InputError(f"{path} would be overwritten. Move it, or change -o.")
        if self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path} is a file, and -o needs a folder.")

    def create(self) -> None:
        (self.path / FEEDBACK).mkdir(parents=True, exist_ok=True)
        if not all(os.access(folder, os.W_OK) for folder in (self.path, self.path / FEEDBACK)):
            raise InputError(f"{self.path}: permission denied.")

    def earlier_results(self) -> list[Result] | None:
        """What the last run into this folder gave, if there was one. Raises ValueError."""
        try:
            stored = json.loads((self.path / RESULTS).read_bytes())
            if stored["format"] != FORMAT:
                raise ValueError("another format")
            return [Result.from_dict(result) for result in stored["results"]]
        except FileNotFoundError:
            return None
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError("another shape") from error

    def set_aside(self, name: str) -> Path:
        """Move what an earlier run wrote into a folder of its own, and return that."""
        stem = _on_disk(f"earlier-{exports.file_stems([name])[name]}")
        places = (self.path / (f"{stem}-{n}" if n > 1 else stem) for n in itertools.count(1))
        aside = next(place for place in places if not place.exists())
        aside.mkdir()
        ours = [self.path / name for name in (GRADES, REPORT, FEEDBACK, FEEDBACK_ZIP, RESULTS)]
        for path in (*self.path.glob("gradebook.*"), *ours):
            if path.exists() and path.resolve() not in map(Path.resolve, self.inputs):
                path.rename(aside / path.name)
        self.create()
        return aside

    def write(
        self,
        title: str,
        roll: Roll,
        results: Sequence[Result],
        sources: SourceStore,
        *,
        gradebook: bytes | None,
        earlier: Sequence[Result],
        helpers: Executor | None = None,
    ) -> list[str]:
        """Write everything, and return the names of what was written.

        `helpers`, which must be on this machine, write the feedback while the report is made.
        """
        written = [REPORT, GRADES, RESULTS, f"{FEEDBACK}/"]
        names = {seat.student: seat.name for seat in roll.seats}
        write_atomically(self.path / GRADES, exports.grades_csv(results, names))
        if self.gradebook and gradebook is not None:
            write_atomically(self.path / self.gradebook, gradebook)
            written.append(self.gradebook)
        write = functools.partial(self._write_feedback, title)
        each = helpers.map if helpers else map
        feedback: Iterable[dict[str, str]] = each(
            write, self._feedback_batches(roll, results, sources)
        )
        chunks = html.class_report(
            title,
            results,
            sources.texts,
            not_submitted=roll.not_submitted,
            people={seat.student: seat.person for seat in roll.seats},
            replay={
                seat.student: self.commands.replay(seat.handin.copy_of or seat.student)
                for seat in roll.seats
            },
            similar=SIMILAR,
            similar_advice=None
            if (self.path / SIMILAR).exists()
            else self.commands.similar(self.path),
        )
        write_atomically(self.path / REPORT, b"".join(c.encode(errors="replace") for c in chunks))
        if for_lms := {path: text for texts in feedback for path, text in texts.items()}:
            write_atomically(self.path / FEEDBACK_ZIP, exports.feedback_zip(for_lms))
            written.append(FEEDBACK_ZIP)
        self._remove_old_feedback(earlier, results)
        # Last, so that after an interrupted run the next one still reports every change.
        write_atomically(self.path / RESULTS, exports.results_json(results))
        return written

    def left_over(self, written: Sequence[str]) -> list[str]:
        """Files for the LMS that an earlier run made and this one did not."""
        found = [*self.path.glob("gradebook.*"), *self.path.glob(FEEDBACK_ZIP)]
        inputs = {path.resolve() for path in self.inputs}
        return sorted(p.name for p in found if p.name not in written and p.resolve() not in inputs)

    def _feedback_batches(
        self, roll: Roll, results: Sequence[Result], sources: SourceStore
    ) -> Iterator[list[_Feedback]]:
        stems = exports.file_stems(result.student for result in results)

        def feedback(seat: Seat, result: Result) -> _Feedback:
            theirs = replace(released(result, self.release), student=seat.name or seat.student)
            goes_back = result.complete or not result.grader_failed
            lms_path = seat.handin.feedback_path if goes_back else None
            return _Feedback(stems[result.student], theirs, sources.texts(result), lms_path)

        every = itertools.starmap(feedback, zip(roll.seats, results, strict=True))
        while batch := list(itertools.islice(every, _STUDENTS_IN_A_BATCH)):
            yield batch

    def _write_feedback(self, title: str, batch: Sequence[_Feedback]) -> dict[str, str]:
        """Return the texts that go back to the LMS, by the path it wants."""
        for_lms = {}
        for stem, theirs, sources, lms_path in batch:
            plain, page = feedback_files(title, theirs, sources, self.commands.for_students)
            _write_if_changed(self._feedback_file(stem, "txt"), plain)
            _write_if_changed(self._feedback_file(stem, "html"), page)
            if lms_path:
                for_lms[lms_path] = plain
        return for_lms

    def _remove_old_feedback(self, earlier: Sequence[Result], results: Sequence[Result]) -> None:
        """Only files that the last run wrote: any other is the instructor's."""
        old, new = (
            exports.file_stems(r.student for r in run).values() for run in (earlier, results)
        )
        kept = {stem.casefold() for stem in new}
        for stem in old:
            if stem.casefold() not in kept:
                for extension in ("txt", "html"):
                    self._feedback_file(stem, extension).unlink(missing_ok=True)

    def _feedback_file(self, stem: str, extension: str) -> Path:
        return self.path / FEEDBACK / _on_disk(f"{stem}.{extension}")


def _on_disk(name: str) -> str:
    """A file name that is written as UTF-8, even in a locale that has no such letters."""
    return os.fsdecode(name.encode())


def _write_if_changed(path: Path, text: str) -> None:
    """A regrade leaves most feedback as it was, and comparing is quicker than replacing."""
    data = text.encode(errors="replace")
    with suppress(FileNotFoundError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    write_atomically(path, data)
