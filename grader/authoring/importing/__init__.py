"""`grader new --from-tests`: a spec from the tests that a teacher already has."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from grader.authoring import scaffold
from grader.authoring.importing import check50, kattis, pairs, unit_tests
from grader.authoring.importing.material import Material, language_of
from grader.checks.inline import inline
from grader.errors import InputError
from grader.intake import read_submission
from grader.languages import DEFAULT_LANGUAGE, LANGUAGES
from grader.model import SourceFile
from grader.spec import load_assignment
from grader.text import listed, one_line, plural

_FILES_NAMED = 12


def from_tests(
    name: str, folder: Path, language: str | None, solution: Path | None
) -> scaffold.Draft:
    spec, material = scaffold.claim(name), Material.read(name, folder)
    files = read_submission(solution).files if solution else ()
    material.language = language or language_of(file.path for file in files)
    for reader in (kattis, check50, unit_tests, pairs):
        if not material.checks or (reader is pairs and "problem.yaml" not in material.used):
            reader.take(material)
    if not material.checks:
        found = "".join(f" Not carried over: {loss}." for loss in material.losses)
        raise InputError(
            f"{one_line(str(folder))} holds no pairs of .in and .out files, Kattis package, "
            f"unit tests or check50 checks in YAML.{found}"
        )
    if files:
        _take_solution(material, files)
    elif "solution" in material.keys:
        material.remarks.append(
            f"The model solution was taken from {listed(material.solution)}. If that is only a "
            f"starter, put yours in reference/{name}/solution."
        )
    else:
        material.remarks.append("There is no model solution. Add 'solution' before you verify.")
    if material.language is None:
        title = LANGUAGES[DEFAULT_LANGUAGE].title
        material.remarks.append(f"Nothing tells the language, so it is {title}. See 'language'.")
    text = "".join(f"{line}\n" for line in _spec_lines(material))
    scaffold.write({**material.copies, spec: text.encode()})
    try:
        load_assignment(spec)
    except InputError as error:
        material.remarks.append(f"The spec needs mending: {error}")
    summary = f"{spec}, with {plural(len(material.checks), 'check')}."
    return scaffold.Draft(spec, summary, [*material.remarks, *_not_carried(material)])


def _take_solution(material: Material, files: Sequence[SourceFile]) -> None:
    """A file takes the name that students must use, if it alone could be that file."""
    home = Path("reference", material.name, "solution")
    data = {Path(file.path): file.data for file in files}
    required = [Path(name) for name in material.keys.get("submit", ())]
    for wanted in required:
        alike = [path for path in data if path.suffix == wanted.suffix]
        if len(alike) == 1 and Path(alike[0].name) not in required:
            data[wanted] = data.pop(alike[0])
    material.copies = {p: d for p, d in material.copies.items() if not p.is_relative_to(home)}
    material.copies |= {home / path: own for path, own in data.items()}
    material.keys["solution"] = f"../{home.as_posix()}"


def _spec_lines(material: Material) -> Iterator[str]:
    yield "# yaml-language-server: $schema=spec.schema.json"
    yield from ("format: 1", f"name: {material.name}")
    keys = {
        "title": scaffold.title_of(material.name),
        "language": material.language or DEFAULT_LANGUAGE,
    }
    yield from (f"{key}: {_value(value)}" for key, value in (keys | material.keys).items())
    yield from ("", "checks:")
    for check in material.checks:
        for number, (key, value) in enumerate(check.items()):
            start = "    " if number else "  - "
            if key == "cases":
                yield from (f"{start}{key}:", *(f"      - {inline(case)}" for case in value))
            else:
                yield f"{start}{key}: {_value(value)}"


def _value(value: Any) -> str:
    is_word = isinstance(value, str) and value.replace("-", "").isalnum() and value.isascii()
    return value if is_word else inline(value)


def _not_carried(material: Material) -> list[str]:
    left = [path for path in material.paths if path not in material.used]
    # A folder of which nothing was taken is named once.
    taken = {path.partition("/")[0] for path in material.used}
    tops = (path.partition("/") for path in left)
    names = list(
        dict.fromkeys(top + slash + (rest if top in taken else "") for top, slash, rest in tops)
    )
    if len(names) > _FILES_NAMED:
        names[_FILES_NAMED:] = [f"{len(names) - _FILES_NAMED} more"]
    losses = [*dict.fromkeys(material.losses), *([listed(names)] if names else [])]
    return [f"Not carried over: {loss}." for loss in losses]
