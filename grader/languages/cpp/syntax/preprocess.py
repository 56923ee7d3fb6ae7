"""C and C++ as the compiler sees it: no comments or dead branches, and macros expanded.

Every line keeps its number, and each file stays apart from those that include it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.languages.cpp import CPP
from grader.languages.cpp.syntax.macros import STRING, Macros

_PREDEFINED = ("__linux__ 1", "__unix__ 1", "__GNUC__ 12", "__STDC__ 1", "RAND_MAX 2147483647")
_VERSION = {"cpp": "__cplusplus 201703L", "c": "__STDC_VERSION__ 201710L"}
_COMMENT_OR_LITERAL = re.compile(
    r"(?P<comment>//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z))"
    r'|(?P<raw>\b(?:u8|[uUL])?R"(?P<mark>[^\s()\\]{0,16})\(.*?(?:\)(?P=mark)"|\Z))'
    rf"|\b\d[\w']*|{STRING}",
    re.S,
)
_DIRECTIVE = re.compile(r"^[ \t\ufeff]*#[ \t]*(\w*)((?:\\\n|.)*)", re.M)
_INCLUDED = re.compile(r'"([^"]+)"|<([^>]+)>')


@dataclass(frozen=True)
class Include:
    name: str
    line: int
    # The student's own file that this names, if it names one.
    path: str | None


@dataclass
class Preprocessed:
    text: str = ""
    includes: list[Include] = field(default_factory=list)


def is_header(path: str) -> bool:
    return path.lower().endswith(CPP.header_suffixes)


def preprocess(sources: Mapping[str, str], language: str) -> dict[str, Preprocessed]:
    """Read each file under the macros of the first translation unit to reach it."""
    files: dict[str, Preprocessed] = {}
    for root in sorted(sources, key=is_header):
        if root in files:
            continue
        macros = Macros()
        for definition in (*_PREDEFINED, _VERSION[language]):
            macros.define(definition)
        entered = set()
        readers = [iter([root])]
        while readers:
            path = next(readers[-1], None)
            if path is None:
                readers.pop()
            elif path not in entered:
                entered.add(path)
                result = Preprocessed()
                files.setdefault(path, result)
                readers.append(_read(path, sources, macros, result))
    return {path: files[path] for path in sources}


def _read(
    path: str, sources: Mapping[str, str], macros: Macros, result: Preprocessed
) -> Iterator[str]:
    """Fill in `result`, pausing at each of the student's files that must be read first."""
    text = _COMMENT_OR_LITERAL.sub(_without_comment, sources[path])
    branches = _Branches(macros)
    pieces = []
    position, line = 0, 1
    for directive in (*_DIRECTIVE.finditer(text), None):
        code = text[position : directive.start() if directive else len(text)]
        pieces.append(macros.expand(code) if branches.live else _line_ends(code))
        if directive is None:
            break
        line += code.count("\n")
        word, rest = directive[1], directive[2].replace("\\\n", " ").strip()
        branches.follow(word, rest)
        if branches.live and word == "define":
            macros.define(rest)
        elif branches.live and word == "undef":
            macros.undefine(rest)
        elif branches.live and word == "include" and (named := _INCLUDED.match(rest)):
            name = (named[1] or named[2]).strip().replace("\\", "/")
            own = _own_file(name, path, sources)
            result.includes.append(Include(name, line, own))
            if own:
                yield own
        pieces.append(_line_ends(directive[0]))
        line += len(pieces[-1])
        position = directive.end()
    result.text = "".join(pieces)


class _Branches:
    """The open `#if`s. Each is "live", "waiting" for a true branch, or "finished"."""

    def __init__(self, macros: Macros) -> None:
        self._macros = macros
        self._states = ["live"]

    @property
    def live(self) -> bool:
        return self._states[-1] == "live"

    def follow(self, word: str, condition: str) -> None:
        if word in ("if", "ifdef", "ifndef"):
            self._states.append(self._test(word, condition) if self.live else "finished")
        elif len(self._states) > 1 and word == "endif":
            self._states.pop()
        elif len(self._states) > 1 and word in ("else", "elif", "elifdef", "elifndef"):
            waiting = self._states[-1] == "waiting"
            self._states[-1] = self._test(word, condition) if waiting else "finished"

    def _test(self, word: str, condition: str) -> str:
        if word.endswith("def"):
            condition = f"{'!' if word.endswith('ndef') else ''}defined {condition}"
        return "live" if word == "else" or self._macros.holds(condition) else "waiting"


def _without_comment(found: re.Match[str]) -> str:
    if found["comment"]:
        return " " + _line_ends(found[0])
    return '""' + _line_ends(found[0]) if found["raw"] else found[0]


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")


def _own_file(name: str, includer: str, sources: Mapping[str, str]) -> str | None:
    """Find an included file as loosely as Windows does, preferring the includer's folder."""
    wanted = PurePosixPath(name).name.lower()
    found = [path for path in sources if path.rpartition("/")[2].lower() == wanted]
    beside = str(PurePosixPath(includer).parent / name)
    return beside if beside in found else next(iter(found), None)
