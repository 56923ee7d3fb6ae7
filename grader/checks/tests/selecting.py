"""Which tests a check's `select` means."""

import fnmatch
import re
from collections.abc import Iterable, Sequence

from grader.languages.units import Declared

EVERY_TEST = r"(?s:.*)"


class Catalogue:
    """The tests that a file's text shows."""

    def __init__(self, declared: Sequence[Declared]) -> None:
        self.declared = tuple(declared)
        self._known: dict[str, tuple[str, list[Declared]]] = {}

    def pattern(self, select: Sequence[str]) -> str:
        """A regular expression, which also serves for names that only a run can show."""
        return "|".join(self._read(written)[0] for written in select) or EVERY_TEST

    def meant_by(self, select: Sequence[str]) -> tuple[Declared, ...]:
        found = (test for written in select for test in self._read(written)[1])
        return tuple(dict.fromkeys(found)) if select else self.declared

    def _read(self, written: str) -> tuple[str, list[Declared]]:
        if written not in self._known:
            self._known[written] = self._interpret(written)
        return self._known[written]

    def _interpret(self, written: str) -> tuple[str, list[Declared]]:
        """Brackets hold a tag or a parameter if they can, and otherwise a choice of letters."""
        literal = fnmatch.translate(written.replace("[", "[[]"))
        if found := self._fitting(literal) or [t for t in self.declared if _varies_to(written, t)]:
            return literal, found
        choices = fnmatch.translate(written)
        found = self._fitting(choices)
        return choices if found else literal, found

    def _fitting(self, pattern: str) -> list[Declared]:
        return [test for test in self.declared if fits(pattern, test.name, test.aliases)]


def fits(pattern: str, name: str, aliases: Iterable[str]) -> bool:
    return any(map(re.compile(pattern).fullmatch, (name, *aliases)))


def _varies_to(written: str, test: Declared) -> bool:
    """Whether a pattern may mean only some of the runs of a test with parameters."""
    if not test.has_variants:
        return False
    stems = re.split(r"[\[/<]| - ", written)
    stems = stems if "/" in written else stems[:1]
    named = any(fits(fnmatch.translate(stem), test.name, test.aliases) for stem in stems)
    return named or written.startswith("*")
