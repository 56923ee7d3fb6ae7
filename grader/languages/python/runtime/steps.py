"""Runs the cases of steps checks."""

from __future__ import annotations

import ast
import builtins
import importlib
import io
import os
import sys
from types import ModuleType

from .answering import Answers, describe, message_of, nearest, place_in
from .importing import StudentModules

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from .supervisor import Work


class NotLoaded(BaseException):
    """A step needs a name that may be in a file which failed to load."""


class Namespace(dict):  # type: ignore[type-arg]
    """Steps see the student's names as they change, and their own variables replace none."""

    def __init__(self, modules: list[ModuleType], failures: list[BaseException]) -> None:
        super().__init__(__name__="steps", __builtins__=builtins)
        self._modules = modules
        self._failures = failures

    def students(self) -> list[str]:
        return [name for module in self._modules for name in vars(module)]

    def __missing__(self, name: str) -> Any:
        for module in self._modules:
            if name in vars(module):
                return vars(module)[name]
        if not hasattr(builtins, name):
            for module in self._modules:
                if name == module.__name__:
                    return module
            for failure in self._failures:
                raise NotLoaded from failure
        raise KeyError(name)


def load(settings: dict[str, Any], own: StudentModules, serve: Callable[[Work], NoReturn]) -> None:
    with io.FileIO(".grader/steps") as stream:
        cases = ast.literal_eval(stream.readall().decode())
    modules, failures = [], []
    for file in settings["modules"]:
        try:
            modules.append(_import(file, own))
        except BaseException as error:
            failures.append(error)
    if not modules:
        raise failures[0]

    def work(request: list[Any], answers: Answers) -> None:
        try:
            _run(cases[request[0]], Namespace(modules, failures), own, answers)
        except NotLoaded:
            said = f"Your code {describe(failures[0]).rstrip('.')}."
            answers.say("unloadable", said, place_in(own.own, failures[0]))

    serve(work)


def _import(file: str, own: StudentModules) -> ModuleType:
    name = file.removesuffix(".py").removesuffix("/__init__")
    if file.endswith(".py") and "." not in name:
        return importlib.import_module(name.replace("/", "."))
    module = sys.modules["submission"] = ModuleType("submission")
    own.execute(module, file)
    return module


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
            said, place = message_of(error), place_in(own.own, error)
            if isinstance(error, NameError) and not place and said.count("'") == 2:
                advice = nearest(said.split("'")[1], names.students())
                said = f"{said}.{advice}" if advice else said
            answers.say("raised", _printed(), types, said, place)
            if not may_raise:
                return
