"""Reading this term's download and the past terms', and telling whose each submission is."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from grader.adjust.people import id_key
from grader.intake import names, read_submission
from grader.intake.download import open_download
from grader.intake.handin import Handin
from grader.model import Result
from grader.similarity.entries import Work
from grader.text import listed, one_line, plural


def read_terms(
    source: Path,
    terms: Sequence[Path],
    exclude: Collection[Path],
    results: Mapping[str, Result],
    warn: Callable[[str], None],
) -> Iterator[Work]:
    """This term's work, and then each past term's. One folder may lie inside another."""
    others = [source, *terms, *exclude]
    authors: set[str] = set()
    with open_download(source, exclude=[path for path in others if path != source]) as download:
        if download.set_aside:
            warn(one_line(f"Not taken as submissions: {listed(download.set_aside)}."))
        if results and not any(handin.person.label in results for handin in download.handins):
            warn("The results name none of these students, so wrong answers are not compared.")
        for handin in download.handins:
            work = _work(handin, "")
            authors |= work.authors
            yield replace(work, result=results.get(handin.person.label))
    folder_names = [path.resolve().name for path in terms]
    for number, (path, name) in enumerate(zip(terms, folder_names, strict=True), 1):
        term = name if folder_names.count(name) == 1 else f"{name} #{number}"
        returning = 0
        for work in _past_works(path, term, [other for other in others if other != path]):
            returning += bool(work.authors & authors)
            yield work
        if returning:
            warn(
                f"{plural(returning, 'submission')} in {one_line(term)} had the id of a student in "
                "this term. Each is taken for that student's own work, and compared only with the "
                "others'. If they are other people, rename them."
            )


def _past_works(path: Path, term: str, exclude: Collection[Path]) -> Iterator[Work]:
    if path.is_file() and names.is_source(path.name):
        yield Work(read_submission(path, f"past/{term}"), is_past=True)
        return
    with open_download(path, exclude=exclude) as download:
        yield from (_work(handin, term) for handin in download.handins)


def _work(handin: Handin, term: str) -> Work:
    """A past student is named `term/student`, as two terms may use one name."""
    person, submission = handin.person, handin.read()
    authors = {f"id {id_key(id)}" for id in person.ids}
    if person.lms_id:
        # Moodle numbers its participants afresh in each course, so the name must agree too.
        authors.add(f"{person.lms} {person.lms_id} {person.name}")
    if handin.team:
        authors.add(f"team {term}/{handin.team}")
    if term:
        submission = replace(submission, student=f"{term}/{submission.student}")
    return Work(submission, person.name, authors=frozenset(authors), is_past=bool(term))
