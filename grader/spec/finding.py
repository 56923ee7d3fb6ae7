"""Turning what a user typed into the path of a spec or a kit."""

import os
from pathlib import Path

from grader.errors import InputError
from grader.text import did_you_mean, listed, one_line

_SUFFIXES = (".yaml", ".yml", ".kit")


def bundled_folder() -> Path:
    """The folder that holds specs/, reference/ and fixtures/: in the package, or a checkout."""
    package = Path(__file__).parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def bundled_names() -> list[str]:
    return sorted(path.stem for path in (bundled_folder() / "specs").glob("*.yaml"))


def find_spec(name_or_path: str | os.PathLike[str]) -> Path:
    """A bare name is never looked for in the current folder, which may be a student's."""
    given = os.fspath(name_or_path)
    if not isinstance(name_or_path, str) or "/" in given or Path(given).suffix:
        path = Path(given)
        if path.is_file():
            return path
        fault = "is a folder, not a spec or a kit" if path.is_dir() else "does not exist"
        raise InputError(f"{one_line(given)} {fault}.{_nearby(given)}")
    names = bundled_names()
    if given in names:
        return bundled_folder() / "specs" / f"{given}.yaml"
    advice = _nearby(given) or did_you_mean(given, names)
    choices = f" The bundled ones are {listed(names)}." if names else ""
    raise InputError(f"no bundled assignment is named '{one_line(given)}'.{advice}{choices}")


def _nearby(given: str) -> str:
    name = Path(given).name
    stems = (given, f"specs/{given}", f"{given}/{name}", f"{given}/specs/{name}")
    for path in (f"{stem}{suffix}" for stem in stems for suffix in ("", *_SUFFIXES)):
        if path.endswith(_SUFFIXES) and Path(path).is_file():
            return f" Did you mean {'' if '/' in path else './'}{one_line(path)}?"
    return ""
