"""A comparison as JSON, as a page and as a few lines for the terminal."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Template
from tabulate import tabulate

from grader.reports.html.rendering import environment
from grader.similarity.comparison import NOT_A_PAIR, Comparison, Pair
from grader.similarity.entries import Entry
from grader.text import one_line, plural, visible
from grader.version import FORMAT

_BARS = 20
_PAIRS_IN_A_CHUNK = 10_000
_ROWS_ON_THE_TERMINAL = 10


def json_chunks(comparison: Comparison, *, all_pairs: bool = False) -> Iterator[str]:
    """The text of `similar.json`, the most alike first. A team's pair is given for each member."""
    names = {id(e): [json.dumps(student) for student in e.students] for e in comparison.entries}
    listed = ((pair.a, pair.b, pair.score) for pair in comparison.pairs)
    lines = (
        f'\n{{"a": {one}, "b": {other}, "score": {score:.6f}}}'
        for a, b, score in (_every_pair(comparison) if all_pairs else listed)
        for one, other in product(names[id(a)], names[id(b)])
    )
    yield f'{{"format": {FORMAT}, "pairs": ['
    comma = ""
    while chunk := ",".join(islice(lines, _PAIRS_IN_A_CHUNK)):
        yield comma + chunk
        comma = ","
    yield "\n]}\n"


def _every_pair(comparison: Comparison) -> Iterator[tuple[Entry, Entry, float]]:
    entries, scores = comparison.entries, comparison.scores
    places = np.flatnonzero(np.triu(scores != NOT_A_PAIR, 1))
    places = places[np.argsort(-scores.ravel()[places], kind="stable")]
    for first in range(0, len(places), _PAIRS_IN_A_CHUNK):
        some = places[first : first + _PAIRS_IN_A_CHUNK]
        for place, score in zip(some.tolist(), scores.ravel()[some].tolist(), strict=True):
            a, b = divmod(place, len(entries))
            yield entries[a], entries[b], score


def page(comparison: Comparison) -> str:
    """One file that works offline. It holds the code of the listed pairs, and no one else's."""
    shown = {entry.students[0]: entry for pair in comparison.pairs for entry in (pair.a, pair.b)}
    closest = comparison.scores.max(1, initial=NOT_A_PAIR)
    was_read = [not entry.problem for entry in comparison.entries[: len(closest)]]
    bars = np.histogram(closest[np.array(was_read, bool)], _BARS, (0, 1))[0].tolist()
    data = {
        "entries": [[student, _describe(entry)] for student, entry in shown.items()],
        "blocks": [[[b.a_lines, b.b_lines] for b in pair.blocks] for pair in comparison.pairs],
    }
    return _template().render(
        comparison=comparison, bars=bars, data=data, counted=_counted(comparison), notes=_evidence
    )


@cache
def _template() -> Template:
    return environment(Path(__file__).with_name("templates")).get_template("similar.html")


def _describe(entry: Entry) -> dict[str, Any]:
    return {
        "title": one_line(entry.title),
        "files": [[one_line(s.path), visible(s.text.expandtabs(4))] for s in entry.sources],
        "given": sorted(entry.program.given_lines),
    }


def _evidence(pair: Pair) -> list[str]:
    marks = {
        "same shape": pair.is_same,
        "past term": pair.b.is_past,
        f"same rare wrong answers on {plural(len(pair.answers), 'check')}": bool(pair.answers),
    }
    return [mark for mark, holds in marks.items() if holds]


def _counted(comparison: Comparison) -> str:
    read = [entry for entry in comparison.entries if not entry.problem]
    past = sum(entry.is_past for entry in read)
    earlier = f", with each other and with {past:,} from past terms" if past else ""
    return f"Compared {plural(len(read) - past, 'submission')}{earlier}."


def summary(comparison: Comparison) -> str:
    parts = [f"{_counted(comparison)} A typical pair scores {comparison.typical:.2f}."]
    if top := comparison.pairs[:_ROWS_ON_THE_TERMINAL]:
        rows = [
            (f"{p.score:.2f}", one_line(p.a.title), one_line(p.b.title), ", ".join(_evidence(p)))
            for p in top
        ]
        parts.append(tabulate(rows, ("Score", "Most alike", "", ""), disable_numparse=True))
    if skipped := [entry for entry in comparison.entries if entry.problem]:
        lines = (one_line(f"  {entry.title}: {entry.problem}") for entry in skipped)
        parts.append("\n".join([f"Not compared ({len(skipped):,}):", *lines]))
    parts += comparison.cautions
    parts.append(
        "Likeness is evidence, not a verdict: some pair always comes first. Read the code."
    )
    return "\n\n".join(parts)
