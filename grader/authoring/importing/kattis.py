"""A problem package, as Kattis and the ICPC tools read it."""

import itertools
import posixpath
from typing import Any

from grader import yamlfile
from grader.authoring.importing import pairs
from grader.authoring.importing.material import Material, language_of

_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}
_ASPECTS = {"case_sensitive": "capitals", "space_change_sensitive": "spacing"}
_FLAG_KEYS = ("validator_flags", "output_validator_flags", "output_validator_args")


def take(material: Material) -> None:
    if "problem.yaml" not in material.paths:
        return
    problem = _settings(material, "problem.yaml")
    name = problem.get("name")
    if title := name.get("en") if isinstance(name, dict) else name:
        material.keys["title"] = str(title)
    _take_limits(material, problem.get("limits") or {})
    data = [path for path in material.paths if path.startswith("data/")]
    for folder, count in pairs.copy_pairs(material, data).items():
        matching = _matching(_flags(material, problem, folder))
        pairs.add_check(material, folder, count, hidden="/sample" not in folder, **matching)
    if any(path.startswith("output_validator") for path in material.paths):
        material.losses.append(
            "the output validator. Only the very answers pass until you write it as a 'checker'"
        )
    if "interactive" in f"{problem.get('validation')} {problem.get('type')}":
        material.losses.append("the interaction. Write it as a 'dialogue'")
    material.remarks.append("Unlike Kattis, the grader wants the same line breaks as the answers.")
    accepted = [p for p in material.paths if posixpath.dirname(p) == "submissions/accepted"]
    known = [(path, language) for path in accepted if (language := language_of([path]))]
    usable = [path for path, language in known if material.language in (None, language)]
    if usable:
        material.take_solution(usable[:1])


def _settings(material: Material, path: str) -> dict[str, Any]:
    material.used.add(path)
    lines = (line.partition("#")[0].strip() for line in material.text(path).split("\n"))
    if not any(lines):
        return {}
    data, shown = (material.folder / path).read_bytes(), str(material.folder / path)
    settings: dict[str, Any] = yamlfile.load(data, shown, {"type": "object"}).value
    return settings


def _take_limits(material: Material, given: dict[str, Any]) -> None:
    seconds = given.get("time_limit")
    if ".timelimit" in material.paths:
        material.used.add(".timelimit")
        seconds = _number(material.text(".timelimit"))
    megabytes = given.get("output")
    limits = {
        "cpu_seconds": seconds,
        "memory_mb": given.get("memory"),
        "output_kb": megabytes and min(megabytes, 16) * 1024,
    }
    if any(limits.values()):
        material.keys["limits"] = {key: value for key, value in limits.items() if value}


def _flags(material: Material, problem: dict[str, Any], folder: str) -> list[str]:
    """The problem's own, and then those of each group down to this one."""
    parts = folder.split("/")
    groups = ("/".join(parts[:depth]) for depth in range(1, len(parts) + 1))
    files = (f"{group}/{name}.yaml" for group in groups for name in ("testdata", "test_group"))
    owners = [problem, *(_settings(material, file) for file in files if file in material.paths)]
    written = (owner.get(key) or [] for owner in owners for key in _FLAG_KEYS)
    return [
        str(w) for words in written for w in (words.split() if isinstance(words, str) else words)
    ]


def _matching(flags: list[str]) -> dict[str, Any]:
    tolerance = {
        kind: value
        for flag, following in itertools.pairwise(flags)
        for kind in _TOLERANCES.get(flag, ())
        if (value := _number(following)) is not None
    }
    compare = ["punctuation", *(aspect for flag, aspect in _ASPECTS.items() if flag in flags)]
    return {"compare": compare, "prompts": "compare", "tolerance": tolerance or None}


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
