"""Importing a student's modules for steps and tests, so that one slip does not cost them all."""

from __future__ import annotations

import ast
import gc
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .answering import ROOT, describe, nearest, staged_name
from .keyboard import Keyboard
from .loading import Loader, parse

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NotDefined(BaseException):
    """No test that expects an exception can take this for it."""


class Missing:
    """Stands for a name that the tests import and the student never defined."""

    def __init__(self, said: str, modules: StudentModules) -> None:
        vars(self).update(_said=said, _modules=modules)

    def _use(self, *_: Any, **__: Any) -> Any:
        if self._modules.is_loading:
            return self
        raise NotDefined(self._said)

    __call__ = __getitem__ = __add__ = __sub__ = __mul__ = __lt__ = __gt__ = _use

    def __eq__(self, other: object) -> Any:
        return self._use() is other

    def __hash__(self) -> int:
        return id(self)

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self._use()

    def __mro_entries__(self, bases: Any) -> tuple[type, ...]:
        return (type("Missing", (), {"__new__": self._use}),)

    def __repr__(self) -> str:
        return "<not defined>"


class StudentModules:
    """While `is_loading`, a loose statement that only tries the code out may fail or ask."""

    def __init__(self, loader: Loader, own: list[str], seconds: float) -> None:
        self.own = own
        self.is_loading = True
        self.notes: list[str] = []
        self._loader = loader
        self._seconds = seconds
        self._names = {name.removesuffix("/__init__.py").rpartition("/")[2] for name in own}
        self._wanted: dict[str, set[str]] = {}
        self._lenders: list[ModuleType] = []
        self._keyboard = sys.stdin = Keyboard(False, lambda _: os._exit(0))
        sys.meta_path.insert(0, self)

    def expect(self, tests: str) -> None:
        """Let this file of tests load, even if a name that it imports is not there."""
        statements = parse(tests).body
        for statement in statements:
            # Some files catch the error only to say it again in other words.
            if isinstance(statement, ast.Try) and statement.handlers:
                if all(isinstance(handler.body[-1], ast.Raise) for handler in statement.handlers):
                    statements += statement.body
            elif isinstance(statement, ast.ImportFrom) and statement.module:
                wanted = self._wanted.setdefault(statement.module, set())
                wanted.update(alias.name for alias in statement.names)

    def loaded(self) -> None:
        self.is_loading = False
        for module in self._lenders:
            vars(module).pop("__getattr__", None)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        last = name.rpartition(".")[2]
        if last not in self._names and f"{last}.py" not in self._names:
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and staged_name(spec.origin) in self.own):
            return None
        execute, file = self.execute, staged_name(spec.origin)

        class OwnLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                execute(module, file)

        spec.loader = OwnLoader(name, spec.origin)
        return spec

    def execute(self, module: ModuleType, file: str) -> None:
        names, path = self._loader.prepare(module, file), f"{ROOT}/{file}"
        names["__file__"] = path
        # The framework starts faster without the collector, but the student's code may need it.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        if not self.is_loading:
            exec(compile(parse(path), path, "exec", dont_inherit=True), names)
            return
        left: list[ast.stmt] = []

        def forgive(statement: ast.stmt, error: BaseException) -> None:
            is_stopped = isinstance(error, KeyboardInterrupt)
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if is_import or not (is_stopped or left or _tries_out(statement, names)):
                raise error
            if not left:
                what = "asks for input or does not end" if is_stopped else describe(error)
                self.notes.append(
                    f"Line {statement.lineno} of {self._shown(file)} runs as soon as the file is "
                    f"loaded, and {what.rstrip('.')}, so it was passed over. Put such lines under "
                    "'if __name__ == \"__main__\":'."
                )
            left.append(statement)

        self._loader.run_statements(path, names, self._seconds, self._keyboard, forgive)
        if module.__name__ in self._wanted and "__getattr__" not in names:
            names["__getattr__"] = lambda name: self._stand_in(module, file, name)
            self._lenders.append(module)

    def _shown(self, file: str) -> str:
        return "your program" if file.startswith("__") else file

    def _stand_in(self, module: ModuleType, file: str, name: str) -> Missing:
        is_submodule = file.endswith("/__init__.py") and f"{name}.py" in self._names
        if name not in self._wanted[module.__name__] or is_submodule:
            raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")
        advice = nearest(name, vars(module))
        return Missing(f"It needs '{name}', which {file} does not define.{advice}", self)


def _tries_out(statement: ast.stmt, names: dict[str, Any]) -> bool:
    """Whether it calls the file's own code, or looks at the command line."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    for node in ast.walk(statement):
        if "argv" in (getattr(node, "attr", ""), getattr(node, "id", "")):
            return True
        if isinstance(node, ast.Name) and node.id in names:
            owner = getattr(names[node.id], "__module__", None)
            if owner == names["__name__"]:
                return True
    return False


def missing_from(function: Any) -> str | None:
    """What to say, if a test mentions a name that the student never defined."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    codes = [function.__code__] if hasattr(function, "__code__") else []
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for name in code.co_names:
            if isinstance(found := function.__globals__.get(name), Missing) and _loads(code, name):
                return str(vars(found)["_said"])
    return None


def _loads(code: CodeType, name: str) -> bool:
    import dis

    return any(i.opname == "LOAD_GLOBAL" and i.argval == name for i in dis.get_instructions(code))
