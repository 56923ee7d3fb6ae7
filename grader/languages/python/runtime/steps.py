"""Runs the cases of steps checks."""

from __future__ import annotations

import ast
import builtins
import importlib
import io
import os
import sys
from types import ModuleType

from .answering import Answers, message_of, place_in
from .importing import StudentModules

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from .supervisor import Work


class Namespace(dict):  # type: ignore[type-arg]
    """Steps see the student's names as they change, and their own variables replace none."""

    def __init__(self, modules: list[ModuleType]) -> None:
        super().__init__(__name__="steps", __builtins__=builtins)
        self._modules = modules

    def __missing__(self, name: str) -> Any:
        for module in self._modules:
            if name in vars(module):
                return vars(module)[name]
        for module in self._modules:
            if name == module.__name__ and not hasattr(builtins, name):
                return module
        raise KeyError(name)


def load(settings: dict[str, Any], own: StudentModules, serve: Callable[[Work], NoReturn]) -> None:
    with io.FileIO(".grader/steps") as file:
        cases = ast.literal_eval(file.readall().decode())
    modules = _modules(settings["students"], own)

    def work(request: list[Any], answers: Answers) -> None:
        _run(cases[request[0]], Namespace(modules), own, answers)

    serve(work)


def _modules(first: list[str], own: StudentModules) -> list[ModuleType]:
    """The program's own file first. It is imported by its name, if that can be done."""
    files = [file for file in own.own if file != first[0]]
    names = [file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for file in files]
    named = {file: name for file, name in zip(files, names) if file.endswith(".py")}  # noqa: B905
    modules = []
    if not any(file in named and file.count(".") == 1 for file in first):
        modules.append(sys.modules.setdefault("submission", ModuleType("submission")))
        own.execute(modules[0], first[0])
    return modules + [importlib.import_module(n) for f, n in named.items() if f.count(".") == 1]


def _printed() -> int:
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    return os.lseek(1, 0, os.SEEK_CUR)


def _run(steps: list[Any], names: Namespace, own: StudentModules, answers: Answers) -> None:
    answers.say("started", _printed())
    for code, is_expression, gives_value, gives_text, may_raise in steps:
        try:
            value = eval(compile(code, "<step>", "eval" if is_expression else "exec"), names)
            shown = repr(value) if gives_text else None
            answers.say("value", _printed(), value if gives_value else None, shown)
        except BaseException as error:
            is_expected_exit = may_raise and isinstance(error, SystemExit)
            is_limit = isinstance(error, MemoryError) or getattr(error, "errno", 0) == 27
            if is_limit or not (isinstance(error, Exception) or is_expected_exit):
                raise
            types = [kind.__name__ for kind in type(error).__mro__[:-1]]
            answers.say("raised", _printed(), types, message_of(error), place_in(own.own, error))
            if not may_raise:
                return
