"""Languages. A new one is a module that provides a `Toolchain`, and a row in this table."""

import importlib
from dataclasses import dataclass

from grader.sandbox import Sandbox
from grader.toolchains.base import Toolchain


@dataclass(frozen=True)
class Language:
    title: str
    module: str
    suffixes: tuple[str, ...]
    header_suffixes: tuple[str, ...] = ()


_HEADERS = (".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp")
LANGUAGES = {
    "cpp": Language("C++", "native", (".cpp", ".cc", ".cxx", ".c++", ".cp"), _HEADERS),
    "c": Language("C", "native", (".c",), (".h", ".inc")),
    "python": Language("Python", "python", (".py", ".pyw")),
}


def find_toolchain(language: str, sandbox: Sandbox) -> Toolchain:
    """Raises `InternalError`, with the fix, if the language's tools are not installed."""
    module = importlib.import_module(f"grader.toolchains.{LANGUAGES[language].module}")
    toolchain: Toolchain = module.find(language, sandbox)
    return toolchain
