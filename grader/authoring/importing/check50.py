"""check50's checks, where they are written in YAML."""

import posixpath
import re
import shlex
from typing import Any

from grader import yamlfile
from grader.authoring.importing.material import Material, language_of

_FILES = (".cs50.yml", ".cs50.yaml")
_BUILDS = re.compile(r"make|cc|gcc|g\+\+|clang(?:\+\+)?|javac")
_STARTS = re.compile(r"python[\d.]*|java")
_SHELL = set("|&;<>()")
_LINES = {"type": ["string", "array"], "items": {"type": "string"}}
_RUN = {
    "type": "object",
    "properties": {"run": {"type": "string"}, "stdin": _LINES, "stdout": _LINES},
}
_CHECKS = {"type": ["object", "string"], "additionalProperties": {"type": "array", "items": _RUN}}
_SECTION = {"type": ["object", "boolean"], "properties": {"checks": _CHECKS}}
_SCHEMA = {"type": "object", "properties": {"check50": _SECTION}}


def take(material: Material) -> None:
    path = next((name for name in _FILES if name in material.paths), None)
    if path is None:
        return
    material.used.add(path)
    data = (material.folder / path).read_bytes()
    section = yamlfile.load(data, str(material.folder / path), _SCHEMA).get("check50")
    checks = section.get("checks") if isinstance(section, dict) else None
    if not isinstance(checks, dict):
        material.losses.append("check50's checks, which are in Python. Only YAML can be read")
        return
    required = re.findall(r"""^[^#\n]*!require +["']?([^\s"',\]]+)""", material.text(path), re.M)
    words = [word for runs in checks.values() for run in runs for word in _words(run)]
    material.language = material.language or language_of([*required, *words])
    if required:
        material.keys["submit"] = list(dict.fromkeys(required))
    for title, runs in checks.items():
        wanted = [run for run in runs if not _BUILDS.fullmatch((_words(run) or ["make"])[0])]
        cases = [_case(run, material) for run in wanted]
        if not cases:
            material.losses.append(f"'{title}', as the grader builds each program itself")
        elif not all(cases):
            material.losses.append(f"'{title}', which runs more than the student's program")
        else:
            material.add_check(title, title=title, kind="io", match="exact", cases=cases)


def _words(run: dict[str, Any]) -> list[str]:
    lexer = shlex.shlex(run.get("run", ""), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        return list(lexer)
    except ValueError:
        return ["("]


def _case(run: dict[str, Any], material: Material) -> dict[str, Any] | None:
    words = _words(run)
    if any(word and set(word) <= _SHELL for word in words):
        return None
    if _STARTS.fullmatch(words[0]) and words[1:] and not words[1].startswith("-"):
        arguments = words[2:]
    elif words[0].startswith("./"):
        arguments = words[1:]
    else:
        return None
    # check50 looks for the text anywhere in the output, as a dialogue does.
    step = {
        key: _text(run[own]) for key, own in (("type", "stdin"), ("see", "stdout")) if own in run
    }
    files = [name for name in arguments if name in material.paths and not language_of([name])]
    case = {
        "args": arguments,
        "files": {posixpath.normpath(name): {"path": material.copy(name)} for name in files},
        "dialogue": [{**step, "then": "ends"}],
    }
    status = {} if run.get("exit") is None else {"exit_status": run["exit"]}
    return {key: value for key, value in case.items() if value} | status


def _text(lines: str | list[str]) -> str:
    return lines if isinstance(lines, str) else "\n".join(lines)
