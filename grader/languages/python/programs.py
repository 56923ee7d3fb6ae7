"""Which files make a Python program: one that can be run, and those that it imports."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from grader.languages.parts import Programs, Reading
from grader.languages.paths import is_named_as_test, reachable, suffix_of
from grader.languages.python.notebooks import code_of
from grader.model import SourceFile
from grader.text import is_encoding

_NOTEBOOK = ".ipynb"
_CODING = re.compile(rb"(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)")
_LONG_STRING = r"""(?P<mark>"{3}|'{3})(?:\\.|[^\\])*?(?:(?P=mark)|\Z)"""
_STRING = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_NOT_CODE = re.compile(rf"#[^\n]*|{_LONG_STRING}|{_STRING}", re.DOTALL)
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]*\)|[^\n;]*)", re.MULTILINE
)
_RUNS = re.compile(r"^(?:if +__name__\b|(?:for|while) |[\w.]+\()|^\w.*\binput\(", re.MULTILINE)


class PythonPrograms(Programs):
    looks_like = re.compile(r"^(?:def \w+\(|import \w+|print\()", re.MULTILINE)
    uses_files = re.compile(
        r"open|\b(?:os|pathlib|shutil|tempfile|shelve|sqlite3|dbm|logging|save\w*|to_\w+)\b"
    )
    other_suffixes = (_NOTEBOOK,)

    def read(self, file: SourceFile, encoding: str | None) -> Reading:
        if suffix_of(file.path) == _NOTEBOOK:
            return Reading(code_of(file.data))
        declared = _CODING.match(file.data[:1000])
        named = declared[1].decode() if declared else ""
        # An editor that saves in a code page leaves a line that says UTF-8 as it is.
        is_code_page = is_encoding(named) and not named.lower().startswith("utf")
        return super().read(file, named if is_code_page else encoding)

    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        direct = _imports(texts)
        # A student's own tests import the program, but are not it.
        candidates = [p for p in texts if not _is_test(p, texts[p], bool(direct[p]))] or list(texts)
        imported = {path for importer in candidates for path in direct[importer]}
        roots = [p for p in candidates if p not in imported or _RUNS.search(_bare(texts[p]))]
        return [reachable([root], direct) for root in roots or candidates]

    def completed(self, starts: Sequence[str], texts: Mapping[str, str]) -> list[str]:
        return reachable(starts, _imports(texts))

    def without_comments(self, text: str) -> str:
        def kept(found: re.Match[str]) -> str:
            start = found.start()
            alone = not text[text.rfind("\n", 0, start) + 1 : start].strip() if found["mark"] else 0
            return "\n" * found[0].count("\n") if alone or found[0][0] == "#" else found[0]

        return _NOT_CODE.sub(kept, text)


PART = PythonPrograms


def _bare(text: str) -> str:
    """The text less its comments, and with every string empty."""
    return _NOT_CODE.sub(lambda found: "" if found[0][0] == "#" else '""', text)


def imported_names(text: str) -> set[str]:
    """Every part of the name of each module that a file imports."""
    words: set[str] = set()
    for module, names in _IMPORT.findall(_bare(text)):
        words.update(re.findall(r"\w+", re.sub(r"\bas +\w+", "", names)), module.split("."))
    return words


def _imports(texts: Mapping[str, str]) -> dict[str, list[str]]:
    def of(importer: str) -> list[str]:
        words, code = imported_names(texts[importer]), _bare(texts[importer])
        # `from helpers import main` does not import main.py, though `from game import dice` may.
        modules = {w for m, names in _IMPORT.findall(code) for w in re.findall(r"\w+", m or names)}
        relative = bool(re.search(r"\bfrom +\.+ +import", code))
        return [
            path
            for path in texts
            if path != importer and module_name(path) in words
            if relative or modules & {module_name(path), PurePosixPath(path).parent.name}
        ]

    return {path: of(path) for path in texts}


def _is_test(path: str, text: str, imports_own: bool) -> bool:
    name = PurePosixPath(path).name
    if re.match(r"test_|conftest\.|.*_test\.", name):
        return True
    asserts = bool({"unittest", "pytest"} & imported_names(text))
    return imports_own and (asserts or is_named_as_test(name))


def module_name(path: str) -> str:
    place = PurePosixPath(path)
    return place.parent.name if place.name == "__init__.py" else place.name.partition(".")[0]
