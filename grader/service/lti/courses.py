"""The LMS courses that have opened the grader, and the class that each is connected to."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from grader.service.database import Database
from grader.service.lti.messages import Launch
from grader.service.lti.platforms import Platform
from grader.text import one_line, shorten

# Staff see hidden checks, and on many an LMS anyone can make a course and teach it. So a course
# waits for approval. A copy of an approved course admits its students, but not yet its staff.
Status = Literal["waiting", "copied", "connected", "disconnected"]


@dataclass(frozen=True)
class Course:
    id: int
    platform: int
    deployment: str
    context: str
    title: str
    status: Status
    class_number: int | None
    opened_by: str
    roster_url: str
    columns_url: str
    join_by_email: bool


class Courses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Course]:
        return self._select("ORDER BY id")

    def get(self, id: int) -> Course | None:
        return next(iter(self._select("WHERE id = ?", id)), None)

    def of_class(self, number: int) -> Course | None:
        return next(iter(self._select("WHERE class_number = ?", number)), None)

    def note(self, platform: Platform, launch: Launch, opened_by: str) -> Course:
        """The launch's course, with whatever the launch tells of it."""
        key = platform.id, launch.deployment, launch.course.id
        condition = "WHERE platform = ? AND deployment = ? AND context = ?"
        if not self._select(condition, *key):
            with self._database.writing() as connection:
                connection.execute(
                    "INSERT OR IGNORE INTO lti_courses (platform, deployment, context)"
                    " VALUES (?, ?, ?)",
                    key,
                )
        (course,) = self._select(condition, *key)
        title = launch.course.title or launch.course.label or course.title or launch.course.id
        return self.change(
            course,
            title=shorten(one_line(title), 200),
            opened_by=opened_by or course.opened_by,
            roster_url=launch.roster.context_memberships_url or course.roster_url,
            columns_url=launch.grades.lineitems or course.columns_url,
        )

    def change(self, course: Course, **values: Any) -> Course:
        changes = {name: new for name, new in values.items() if getattr(course, name) != new}
        if changes:
            settings = ", ".join(f"{name} = ?" for name in changes)
            with self._database.writing() as connection:
                connection.execute(
                    f"UPDATE lti_courses SET {settings} WHERE id = ?",
                    (*changes.values(), course.id),
                )
        return replace(course, **changes)

    def _select(self, condition: str, *values: object) -> list[Course]:
        rows = self._database.rows(f"SELECT * FROM lti_courses {condition}", *values)
        return [Course(**row) for row in map(dict, rows)]
