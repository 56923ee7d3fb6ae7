"""Each manual check's items: those of the spec, and what markers have added or changed."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from grader.adjust import rubrics_of
from grader.errors import InputError
from grader.model import Assignment, Rubric, RubricItem
from grader.service.database import Database
from grader.service.log import Log
from grader.service.refusals import Conflict


@dataclass(frozen=True)
class Scheme:
    """How one check is marked."""

    rubric: Rubric
    # The spec's own rubric, as it was when `rubric` last followed it.
    spec: Rubric
    # The function whose code is compared to form groups. Empty for all of it; None if not chosen.
    part: str | None = None

    def with_new_items(self, spec: Rubric) -> "Scheme":
        """What a reloaded spec adds can be taken at once, as it changes nobody's grade."""
        known = {item.id for item in (*self.rubric.items, *self.spec.items)}
        new = tuple(item for item in spec.items if item.id not in known)
        rubric, seen = (replace(r, items=r.items + new) for r in (self.rubric, self.spec))
        return Scheme(rubric, seen, self.part)

    def following(self, spec: Rubric) -> "Scheme":
        """Whatever the spec has changed replaces what markers made of it."""
        old, new = ({item.id: item for item in each.items} for each in (self.spec, spec))
        items = [
            item if old.get(item.id) == new.get(item.id) else new.get(item.id)
            for item in self.with_new_items(spec).rubric.items
        ]
        turned = spec.starts_at_zero != self.spec.starts_at_zero
        start = spec.starts_at_zero if turned else self.rubric.starts_at_zero
        return Scheme(Rubric(tuple(filter(None, items)), start), spec, self.part)


class Rubrics:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database)

    def schemes(self, assignment: Assignment, *, regraded: bool = False) -> dict[str, Scheme]:
        """By check. A change to the spec's items counts only once the class is `regraded`."""
        query = "SELECT check_id, json FROM rubrics WHERE assignment = ?"
        found = {id: _decode(plain) for id, plain in self._database.rows(query, assignment.name)}
        specs = rubrics_of(assignment.checks)
        merge = Scheme.following if regraded else Scheme.with_new_items
        current = {id: merge(found.get(id, Scheme(spec, spec)), spec) for id, spec in specs.items()}
        return current if regraded else found | current

    def get(self, assignment: Assignment, *, regraded: bool = False) -> dict[str, Rubric]:
        return {id: s.rubric for id, s in self.schemes(assignment, regraded=regraded).items()}

    def keep(self, assignment: Assignment, check: str) -> None:
        """Hold on to the items as they are, because a mark is about to depend on them."""
        if check in self.schemes(assignment):
            self._change(assignment, check, lambda scheme: scheme)

    def follow_spec(self, assignment: Assignment) -> None:
        with self._database.writing():
            schemes = self.schemes(assignment, regraded=True)
            self._database.write("DELETE FROM rubrics WHERE assignment = ?", assignment.name)
            for check, scheme in schemes.items():
                self._store(assignment, check, scheme)

    def add_item(
        self, assignment: Assignment, check: str, title: str, points: float, *, by: str
    ) -> RubricItem:
        """The same item twice is added once."""
        with self._database.writing():
            rubric = self._scheme(assignment, check).rubric
            if same := [item for item in rubric.items if item.title.casefold() == title.casefold()]:
                if same[0].points != points:
                    raise Conflict(f"There is already an item '{title}'. Edit that one.")
                return same[0]
            ((count,),) = self._database.rows("SELECT max(number) FROM log")
            id = hashlib.sha256(f"{count} {title}".encode()).hexdigest()[:8]
            item = RubricItem(f"item-{id}", title, points)
            self._set_rubric(assignment, check, replace(rubric, items=(*rubric.items, item)))
            self._log.record(by, f"{check}: added the item {_shown(item)}.", assignment.name)
        return item

    def change_item(
        self, assignment: Assignment, check: str, seen: RubricItem, new: RubricItem | None, by: str
    ) -> None:
        """`seen` is the item as the marker saw it. None for `new` deletes it."""
        with self._database.writing():
            rubric = self._scheme(assignment, check).rubric
            old = next((item for item in rubric.items if item.id == seen.id), None)
            if old == new:
                return
            if old != seen:
                now = f"changed to {_shown(old)}" if old else "deleted"
                raise Conflict(f"This item has just been {now}, so your change was not saved.")
            items = (new if item == old else item for item in rubric.items)
            self._set_rubric(assignment, check, replace(rubric, items=tuple(filter(None, items))))
            change = f"{_shown(seen)} → {_shown(new) if new else 'deleted'}"
            self._log.record(by, f"{check}: item {change}, for all who have it.", assignment.name)

    def set_start(self, assignment: Assignment, check: str, at_zero: bool, *, by: str) -> None:
        with self._database.writing():
            rubric = self._scheme(assignment, check).rubric
            if rubric.starts_at_zero != at_zero:
                self._set_rubric(assignment, check, replace(rubric, starts_at_zero=at_zero))
                start = "zero" if at_zero else "full points"
                self._log.record(by, f"{check}: marking starts from {start}.", assignment.name)

    def set_part(self, assignment: Assignment, check: str, part: str) -> None:
        self._change(assignment, check, lambda scheme: replace(scheme, part=part))

    def _scheme(self, assignment: Assignment, check: str) -> Scheme:
        scheme = self.schemes(assignment).get(check)
        if not scheme:
            raise InputError(f"'{check}' is not a check that is marked by hand.")
        return scheme

    def _set_rubric(self, assignment: Assignment, check: str, rubric: Rubric) -> None:
        self._change(assignment, check, lambda scheme: replace(scheme, rubric=rubric))

    def _change(
        self, assignment: Assignment, check: str, change: Callable[[Scheme], Scheme]
    ) -> None:
        with self._database.writing():
            self._store(assignment, check, change(self._scheme(assignment, check)))

    def _store(self, assignment: Assignment, check: str, scheme: Scheme) -> None:
        encoded = json.dumps(asdict(scheme))
        self._database.write(
            "REPLACE INTO rubrics VALUES (?, ?, ?)", assignment.name, check, encoded
        )


def _shown(item: RubricItem) -> str:
    return f"'{item.title}' ({item.points:+g})"


def _decode(encoded: str) -> Scheme:
    def rubric(plain: Mapping[str, Any]) -> Rubric:
        return Rubric(tuple(RubricItem(**item) for item in plain["items"]), plain["starts_at_zero"])

    plain = json.loads(encoded)
    return Scheme(rubric(plain["rubric"]), rubric(plain["spec"]), plain["part"])
