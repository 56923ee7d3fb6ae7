"""What markers have said about attempts: a mark for a check, and comments on lines."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.adjust.marks import Mark
from grader.service.attempts import Attempt
from grader.service.database import Database


class StoredMark(NamedTuple):
    revision: int
    # The attempt that the marker saw.
    attempt: int
    check: str
    encoded_items: str
    score: float | None
    out_of: float
    comment: str
    marker: str

    @property
    def items(self) -> tuple[str, ...]:
        return _decode_items(self.encoded_items)

    def worth(self, max_score: float) -> Mark:
        """A score keeps its share of a check whose points have changed."""
        score = self.score
        if score is not None and self.out_of and self.out_of != max_score:
            score = round(score * max_score / self.out_of, 2)
        return Mark(self.items, score, self.comment)


class LineComment(NamedTuple):
    id: str
    attempt: int
    check: str
    file: str
    line: int
    text: str
    marker: str


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_class(self, assignment: str) -> dict[int, list[StoredMark]]:
        """By the attempt's number."""
        by_attempt = defaultdict(list)
        for row in self._database.rows(
            "SELECT marks.* FROM marks CROSS JOIN submissions ON number = submission"
            " WHERE assignment = ? ORDER BY revision",
            assignment,
        ):
            by_attempt[row["submission"]].append(StoredMark._make(row))
        return by_attempt

    def of(self, attempts: Iterable[Attempt]) -> list[StoredMark]:
        query = f"SELECT * FROM marks WHERE {_AMONG} ORDER BY revision"
        return list(map(StoredMark._make, self._database.rows(query, _numbers(attempts))))

    def put(self, attempt: Attempt, check: str, mark: Mark, out_of: float, marker: str) -> None:
        self._database.write(
            "REPLACE INTO marks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            *(attempt.number, check, json.dumps(mark.items), mark.score, out_of),
            *(mark.comment, marker),
        )

    def clear(self, attempts: Sequence[Attempt], check: str) -> None:
        statement = f"DELETE FROM marks WHERE {_AMONG} AND check_id = ?"
        self._database.write(statement, _numbers(attempts), check)

    def comments(self, attempts: Iterable[Attempt]) -> list[LineComment]:
        query = f"SELECT * FROM line_comments WHERE {_AMONG} ORDER BY file, line, rowid"
        return list(map(LineComment._make, self._database.rows(query, _numbers(attempts))))

    def comment(self, id: str) -> LineComment | None:
        rows = self._database.rows("SELECT * FROM line_comments WHERE id = ?", id)
        return LineComment._make(rows[0]) if rows else None

    def put_comment(self, comment: LineComment) -> None:
        """One with no text is deleted."""
        if comment.text:
            self._database.write(
                "REPLACE INTO line_comments VALUES (?, ?, ?, ?, ?, ?, ?)", *comment
            )
        else:
            self._database.write("DELETE FROM line_comments WHERE id = ?", comment.id)


_AMONG = "submission IN (SELECT value FROM json_each(?))"


@lru_cache(maxsize=1024)
def _decode_items(encoded: str) -> tuple[str, ...]:
    return tuple(json.loads(encoded))


def _numbers(attempts: Iterable[Attempt]) -> str:
    return json.dumps([attempt.number for attempt in attempts])
