"""Which files make a C or C++ program: one with `main`, what it includes, and what it needs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from grader.languages.cpp.source_text import (
    MAIN,
    code_only,
    defined_names,
    includes,
    resolve_include,
    without_comments,
)
from grader.languages.parts import Programs, Reading
from grader.languages.paths import distance, reachable, suffix_of
from grader.model import SourceFile

_WHOLE_FILE = re.compile(r"#|\boperator\b|\)\s*\{[^{}]{0,2000}\breturn\b")
# The second byte of some Asian characters is a backslash. Misread, it would join two lines.
_HALF_CHARACTER = re.compile(r"(?<=[^\0-\x7f])\\(?=[ \t]*\n)")


class CppPrograms(Programs):
    looks_like = re.compile(
        r"^[ \t]*#[ \t]*include\b|^[ \t]*(?:int|void) +\w+ *\(.{0,500}\)\s*\{", re.MULTILINE
    )
    plain_suffixes = ("", ".txt", ".c", ".cpp")
    uses_files = re.compile(r"open|creat\s*\(|fstream|filebuf|filesystem|mk(?:dir|stemp)")

    def read(self, file: SourceFile, encoding: str | None) -> Reading:
        reading = super().read(file, encoding)
        if reading.is_guess:
            return replace(reading, text=_HALF_CHARACTER.sub(" ", reading.text))
        return reading

    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        if len(texts) == 1:
            return [list(texts)]
        project = _Project(texts, self.language.header_suffixes)
        programs = [project.completed([root]) for root in project.mains or project.units]
        return sorted({frozenset(paths): paths for paths in reversed(programs)}.values())

    def completed(self, starts: Sequence[str], texts: Mapping[str, str]) -> list[str]:
        return _Project(texts, self.language.header_suffixes).completed(starts, only_used=True)

    def without_comments(self, text: str) -> str:
        return without_comments(text)


PART = CppPrograms


class _Project:
    def __init__(self, texts: Mapping[str, str], headers: tuple[str, ...]) -> None:
        self.direct = {
            path: [o for i in includes(text) if (o := resolve_include(i, path, texts))]
            for path, text in texts.items()
        }
        included = {own for path, owns in self.direct.items() for own in owns if own != path}
        self.units = [p for p in texts if p not in included and suffix_of(p) not in headers]
        self.units = self.units or [p for p in texts if p not in included] or list(texts)
        self.code = {path: code_only(text) for path, text in texts.items()}
        self.words = {path: set(re.findall(r"\w+", code)) for path, code in self.code.items()}
        self.defined = {path: defined_names(code) for path, code in self.code.items()}
        self.mains = [path for path in self.units if MAIN.search(self.code[path])]
        # A test may include the whole program, with its `main` renamed.
        self.mains += [o for p in self.mains for o in self.direct[p] if MAIN.search(self.code[o])]
        self.shares_variables = any("extern" in words for words in self.words.values())

    def completed(self, starts: Sequence[str], *, only_used: bool = False) -> list[str]:
        paths = reachable(starts, self.direct)
        helpers = [path for path in self.units if path not in paths and path not in self.mains]
        for helper in sorted(helpers, key=lambda path: distance(path, starts[0])):
            own = self.defined[helper]
            wanted = {name.rpartition(":")[2] for name in own}
            used = any(wanted & self.words[path] for path in paths)
            beside = distance(helper, starts[0]) == 0 or len(self.mains) <= 1
            # Such as the few selected lines that an editor saves in order to run them.
            scrap = not (own or _WHOLE_FILE.search(self.code[helper]) or self.shares_variables)
            belongs = used or (beside and not only_used and not scrap)
            if belongs and not self._is_another_version(helper, paths):
                paths = reachable([*paths, helper], self.direct)
        return paths

    def _is_another_version(self, helper: str, paths: Sequence[str]) -> bool:
        others = {name for path in paths if path in self.units for name in self.defined[path]}
        private = set(re.findall(r"\bstatic\b[^;(){}]{0,200}?(\w+)\s*\(", self.code[helper]))
        return len(self.defined[helper] & others - private) * 2 > len(self.defined[helper])
