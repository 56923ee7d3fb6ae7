"""What running pytest's tests and unittest's have in common."""

from __future__ import annotations

import re
import signal
import sys
from time import monotonic, process_time
from types import ModuleType

from .answering import Answers, describe, frames, message_of, place_in, staged_name
from .importing import NotDefined, StudentModules

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

# A request leaves the rest of its tests for another after so many limits of processor time, or
# this share of the limit by the clock, so that none is stopped for the time that others took.
_SHARED_LIMITS = 10
_SHARE_OF_WALL = 0.25
_TIDYING = (
    (r"<bound method (?:[\w<>]+\.)*(\w+) of [^\n]*>", r"\1"),
    (r"<(?:[\w<>]+\.)*(\w+) object at 0x\w+>", r"<\1>"),
    (r"<function (?:[\w<>]+\.)*([\w<>]+) at 0x\w+>", r"\1"),
    (r"<(?:class|module) '(?:\w+\.)*(\w+)'[^<>\n]*>", r"\1"),
    (r"(?m)^ *(?:Use -v to get|Omitting \d+ identical|comparison failed$).*", ""),
    (r"(?m)^ *(?:\.\.\.Full output truncated|Diff is \d+ characters long).*", ""),
    (r"(?m)^ \+ +(where|and) +", r"    \1 "),
    (r"(?m)^ +(?:where|and) (\S+) = (?:\S+\.)?\1$", ""),
    (r"(?m)^assert ", "With the values filled in: "),
    (r"^DID NOT RAISE (.*)|^(\w+) not raised.*", r"It should raise \1\2, and raised nothing."),
)


class Reporter:
    """Answers one request."""

    def __init__(self, settings: dict[str, Any], own: StudentModules, answers: Answers) -> None:
        self._file = settings["file"]
        self._seconds = settings["seconds"]
        self._wall_seconds = settings["wall_seconds"]
        self._own = own
        self._answers = answers

    def chosen(self, request: list[Any], names: Sequence[str]) -> list[int]:
        """The positions of the tests to run."""
        verb, subject = request
        if verb == "run":
            return [index for index, name in enumerate(names) if name == subject]
        known = [[name, *_aliases(name)] for name in names]
        fits = re.compile(subject).fullmatch
        chosen = [index for index, every in enumerate(known) if any(map(fits, every))]
        for name, *aliases in [known[index] for index in chosen] or known:
            self._answers.say("test", name, aliases)
        self._answers.say("listed")
        return chosen

    def in_time(self, positions: Sequence[int]) -> Iterator[int]:
        last = process_time() + _SHARED_LIMITS * self._seconds
        latest = monotonic() + _SHARE_OF_WALL * self._wall_seconds
        for position in positions:
            if process_time() > last or monotonic() > latest:
                return
            signal.setitimer(signal.ITIMER_PROF, self._seconds)
            yield position

    def start(self, name: str) -> None:
        self._answers.say("start", name)

    def tell(self, name: str, status: str, explanation: str = "") -> None:
        self._answers.say("result", name, status, "", explanation, 0, "")

    def failed(self, name: str, error: BaseException, is_assertion: bool, about: str = "") -> None:
        if getattr(error, "errno", 0) == 27:
            signal.raise_signal(signal.SIGXFSZ)
        place = place_in(self._own.own, error)
        if isinstance(error, NotDefined):
            said = message_of(error)
        elif is_assertion and not place:
            said = message_of(error)
            for pattern, plain in _TIDYING:
                said = re.sub(pattern, plain, said)
        else:
            said = f"{'Your code' if place else 'It'} {describe(error).rstrip('.')}."
        lines = [line for file, line in frames(error) if file == self._file]
        line = lines[-1] if lines else 0
        self._answers.say("result", name, "failed", "", f"{about}{said}", line, place)

    def is_students(self, function: Any) -> bool:
        """A test in the student's own file, which an import has brought along."""
        code = getattr(function, "__code__", None)
        return code is not None and staged_name(code.co_filename) in self._own.own


def _aliases(name: str) -> list[str]:
    path, bracket, parameters = name.partition("[")
    *scope, function = path.split("::")
    plain = [function, path, ".".join([*scope, function])]
    varied = [f"{other}{bracket}{parameters}" for other in plain]
    return [alias for alias in dict.fromkeys([*plain, *varied, *scope]) if alias != name]


def make_way(settings: dict[str, Any], own: StudentModules) -> None:
    """Set things up for importing the file of tests."""
    import unittest

    for name in settings["first"]:
        sys.modules.pop(name, None)
    # A file that ends by running its own tests is only to be read.
    vars(unittest).update(main=lambda *_, **__: None)
    sys.meta_path.append(_Gradescope())
    own.expect(settings["file"])


class _Gradescope:
    """Stands in for gradescope-utils, unless the spec offers the real one."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        from importlib.machinery import ModuleSpec

        is_ours = name.partition(".")[0] == "gradescope_utils"
        return ModuleSpec(name, self, is_package=True) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from . import gradescope

        vars(module).update({name: vars(gradescope)[name] for name in gradescope.__all__})
