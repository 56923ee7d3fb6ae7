"""Choosing the files to grade from all that was handed in.

A program is a file with `main` (in Python, one that no other imports), with the files it includes
and the other sources that it needs. Of several, the one to grade is that whose name matches the
spec's `files`, then that which holds most of the assignment's landmarks, then that which has
written most of them as functions, and then one that is neither a spare copy nor a test of another.
"""

import fnmatch
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.model import SourceFile
from grader.syntax import defined_functions
from grader.text import decode, listed, one_line
from grader.toolchains import LANGUAGES
from grader.toolchains.source_text import (
    MAIN,
    code_only,
    includes,
    resolve_include,
    without_comments,
)

MAX_SOURCE_KB = 1024
MAX_SOURCES = 200
_LOOKS_LIKE = {
    "native": re.compile(r"^[ \t]*#[ \t]*include\b|^[ \t]*(?:int|void) +\w+ *\(.*\)\s*\{", re.M),
    "python": re.compile(r"^(?:def \w+\(|import \w+|print\()", re.MULTILINE),
}
# Source code under a name that is wrong for the language, but not for a document.
_PLAIN_SUFFIXES = {"native": ("", ".txt", ".c", ".cpp", ".h"), "python": ("", ".txt")}
_DEFINITION = re.compile(r"^[\w:<>&* \t]*?([\w:~]+)\s*\([^;{}]*\)[^;{}]*\{", re.MULTILINE)
_WHOLE_FILE = re.compile(r"#|\boperator\b|\)\s*\{[^{}]*\breturn\b")
_SPARE = re.compile(r"(?<![a-z])(?:old|backup|bak|copy|tempCodeRunnerFile)(?![a-z])", re.IGNORECASE)
_TEST = re.compile(r"(?<![a-z])test|Test")
_NOT_NAMES = {"if", "for", "while", "switch", "catch"}


@dataclass(frozen=True)
class Selection:
    # The program's own file comes first. Empty if there is nothing to grade.
    sources: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    problem: str | None = None


def select(
    files: Sequence[SourceFile], language: str, preferred: Sequence[str], landmarks: Sequence[str]
) -> Selection:
    found = _source_files(files, language)
    large = [file.path for file in found if len(file.data) > MAX_SOURCE_KB * 1024]
    if large:
        return Selection(problem=f"{one_line(large[0])} is over the limit of {MAX_SOURCE_KB} KB.")
    if len(found) > MAX_SOURCES:
        return Selection(problem=f"There are more than {MAX_SOURCES} source files.")
    decoded = {file.path: decode(file.data) for file in found}
    texts = {path: text for path, (text, _) in decoded.items() if text.strip() and _is_text(text)}
    if not texts:
        return Selection(problem=_nothing_to_grade(files, decoded, language))
    programs = (
        _python_programs(texts) if language == "python" else _native_programs(texts, language)
    )
    # Copies of one program are no dilemma.
    distinct = {tuple(texts[path] for path in paths): paths for paths in reversed(programs)}
    programs = sorted(distinct.values())

    def merit(paths: list[str]) -> tuple[bool, int, int, bool]:
        name = PurePosixPath(paths[0]).name.lower()
        sources = {path: texts[path] for path in paths}
        named = any(fnmatch.fnmatch(name, pattern.lower()) for pattern in preferred)
        functions = (f for text in sources.values() for f in defined_functions(text, language))
        written = {function.name for function in functions if function.does_work} & {*landmarks}
        shares = any(path in other for other in programs if other != paths for path in paths[1:])
        spare = _SPARE.search(paths[0]) or (shares and _TEST.search(paths[0]))
        return named, _landmarks_in(sources, landmarks, language), len(written), not spare

    merits = [merit(paths) for paths in programs] if len(programs) > 1 else [(True, 0, 0, True)]
    best = [paths for paths, earned in zip(programs, merits, strict=True) if earned == max(merits)]
    if len(best) > 1:
        tied = listed(one_line(paths[0]) for paths in best)
        return Selection(
            problem=f"There are several programs, and no telling which to grade: {tied}. "
            "Name the one that you mean, or remove the others."
        )
    notes = [
        f"{one_line(path)} was saved as {decoded[path][1]}, which is fine."
        for path in best[0]
        if decoded[path][1] != "UTF-8"
    ]
    others = listed(one_line(paths[0]) for paths in programs if paths is not best[0])
    choice = [f"{one_line(best[0][0])} was graded as the best match, and not {others}."] * bool(
        others
    )
    return Selection({path: texts[path] for path in best[0]}, (*notes, *choice), tuple(choice))


def _suffix(path: str) -> str:
    name = PurePosixPath(path).name.lower().strip()
    return PurePosixPath(name.removesuffix(".txt")).suffix or PurePosixPath(name).suffix


def _is_text(text: str) -> bool:
    return "\0" not in text.rstrip("\0") and not text.startswith(("%PDF", "{\\rtf"))


