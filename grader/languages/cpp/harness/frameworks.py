"""Finding Catch2, doctest and GoogleTest, among the instructor's files or on this machine."""

import os
import posixpath
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.errors import InternalError
from grader.languages.cpp.source_text import includes
from grader.languages.units import Framework

CATCH2 = Framework(
    "catch2",
    "Catch2",
    "Install it with 'sudo apt install catch2', or put catch.hpp beside the tests.",
    ("catch2",),
)
DOCTEST = Framework(
    "doctest",
    "doctest",
    "Install it with 'sudo apt install doctest-dev', or put doctest.h beside the tests.",
    ("doctest-dev",),
)
GOOGLETEST = Framework(
    "googletest",
    "GoogleTest",
    "Install it with 'sudo apt install libgtest-dev libgmock-dev'.",
    ("libgtest-dev", "libgmock-dev"),
)
FOLDER = "framework"
_FIXES = {
    "Catch2 2": "Put catch.hpp beside the tests. Debian 12 also has it: sudo apt install catch2",
    "Catch2 3": (
        "Put catch_amalgamated.hpp and catch_amalgamated.cpp beside the tests, or install it "
        "(apt's catch2 from Debian 13 and Ubuntu 24.04 on, or conda-forge's) and, if that is "
        "outside /usr, name its folder in CMAKE_PREFIX_PATH."
    ),
    "doctest": DOCTEST.fix,
    "GoogleTest": GOOGLETEST.fix,
    "GoogleMock": GOOGLETEST.fix,
}
_FILES = {
    CATCH2.name: re.compile(r"(?:^|/)(?:catch2/|catch(?:2|_amalgamated)?\.(?:hpp|h|cpp)$)"),
    DOCTEST.name: re.compile(r"(?:^|/)doctest\.(?:h|hpp)$"),
    GOOGLETEST.name: re.compile(
        r"(?:^|/)(?:(?:g|google)(?:test|mock)/|g(?:test|mock)(?:\.h|-all))"
    ),
}
# Debian's libgtest-dev brings GoogleMock's source with it.
_MOCK_SOURCE = Path("/usr/src/googletest/googlemock")
_QUIET_CATCH = "#define CATCH_CONFIG_NO_POSIX_SIGNALS\n"
_CATCH_RUNNER = f"{_QUIET_CATCH}#define CATCH_CONFIG_RUNNER\n"
_DOCTEST_RUNNER = "#define DOCTEST_CONFIG_NO_POSIX_SIGNALS\n#define DOCTEST_CONFIG_IMPLEMENT\n"


@dataclass(frozen=True)
class Installation:
    name: str
    # What each file of tests starts with, and what the framework's own unit does.
    header: str
    source: str
    # The instructor's copy, and the machine's, by their paths in the compiler's folder.
    files: Mapping[str, bytes] = field(default_factory=dict)
    shared: Mapping[str, Path] = field(default_factory=dict)
    folders: tuple[str, ...] = (FOLDER,)
    libraries: tuple[Path, ...] = ()
    # The oldest C++ that it compiles as.
    year: int = 11

    @property
    def stamps(self) -> list[tuple[str, int]]:
        """These change when the machine's copy does."""
        paths = (*self.shared.values(), *self.libraries)
        return [(str(path), path.stat().st_mtime_ns) for path in paths]

    @property
    def readable(self) -> tuple[Path, ...]:
        """A shared library may need others that were installed with it."""
        return tuple(path.parent if path.suffix != ".a" else path for path in self.libraries)


def framework_with(path: str) -> str | None:
    """The framework that a file, or an include, is a part of."""
    return next((name for name, own in _FILES.items() if own.search(path)), None)


def included(text: str) -> list[str]:
    return [found[2] for found in includes(text) if framework_with(found[2])]


def is_for_tests(path: str, text: str) -> bool:
    """Whether a file is a part of a framework, or uses one."""
    return bool(framework_with(path) or included(text))


def find(name: str, texts: Iterable[str], given: Mapping[str, bytes]) -> Installation:
    """Raises `InternalError`, with the fix, if the framework that these texts use is missing."""
    wanted = [path for text in texts for path in included(text) if framework_with(path) == name]
    own = {
        f"{FOLDER}/{path.replace('../', '')}": data
        for path, data in given.items()
        if framework_with(path) == name
    }
    if name == CATCH2.name:
        return _catch2(wanted, own)
    if name == DOCTEST.name:
        return _single(name, "doctest", "doctest.h", _DOCTEST_RUNNER, own)
    return _googletest(any("gmock" in path for path in wanted), own)


def version_installed(name: str) -> str | None:
    if name == GOOGLETEST.name:
        return GOOGLETEST.title if _installed("gtest/gtest.h", "gtest") else None
    headers = {
        CATCH2.name: ("catch2/catch.hpp", "catch2/catch_version_macros.hpp"),
        DOCTEST.name: ("doctest/doctest.h",),
    }
    versions = []
    for header in headers[name]:
        if found := _installed(header):
            text = (found[0] / "include" / header).read_text(errors="replace")
            numbers = re.findall(r"#define \w+_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", text)
            versions.append(".".join(numbers[:3]))
    title = CATCH2.title if name == CATCH2.name else DOCTEST.title
    return f"{title} {' and '.join(versions)}" if versions else None


