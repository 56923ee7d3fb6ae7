"""An instructor's Python, imported from a bundle's bytes under a name made from their digest."""

import hashlib
import importlib
import importlib.machinery
import marshal
import re
import sys
import threading
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from grader import cache
from grader.errors import InputError
from grader.spec import outside_files
from grader.text import decode

_SIBLINGS = re.compile(r"^[ \t]*from[ \t]+\.(\w*)[ \t]+import[ \t]+(\([^)]*\)|.*)", re.MULTILINE)
_import_lock = threading.Lock()


@dataclass(frozen=True)
class BundledPlugin:
    name: str
    # Covers the source, and the files that it is known to open.
    digest: str
    source_digest: str
    # The path and text of this module and of those beside it that it imports, by module name.
    sources: Mapping[str, tuple[str, str]] = field(repr=False)

    @property
    def is_current(self) -> bool:
        return self.digest == _digest(self.source_digest)

    def module(self) -> ModuleType:
        package = f"_grader_plugin_{self.digest[:24]}"
        with _import_lock:
            if package not in sys.modules:
                outside_files.watch(package, self.source_digest)
                sys.meta_path.append(_Importer(package, self.sources))
                sys.modules[package] = ModuleType(package)
                sys.modules[package].__path__ = []
        try:
            return importlib.import_module(f"{package}.{self.name}")
        except Exception as error:
            raise InputError(self._describe(error)) from None

    def _describe(self, error: Exception) -> str:
        paths = {path for path, _ in self.sources.values()}
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in paths]
        if isinstance(error, SyntaxError):
            return f"{error.filename}:{error.lineno}: {error.msg}."
        place = (
            f"{frames[-1].filename}:{frames[-1].lineno}" if frames else self.sources[self.name][0]
        )
        return f"{place}: {type(error).__name__}: {error}"


def collect(
    path: str, read: Callable[[str], bytes], exists: Callable[[str], bool]
) -> BundledPlugin:
    """Read a module, and every module beside it that is reached by `from . import`."""
    folder, slash, file = path.rpartition("/")
    first = re.sub(r"\W", "_", file.removesuffix(".py"))
    sources: dict[str, tuple[str, str]] = {}
    pending = [(first, path)]
    while pending:
        name, place = pending.pop()
        if name in sources:
            continue
        sources[name] = place, decode(read(place))[0]
        for module, imported in _SIBLINGS.findall(sources[name][1]):
            for sibling in [module] if module else re.findall(r"\w+", imported):
                if exists(f"{folder}{slash}{sibling}.py"):
                    pending.append((sibling, f"{folder}{slash}{sibling}.py"))
    texts = sorted((name, text) for name, (_, text) in sources.items())
    source_digest = hashlib.sha256(repr(texts).encode()).hexdigest()
    return BundledPlugin(first, _digest(source_digest), source_digest, sources)


def _digest(source_digest: str) -> str:
    state = source_digest, outside_files.state(source_digest)
    return hashlib.sha256(repr(state).encode(errors="replace")).hexdigest()


class _Importer:
    """A finder and a loader. Their base classes would take longer to import than the plugin."""

    def __init__(self, package: str, sources: Mapping[str, tuple[str, str]]) -> None:
        self._sources = {f"{package}.{name}": source for name, source in sources.items()}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        loader: Any = self
        is_ours = fullname in self._sources
        return importlib.machinery.ModuleSpec(fullname, loader) if is_ours else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path, text = self._sources[module.__name__]
        key = cache.key("bytecode", sys.version, path, text)
        code = cache.remember(key, lambda: marshal.dumps(compile(text, path, "exec")))
        exec(marshal.loads(code), vars(module))