def _source_files(files: Sequence[SourceFile], language: str) -> list[SourceFile]:
    facts = LANGUAGES[language]
    ordered = sorted(files, key=lambda file: file.path)
    found = [file for file in ordered if _suffix(file.path) in facts.suffixes]
    found = found or [
        file
        for file in ordered
        if (len(files) == 1 or _suffix(file.path) in _PLAIN_SUFFIXES[facts.module])
        and not _is_document(file.path, language)
        and _LOOKS_LIKE[facts.module].search(decode(file.data[: MAX_SOURCE_KB * 1024])[0])
    ]
    headers = [f for f in ordered if _suffix(f.path) in facts.header_suffixes and f not in found]
    return found + headers if found else []


def _is_document(path: str, language: str) -> bool:
    foreign = (".cpp", ".c", ".java") if language == "python" else (".py", ".java", ".cs")
    return _suffix(path) in (".pdf", ".rtf", ".html", ".htm", ".md", ".doc", ".docx", *foreign)


def _nothing_to_grade(
    files: Sequence[SourceFile], decoded: Mapping[str, tuple[str, str]], language: str
) -> str:
    title = LANGUAGES[language].title
    for path, (text, _) in decoded.items():
        fault = "is not plain text" if text.strip() else "is empty"
        return f"{one_line(path)} {fault}, so there is no {title} program to grade."
    names = [one_line(file.path) for file in files]
    shown = names[:5] + [f"{len(names) - 5} more"] * (len(names) > 5)
    there = f"only {listed(shown)}" if names else "nor any other file"
    return f"There is no {title} source file ({LANGUAGES[language].suffixes[0]}), {there}."


def _landmarks_in(sources: Mapping[str, str], landmarks: Sequence[str], language: str) -> int:
    text = "\n".join(sources.values())
    code = re.sub(r"#.*", "", text) if language == "python" else without_comments(text)
    words = set(re.findall(r"\w+", re.sub(r"\\[nt]", " ", code).lower()))
    return sum(landmark.lower() in words for landmark in set(landmarks))


def _native_programs(texts: Mapping[str, str], language: str) -> list[list[str]]:
    if len(texts) == 1:
        return [list(texts)]
    headers = LANGUAGES[language].header_suffixes
    direct = {
        path: [
            own for i in includes(text) if (own := resolve_include(i, path, texts)) and own != path
        ]
        for path, text in texts.items()
    }
    included = {path for paths in direct.values() for path in paths}
    units = [p for p in texts if p not in included and _suffix(p) not in headers] or list(texts)
    code = {path: code_only(text) for path, text in texts.items()}
    defined = {path: set(_DEFINITION.findall(code[path])) - _NOT_NAMES for path in texts}
    mains = [path for path in units if MAIN.search(code[path])]
    # A test may include the whole program, with its `main` renamed.
    mains += [own for path in mains for own in direct[path] if MAIN.search(code[own])]
    shares_variables = any(re.search(r"\bextern\b", text) for text in code.values())
    programs = []
    for root in mains or units:
        paths = _reachable([root], direct)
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
                paths = _reachable([*paths, helper], direct)
        programs.append(paths)
    whole = {frozenset(paths): paths for paths in reversed(programs)}
    return sorted(whole.values())


def _repeats(own: set[str], others: set[str], code: str) -> bool:
    shared = {name for name in own & others if not re.search(rf"static\b.*\b{name}\b", code)}
    return len(shared) * 2 > len(own)


def _distance(path: str, other: str) -> int:
    return len(set(PurePosixPath(path).parents) ^ set(PurePosixPath(other).parents))


def _reachable(start: Sequence[str], direct: Mapping[str, Sequence[str]]) -> list[str]:
    paths = list(start)
    for path in paths:
        paths += [other for other in dict.fromkeys(direct[path]) if other not in paths]
    return paths


def _python_programs(texts: Mapping[str, str]) -> list[list[str]]:
    def imports(importer: str) -> list[str]:
        lines = re.findall(r"^[ \t]*(?:import|from)[ \t]+(.*)", texts[importer], re.MULTILINE)
        words = set(re.findall(r"\w+", " ".join(lines)))
        return [path for path in texts if path != importer and _module_name(path) in words]

    # A student's own tests import the program, but are not it.
    tests = [p for p in texts if re.match(r"test_|conftest\.|.*_test\.", PurePosixPath(p).name)]
    direct = {path: imports(path) for path in texts}
    candidates = [path for path in texts if path not in tests] or tests
    imported = {path for importer in candidates for path in direct[importer]}
    roots = [path for path in candidates if path not in imported] or candidates
    return [_reachable([root], direct) for root in roots]


def _module_name(path: str) -> str:
    place = PurePosixPath(path)
    return place.parent.name if place.name == "__init__.py" else place.name.partition(".")[0]