def _installed(header: str, *libraries: str) -> tuple[Path, tuple[Path, ...]] | None:
    """The folder that it was installed into, and its libraries."""
    chosen = os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)
    usual = os.environ.get("CONDA_PREFIX"), sys.prefix, "/usr/local", "/usr", "/opt/homebrew"
    for prefix in (Path(name).absolute() for name in (*chosen, *usual) if name):
        if (prefix / "include" / header).is_file():
            found = [library for name in libraries if (library := _library(prefix, name))]
            if len(found) == len(libraries):
                return prefix, tuple(found)
    return None


def _library(prefix: Path, name: str) -> Path | None:
    folders = (prefix / "lib", prefix / "lib64", *sorted(prefix.glob("lib/*-linux-*")))
    places = (f / f"lib{name}{suffix}" for suffix in (".a", ".so", ".dylib") for f in folders)
    return next((place for place in places if place.is_file()), None)


def _require(title: str, header: str, *libraries: str) -> tuple[dict[str, Path], tuple[Path, ...]]:
    found = _installed(header, *libraries)
    if found is None:
        raise InternalError(f"the tests need {title}, which is not installed. {_FIXES[title]}")
    folder = header.partition("/")[0]
    return {f"{FOLDER}/{folder}": found[0] / "include" / folder}, found[1]


def _named(files: Mapping[str, bytes], *names: str) -> str | None:
    return next((path for path in sorted(files) if path.rpartition("/")[2] in names), None)


def _include(paths: Iterable[str]) -> str:
    return "".join(f"#include <{path.removeprefix(f'{FOLDER}/')}>\n" for path in paths)


def _single(name: str, title: str, file: str, runner: str, own: dict[str, bytes]) -> Installation:
    """A framework that is one header."""
    stem = file.partition(".")[0]
    if path := _named(own, f"{stem}.h", f"{stem}.hpp", f"{stem}2.hpp"):
        return Installation(name, _include([path]), runner + _include([path]), {path: own[path]})
    header = _include([f"{name}/{file}"])
    return Installation(name, header, runner + header, shared=_require(title, f"{name}/{file}")[0])


def _catch2(wanted: Sequence[str], own: dict[str, bytes]) -> Installation:
    modular = [path for path in wanted if re.search(r"catch_(?!reporter_)\w+\.hpp", path)]
    header, source = _named(own, "catch_amalgamated.hpp"), _named(own, "catch_amalgamated.cpp")
    if header and source:
        runner = f"{_QUIET_CATCH}#define CATCH_AMALGAMATED_CUSTOM_MAIN\n{_include([source])}"
        folders = FOLDER, posixpath.dirname(header)
        return Installation(CATCH2.name, _include([header]), runner, own, folders=folders, year=14)
    if not modular and (wanted or own or _installed("catch2/catch.hpp")):
        return _single(CATCH2.name, "Catch2 2", "catch.hpp", _CATCH_RUNNER, own)
    everything = ["catch2/catch_all.hpp"]
    shared, libraries = _require("Catch2 3", everything[0], "Catch2")
    are_parts = modular and all(path.startswith("catch2/") for path in modular)
    return Installation(
        CATCH2.name,
        _include(dict.fromkeys(modular) if are_parts else everything),
        f"#define GRADER_PREBUILT\n{_include(everything)}",
        shared=shared,
        libraries=libraries,
        year=14,
    )


def _googletest(mocks: bool, own: dict[str, bytes]) -> Installation:
    header = _include(["gtest/gtest.h", "gmock/gmock.h"] if mocks else ["gtest/gtest.h"])
    lead = f'{header}#include "grader/tests_googletest.hpp"\n'
    found = Installation(GOOGLETEST.name, lead, header, year=14)
    sources = [path for path in sorted(own, reverse=True) if path.endswith("-all.cc")]
    if sources and _named(own, "gtest.h"):
        roots = [p for p in own if p.endswith(("/gtest/gtest.h", "/gmock/gmock.h"))] + sources
        folders = dict.fromkeys(posixpath.dirname(posixpath.dirname(path)) for path in roots)
        return replace(found, source=_include(sources), files=own, folders=(FOLDER, *folders))
    shared, libraries = _require("GoogleTest", "gtest/gtest.h", "gtest")
    if not mocks:
        return replace(found, shared=shared, libraries=libraries)
    if _MOCK_SOURCE.is_dir() and not _installed("gmock/gmock.h", "gmock"):
        shared |= {f"{FOLDER}/gmock": _MOCK_SOURCE / "include/gmock"}
        shared |= {f"{FOLDER}/src": _MOCK_SOURCE / "src"}
        source = header + _include(["src/gmock-all.cc"])
        return replace(found, source=source, shared=shared, libraries=libraries)
    more, mock_libraries = _require("GoogleMock", "gmock/gmock.h", "gmock")
    return replace(found, shared=shared | more, libraries=(*mock_libraries, *libraries))
