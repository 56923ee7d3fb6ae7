"""What the supervisor is to do with the compiled classes: a row of words for each task."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from grader.languages.java import junit
from grader.languages.java.javac import Class, ClassPath
from grader.languages.java.mending import Compilation
from grader.languages.java.staging import Role
from grader.languages.java.steps import CASE_CLASS
from grader.languages.paths import plain_stem
from grader.running.values import Signature
from grader.text import listed, one_line

_MAIN = "public static void main(String[] args)"


class NoMain(Exception):
    """The program compiles, but nothing in it can be started."""


def tasks_of(made: Compilation, framework: ClassPath) -> list[list[str]]:
    """The first is for requests of the whole program. One for each signature follows."""
    plan = made.plan
    for name, unit in made.units.items():
        if unit.role is Role.TESTS:
            classes = " ".join(found.name for found in _classes(made, Role.TESTS))
            return [["tests", junit.version_for(unit.text).runner, name, classes, *framework.paths]]
    if plan.harness:
        cases = _classes(made, Role.STEPS)
        return [["steps", (cases[0].name if cases else CASE_CLASS).rstrip("0123456789")]]
    if plan.signatures:
        owners = " ".join(found.name for found in _classes(made, Role.STUDENT))
        return [[], *(_calls(signature, owners) for signature in plan.signatures)]
    return [["main", _main_class(made)]]


def _classes(made: Compilation, role: Role) -> list[Class]:
    order = list(made.units)
    own = [c for c in made.result.classes if c.file in order and made.units[c.file].role is role]
    return sorted(own, key=lambda found: order.index(found.file))


def _calls(signature: Signature, owners: str) -> list[str]:
    parameters = (
        f"{given.type.base}{'[]' if given.type.container else ''}{'&' if given.reference else ''}"
        for given in signature.parameters
    )
    result = signature.returns.base if signature.returns else ""
    return ["calls", signature.name, owners, result, *parameters]


def _simple(name: str) -> str:
    return name.replace("$", ".").rpartition(".")[2]


def _main_class(made: Compilation) -> str:
    """A driver, the spec's `main`, a supplied class that uses the student's, or the student's."""
    driver, supplied, own = (
        [found for found in _classes(made, role) if found.has_main]
        for role in (Role.DRIVER, Role.SUPPLIED, Role.STUDENT)
    )
    wanted = _simple((made.plan.settings.main or "").removesuffix(".java"))
    named = [found for found in (*supplied, *own) if _simple(found.name).lower() == wanted.lower()]
    if driver or named:
        return (driver or named)[0].name
    if wanted and len(own) != 1:
        raise NoMain(f"There is no class {one_line(wanted)} with a main method: {_MAIN}")
    if wanted:
        started = one_line(_simple(own[0].name))
        made.notes.append(f"No class {one_line(wanted)} has a main, so {started} was started.")
        return own[0].name
    starts = [found for found in supplied if _drives(found, made)] or own or supplied
    if not starts:
        paths = listed(one_line(path) for path in list(made.plan.sources)[:5])
        raise NoMain(f"There is no main method in {paths}. A program starts at: {_MAIN}")
    return _likeliest(starts, made)


def _drives(supplied: Class, made: Compilation) -> bool:
    students = [unit.facts for unit in made.units.values() if unit.role is Role.STUDENT]
    words = made.units[supplied.file].facts.words
    is_used = any(_simple(supplied.name) in facts.words for facts in students)
    return not is_used and any(words.intersection(facts.classes) for facts in students)


def _likeliest(starts: Sequence[Class], made: Compilation) -> str:
    """Of the first file's classes, the one that it is named for, or else the first."""
    unit = made.units[starts[0].file]
    stem = plain_stem(PurePosixPath(unit.path).name)
    first = [found.name for found in starts if found.file == starts[0].file]
    return min(first, key=lambda name: (_simple(name).lower() != stem, "$" in name))
