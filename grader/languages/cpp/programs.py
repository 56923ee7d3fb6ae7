"""Which files make a C or C++ program: one with `main`, what it includes, and what it needs."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.languages.cpp.source_text import (
    MAIN,
    code_only,
    includes,
    resolve_include,
    without_comments,
)
from grader.languages.parts import Programs
from grader.languages.paths import reachable, suffix_of

_DEFINITION = re.compile(r"^[\w:<>&* \t]*?([\w:~]+)\s*\([^;{}]*\)[^;{}]*\{", re.MULTILINE)
_WHOLE_FILE = re.compile(r"#|\boperator\b|\)\s*\{[^{}]*\breturn\b")
_NOT_NAMES = {"if", "for", "while", "switch", "catch"}


class CppPrograms(Programs):
    looks_like = re.compile(r"^[ \t]*#[ \t]*include\b|^[ \t]*(?:int|void) +\w+ *\(.*\)\s*\{", re.M)
    plain_suffixes = ("", ".txt", ".c", ".cpp", ".h")
    uses_files = re.compile(r"open|creat\s*\(|fstream|filebuf|filesystem|mk(?:dir|stemp)")

    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        return _programs(texts, self.language.header_suffixes)

    def without_comments(self, text: str) -> str:
        return without_comments(text)


PART = CppPrograms


def _programs(texts: Mapping[str, str], headers: tuple[str, ...]) -> list[list[str]]:
    if len(texts) == 1:
        return [list(texts)]
    direct = {
        path: [
            own for i in includes(text) if (own := resolve_include(i, path, texts)) and own != path
        ]
        for path, text in texts.items()
    }
    included = {path for paths in direct.values() for path in paths}
    units = [p for p in texts if p not in included and suffix_of(p) not in headers] or list(texts)
    code = {path: code_only(text) for path, text in texts.items()}
    defined = {path: set(_DEFINITION.findall(code[path])) - _NOT_NAMES for path in texts}
    mains = [path for path in units if MAIN.search(code[path])]
    # A test may include the whole program, with its `main` renamed.
    mains += [own for path in mains for own in direct[path] if MAIN.search(code[own])]
    shares_variables = any(re.search(r"\bextern\b", text) for text in code.values())
    programs = []
    for root in mains or units:
        paths = reachable([root], direct)
        helpers = [path for path in units if path != root and path not in mains]
        for helper in sorted(helpers, key=lambda path: _distance(path, root)):
            # A file that defines the same functions again is another version, not a part.
            names = {name for path in paths if path in units for name in defined[path]}
            wanted = {name.rpartition(":")[2] for name in defined[helper]}
            used = wanted & set(re.findall(r"\w+", "".join(code[path] for path in paths)))
            belongs = used or _distance(helper, root) == 0 or len(mains) <= 1
            # Such as the few selected lines that an editor saves in order to run them.
            scrap = not (defined[helper] or _WHOLE_FILE.search(code[helper]) or shares_variables)
            if belongs and not scrap and not _repeats(defined[helper], names, code[helper]):
                paths = reachable([*paths, helper], direct)
        programs.append(paths)
    whole = {frozenset(paths): paths for paths in reversed(programs)}
    return sorted(whole.values())


def _repeats(own: set[str], others: set[str], code: str) -> bool:
    shared = {name for name in own & others if not re.search(rf"static\b.*\b{name}\b", code)}
    return len(shared) * 2 > len(own)


def _distance(path: str, other: str) -> int:
    return len(set(PurePosixPath(path).parents) ^ set(PurePosixPath(other).parents))
