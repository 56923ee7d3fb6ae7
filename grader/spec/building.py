"""The keys of a spec that say what is handed in, and how it is built."""

from typing import Any

from grader.checks.base import SpecContext
from grader.checks.cases import object_schema
from grader.model import BuildSettings, SourceFile
from grader.spec.files import normal_path
from grader.text import is_encoding
from grader.yamlfile import Node


def _words(pattern: str, rule: str, description: str) -> dict[str, Any]:
    item = {"type": "string", "pattern": pattern, "description": rule}
    return {"type": "array", "items": item, "description": description}


_TARGET = {
    "type": "string",
    "pattern": r"^\w[\w./-]*$",
    "description": "The target to build, which is the program that is run.",
}
KEYS = {
    "submit": _words(
        r"^(?!/|.*\.\.)[^*?\\]*[^*?\\/]$",
        "Give a file's name, with no wildcard. For patterns, use 'files'.",
        "The files that must be handed in.",
    ),
    "supplied": _words(r".", "Give a path.", "Files and folders that land beside the student's."),
    "build": object_schema(
        [],
        "How programs are built.",
        standard={
            "type": "string",
            "pattern": r"^[\w+:]+$",
            "description": "A standard, such as c11 or c++17.",
        },
        flags=_words(r"^\S+$", "Give each flag as an item of its own.", "The compiler's flags."),
        link=_words(r"^\w[\w.+-]*$", "Give a library's bare name, as m.", "Libraries to link."),
        make=_TARGET,
        cmake=_TARGET,
    ),
    "main": {"type": "string", "description": "The class or file that starts the program."},
    "prelude": {"type": "string", "description": "Runs first, in the student's own namespace."},
    "packages": _words(r"^\w[\w.-]*$", "Give a package's name.", "Installed packages to offer."),
    "encoding": {"type": "string", "description": "Of source files that are not Unicode."},
}


def read_settings(spec: SpecContext) -> BuildSettings:
    root, build = spec.root, spec.root.get("build", {})
    asked = {key: root[key] for key in ("main", "prelude", "packages") if key in root}
    for key, node in (asked | {key: root["build"][key] for key in build}).items():
        if key not in spec.language.features:
            raise node.error(f"'{key}' is not for {spec.language.title}.")
    if "make" in build and "cmake" in build:
        raise root["build"].error("give 'make' or 'cmake', not both.")
    if "encoding" in root and not is_encoding(root.get("encoding")):
        raise root["encoding"].error("no encoding has that name. Try windows-1250 or shift_jis.")
    return BuildSettings(
        standard=build.get("standard"),
        flags=tuple(build.get("flags", ())),
        link=tuple(build.get("link", ())),
        make=build.get("make"),
        cmake=build.get("cmake"),
        main=root.get("main"),
        prelude=spec.read_text(root["prelude"]) if "prelude" in root else "",
        packages=tuple(root.get("packages", ())),
    )


def read_supplied(spec: SpecContext) -> tuple[SourceFile, ...]:
    landed: dict[str, bytes] = {}
    submitted = {name.lower() for name in spec.root.get("submit", ())}
    for entry in spec.root.each("supplied"):
        for path in spec.matching(entry):
            name, data = _landing(path, entry), spec.read_bytes(path)
            if landed.setdefault(name, data) != data:
                raise entry.error(f"two supplied files would both be named {name}.")
            if name.lower() in submitted:
                raise entry.error(f"{name} is in 'submit', so it cannot be supplied too.")
    return tuple(SourceFile(name, data) for name, data in landed.items())


def _landing(path: Node, entry: Node) -> str:
    """A file or a folder lands under its base name."""
    parts, written = path.value.split("/"), normal_path(entry.value)
    if written in (".", "..") or written.endswith("/.."):
        raise entry.error("name the files to supply, or a folder that holds only those.")
    return "/".join(parts[written.count("/") :])
