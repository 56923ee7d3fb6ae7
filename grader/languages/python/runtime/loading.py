"""Running a student's file as a program, or for the sake of its definitions."""

from __future__ import annotations

import ast
import builtins
import io
import os
import signal
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import FrameType, ModuleType

from .keyboard import Keyboard

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

PRELUDE = ".grader/prelude.py"
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# How soon a statement that goes on hanging is interrupted again.
_AGAIN_SECONDS = 0.01


def parse(file: str) -> ast.Module:
    with io.open_code(os.path.abspath(file)) as source:  # noqa: PTH100 - pathlib is slow to import
        return ast.parse(source.read().decode(), file)


class Loader:
    """`students` are the staged names of the student's first file, which gets any prelude."""

    def __init__(self, students: list[str], has_prelude: bool) -> None:
        self._students = students
        # Read before any of the student's code has run, which could change the folder.
        self._prelude = compile(parse(PRELUDE), PRELUDE, "exec", 0, True) if has_prelude else None
        self.missing_module: BaseException | None = None
        if has_prelude:
            sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        file = f"{name.replace('.', '/')}.py"
        prepare = self.prepare

        class WithPrelude(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                prepare(module, file)
                super().exec_module(module)

        return ModuleSpec(name, WithPrelude(name, file)) if file in self._students else None

    def prepare(self, module: ModuleType, file: str) -> dict[str, Any]:
        names = vars(module)
        names.update(__file__=file, __builtins__=builtins)
        if self._prelude and file in self._students:
            exec(self._prelude, names)
        return names

    def run_program(self, file: str) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        exec(compile(parse(file), file, "exec", dont_inherit=True), self.prepare(module, file))

    def definitions(self, file: str, seconds: float, keyboard: Keyboard) -> dict[str, Any]:
        """Run a file for its functions, leaving any loose statement that fails, reads or hangs."""
        module = sys.modules["submission"] = ModuleType("submission")
        names = self.prepare(module, file)

        def leave(statement: ast.stmt, error: BaseException) -> None:
            if isinstance(error, ModuleNotFoundError):
                self.missing_module = self.missing_module or error

        self.run_statements(file, names, seconds, keyboard, leave, digs=True)
        return names

    def run_statements(
        self,
        file: str,
        names: dict[str, Any],
        seconds: float,
        keyboard: Keyboard,
        on_error: Callable[[ast.stmt, BaseException], None],
        digs: bool = False,
    ) -> None:
        """A statement that reads or hangs is stopped with KeyboardInterrupt.

        If it `digs`, functions are defined even where an `if` or a loop would pass them by.
        """

        def give_up(number: int = 0, frame: FrameType | None = None) -> NoReturn:
            def again(*_: Any) -> NoReturn:
                raise KeyboardInterrupt(number)

            # A bare `except` would swallow this, so it is raised again at the handler's first line.
            frame = frame or sys._getframe()
            while frame:
                if frame.f_globals is names:
                    frame.f_trace = again
                frame = frame.f_back
            sys.settrace(lambda *_: None)
            again()

        flags, tree = 0, parse(file)
        functions: dict[str, Any] = {}
        usual, refusal = signal.signal(signal.SIGPROF, give_up), keyboard.refuse
        keyboard.refuse = give_up
        pending = tree.body[::-1]
        try:
            while pending:
                statement = pending.pop()
                error = _run(statement, file, flags, names, seconds)
                if isinstance(error, KeyboardInterrupt) and error.args == (signal.SIGPROF,):
                    seconds = max(seconds / 4, 0.02)
                if error:
                    on_error(statement, error)
                if digs or error:
                    pending += [d for d in _defined_within(statement) if d.name not in names]
                if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                    flags |= getattr(names.get("annotations"), "compiler_flag", 0)
                if isinstance(statement, ast.FunctionDef) and callable(names.get(statement.name)):
                    functions[statement.name] = names[statement.name]
                # Trying a function out as `total = total(prices)` must not lose it.
                names.update({n: f for n, f in functions.items() if not callable(names.get(n))})
        finally:
            signal.signal(signal.SIGPROF, usual)
            keyboard.refuse = refusal
        # Run alone, every loose string was taken for the docstring.
        names["__doc__"] = ast.get_docstring(tree, clean=False)


def _run(
    statement: ast.stmt, file: str, flags: int, names: dict[str, Any], seconds: float
) -> BaseException | None:
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds, _AGAIN_SECONDS)
            exec(compile(ast.Module([statement], []), file, "exec", flags, True), names)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            sys.settrace(None)
    except BaseException as error:
        signal.setitimer(signal.ITIMER_PROF, 0)
        return error
    return None


def _defined_within(node: ast.AST) -> list[Any]:
    """The functions and classes inside an `if`, a `try` or a loop, last first."""
    if isinstance(node, _SCOPES):
        return []
    parts = [p for p in ast.iter_child_nodes(node) if isinstance(p, (ast.stmt, ast.excepthandler))]
    found = ([part] if isinstance(part, _SCOPES) else _defined_within(part) for part in parts[::-1])
    return [definition for inner in found for definition in inner]
