"""The files that the compiler is given, under names that stack traces can be mapped back from."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from grader.languages.base import BuildPlan
from grader.languages.java import JAVA
from grader.languages.java.source import Facts, code_only, facts_of
from grader.languages.units import TestsHarness
from grader.text import decode, one_line


class Role(Enum):
    STUDENT = auto()
    SUPPLIED = auto()
    DRIVER = auto()
    TESTS = auto()
    STEPS = auto()


@dataclass(frozen=True)
class Unit:
    # The name that messages give.
    path: str
    text: str
    role: Role

    @property
    def facts(self) -> Facts:
        return facts_of(self.text)


def stage(plan: BuildPlan) -> tuple[dict[str, Unit], list[str]]:
    """The units by staged name, the student's first, and notes on any that were left out."""
    given = [Unit(*file, Role.SUPPLIED) for file in plan.supplied_texts(JAVA.suffixes).items()]
    own = [Unit(path, text, Role.STUDENT) for path, text in plan.sources.items()]
    if isinstance(plan.harness, TestsHarness):
        tests = plan.harness.file
        given = [unit for unit in given if unit.text != tests.data.decode()]
        given.append(Unit(tests.path, tests.data.decode(), Role.TESTS))
        present = _classes([*own, *given])
        beside = (Unit(f.path, decode(f.data)[0], Role.SUPPLIED) for f in plan.harness.companions)
        given += [u for u in beside if u.path.endswith(".java") and not present & _classes([u])]
    # These would need JUnit, and are no part of what runs.
    given = [unit for unit in given if plan.harness or not unit.facts.is_unit_test]
    own = [unit for unit in own if not unit.facts.is_unit_test]
    copies = [unit for unit in own if unit.facts.classes and _classes([unit]) <= _classes(given)]
    own = [unit for unit in own if unit not in copies]
    if plan.driver:
        text = _renamed(decode(plan.driver.data)[0], _classes([*own, *given]))
        given.append(Unit(plan.driver.path, text, Role.DRIVER))
    notes = [
        f"{one_line(unit.path)} has a class that comes with the assignment, so it was left out."
        for unit in copies
    ]
    return _named([*own, *given], plan.names), notes


def _classes(units: Iterable[Unit]) -> set[str]:
    return {name for unit in units for name in unit.facts.classes}


def _renamed(driver: str, taken: set[str]) -> str:
    """A driver's Main must not clash with the student's, whose methods it may call."""
    for found in reversed(list(re.finditer(r"\bclass\s+([\w$]+)", code_only(driver)))):
        if found[1] in taken.intersection(facts_of(driver).classes):
            driver = f"{driver[: found.end()]}Driver_{driver[found.end() :]}"
    return driver


def _named(units: Iterable[Unit], names: Mapping[str, str]) -> dict[str, Unit]:
    staged: dict[str, Unit] = {}
    for unit in units:
        # A file with no class round its methods gets the file's name for one.
        stem = re.search(
            r"[A-Za-z]\w*|$", PurePosixPath(names.get(unit.path, unit.path)).name, re.A
        )
        free = (name for name in _spellings(stem[0] if stem else "") if name not in staged)
        staged[next(free)] = unit
    return staged


def _spellings(stem: str) -> Iterator[str]:
    stem = stem[:100] or "Program"
    yield f"{stem}.java"
    yield from (f"{stem}_{number}.java" for number in range(2, 10_000))
