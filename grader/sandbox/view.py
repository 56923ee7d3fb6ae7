"""Which of the machine's files student code may read: the toolchain, and no more."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_SYSTEM = {
    "/": ("bin", "lib64"),
    "/etc": ("alternatives", "clang", "ld.so.cache", "ld-musl-*", "python3.*"),
    "/usr": ("bin", "include", "lib64", "*-linux*"),
    "/usr/libexec": ("gcc",),
    "/usr/local": ("include",),
    "/usr/share": ("zoneinfo",),
}
_LIBRARY_FOLDERS = ("/lib", "/usr/lib")
_LIBRARIES = ("*-linux-*", "ld-linux-*", "clang", "gcc", "llvm*", "locale", "python3.*")
# Of a folder that software was installed into, such as /usr/local or a Python's home.
_INSTALLED = ("bin", "include", "lib", "lib64", "libexec", "*-linux*", "pyvenv.cfg")
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
# Large, and so not searched for them.
_WITHOUT_PACKAGES = ("/usr/bin", "/usr/include", "/etc/alternatives")
# A service that runs for months must notice a newly installed compiler.
_REFRESH_SECONDS = 30


@dataclass(frozen=True)
class View:
    # Real paths, none within another.
    readable: tuple[str, ...]
    # Folders within those that stay out of reach.
    hidden: tuple[str, ...]
    # The symbolic links that lead to them, such as /bin, with their targets.
    links: dict[str, str]


def view_of(readable: Iterable[Path], unneeded: tuple[str, ...] = ()) -> View:
    """The system's toolchain and `readable`, less Python packages, our own files and caches."""
    caches = (os.environ.get(name) for name in ("GRADER_CACHE", "XDG_CACHE_HOME"))
    return _view(
        tuple(path.absolute() for path in readable),
        unneeded,
        tuple(Path(path).absolute() for path in caches if path),
        time.monotonic() // _REFRESH_SECONDS,
    )


@lru_cache(maxsize=64)
def _view(
    extra: tuple[Path, ...], unneeded: tuple[str, ...], private: tuple[Path, ...], _period: float
) -> View:
    wanted = [*_system(unneeded), *(part for folder in extra for part in _toolchain_parts(folder))]
    real = {path: os.path.realpath(path) for path in wanted if path.exists()}
    secrets = {os.path.realpath(path) for path in (*private, *_our_own())}
    readable = _outermost(set(real.values()) - secrets)
    for folder in set(real.values()) - set(_WITHOUT_PACKAGES):
        secrets.update(_package_folders(folder))
    hidden = _outermost(s for s in secrets if _is_within(s, readable) and Path(s).is_dir())
    links = {
        link: target
        for path in real
        for link, target in _links_to(path)
        if not _is_within(link, readable)
    }
    return View(readable, hidden, links)


def _system(unneeded: tuple[str, ...]) -> Iterator[Path]:
    def needed(patterns: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(pattern for pattern in patterns if pattern not in unneeded)

    for folder, patterns in _SYSTEM.items():
        yield from _matching(Path(folder), needed(patterns))
    for library in map(Path, _LIBRARY_FOLDERS):
        # Arch and Alpine keep the C library right there, among everything else.
        flat = _matching(library, ("libc.so.6", "ld-musl-*", "libstdc++.so.6"))
        yield from [library] if flat else _matching(library, needed(_LIBRARIES))


def _toolchain_parts(folder: Path) -> list[Path]:
    real = os.path.realpath(folder)
    if real in ("/", "/usr", *_LIBRARY_FOLDERS):
        return []
    if (folder / "bin").is_dir() and (folder / "lib").is_dir():
        return _matching(folder, _INSTALLED)
    return [folder]


def _matching(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    """Each pattern is a name, `start*` or `*middle*`; compiling real globs would cost more."""
    names = _names_in(folder)
    found = [name for name in patterns if name in names]
    for pattern in patterns:
        if pattern.startswith("*"):
            found += [name for name in names if pattern.strip("*") in name]
        elif pattern.endswith("*"):
            found += [name for name in names if name.startswith(pattern[:-1])]
    return [folder / name for name in sorted(found)]


def _names_in(folder: Path | str) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def _our_own() -> Iterator[Path]:
    yield _PACKAGE
    if (_PACKAGE.parent / "pyproject.toml").exists():
        yield _PACKAGE.parent
    if home := os.environ.get("HOME"):
        yield Path(home, ".cache")
    yield from (Path(entry) for entry in sys.path if entry.endswith(_PACKAGE_FOLDERS))


def _package_folders(folder: str) -> Iterator[str]:
    """Wherever Python's layouts put them: the folder's own, or under `lib` and `python3.N`."""
    for name in _names_in(folder):
        if name in _PACKAGE_FOLDERS:
            yield os.path.realpath(f"{folder}/{name}")
        elif name in ("lib", "lib64") or name.startswith(("python", "pypy")):
            inner = Path(folder, name)
            if not inner.is_symlink():
                yield from _package_folders(str(inner))


def _links_to(path: Path) -> Iterator[tuple[str, str]]:
    for step in (path, *path.parents):
        if step.is_symlink():
            yield str(step.parent.resolve() / step.name), os.path.realpath(step)


def _is_within(path: str, folders: Iterable[str]) -> bool:
    return any(path.startswith(f"{folder}/") for folder in folders)


def _outermost(paths: Iterable[str]) -> tuple[str, ...]:
    ordered = sorted(paths)
    return tuple(path for path in ordered if not _is_within(path, ordered))
