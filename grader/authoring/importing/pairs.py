"""Folders of .in files, each with a .out or a .ans."""

import posixpath
from collections.abc import Iterable
from typing import Any

from grader.authoring.importing.material import Material, language_of

_SECRET = {"secret", "hidden", "private"}


def take(material: Material) -> None:
    counts = copy_pairs(material, material.paths)
    for folder, count in counts.items():
        hidden = bool(_SECRET.intersection(folder.lower().split("/")))
        add_check(material, folder, count, hidden=hidden, match="exact")
    if counts:
        material.remarks.append(
            "Output must match exactly, as for diff. To forgive prompts, spacing and capitals, "
            "remove 'match: exact'."
        )
        programs = [path for path in material.paths if language_of([path])]
        if len(programs) == 1 and programs[0] not in material.used:
            material.take_solution(programs)


def copy_pairs(material: Material, paths: Iterable[str]) -> dict[str, int]:
    """How many pairs each folder has."""
    counts: dict[str, int] = {}
    known = set(material.paths)
    for path in (path for path in paths if path.endswith(".in")):
        answers = known & {path.removesuffix(".in") + suffix for suffix in (".out", ".ans")}
        if answers:
            material.copy(path)
            material.copy(max(answers))
            counts[posixpath.dirname(path)] = counts.get(posixpath.dirname(path), 0) + 1
    return counts


def add_check(material: Material, folder: str, count: int, *, hidden: bool, **keys: Any) -> None:
    name = folder.removeprefix("data/")
    material.add_check(
        name or "output",
        title=f"The output is right ({name})" if name else "The output is right",
        kind="io",
        points=count,
        partial_credit=1,
        hidden=hidden or None,
        **keys,
        fixtures=posixpath.join("../fixtures", material.name, folder, "*.in"),
    )
