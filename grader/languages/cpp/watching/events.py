"""Reading what runtime/watching.c reports, and finding the lines of source that it speaks of.

An event is a line of fields between tabs: its kind, a text, numbers, and then up to three stacks,
each of hexadecimal addresses in the program, innermost first.
"""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InternalError
from grader.languages.base import Build
from grader.languages.quality import Workshop
from grader.model import Limits, Location
from grader.sandbox import Command

_LIMITS = Limits(30, 300, memory_mb=2048, output_kb=4096, disk_mb=256)
_EVENT = re.compile(r"(\w+)\t([^\t]*)\t((?:-?\d{1,20}\b ?)*)((?:\t(?: [0-9a-f]{1,16})*)*)")
_PLACE = re.compile(r"(.*):(\d+)(?: \(.*\))?")
_STACKS, _NUMBERS = 3, 4

# A frame is None where it lies in a library, or in the grader's own code.
Stack = tuple[Location | None, ...]


@dataclass(frozen=True)
class Event:
    kind: str
    text: str
    # Both are padded to their greatest length.
    numbers: tuple[int, ...]
    stacks: tuple[Stack, ...]


def find_addr2line() -> Path:
    for name in ("addr2line", "llvm-addr2line"):
        if found := shutil.which(name, path=os.defpath) or shutil.which(name):
            return Path(found)
    raise InternalError("addr2line is needed. Install it with 'sudo apt install binutils'.")


def read_events(reports: Sequence[str], build: Build, workshop: Workshop) -> list[list[Event]]:
    """A stray pointer may have written on a report, so a senseless line is passed over."""
    rows = [list(filter(None, map(_EVENT.fullmatch, report.split("\n")))) for report in reports]
    addresses = {address for own in rows for row in own for address in row[4].split()} - {"0"}
    places = _places(sorted(addresses), build, workshop) if addresses else {}

    def event(row: re.Match[str]) -> Event:
        numbers = [*map(int, row[3].split()), *[0] * _NUMBERS]
        stacks = [tuple(map(places.get, stack.split())) for stack in row[4].split("\t")[1:]]
        return Event(row[1], row[2], tuple(numbers[:_NUMBERS]), (*stacks, (), (), ())[:_STACKS])

    return [list(map(event, own)) for own in rows]


def _places(addresses: Sequence[str], build: Build, workshop: Workshop) -> dict[str, Location]:
    tool = find_addr2line()
    command = Command(
        (str(tool), "-e", "program"),
        _LIMITS,
        stdin="".join(f"0x{address}\n" for address in addresses).encode(),
        files={"program": build.files["program"]},
        readable=(tool.resolve().parent.parent,),
    )
    outcome = workshop.sandbox.run(command)
    if not outcome.succeeded:
        said = outcome.stderr.decode(errors="replace").strip()[-200:] or outcome.ending.value
        raise InternalError(f"{tool.name} could not read the sanitised program: {said}")
    found = {}
    for address, said in zip(
        addresses, outcome.stdout.decode(errors="replace").split("\n"), strict=False
    ):
        place = _PLACE.fullmatch(said)
        if place and int(place[2]) and (file := _own_name(place[1], build.names)):
            found[address] = Location(file, int(place[2]))
    return found


def _own_name(path: str, names: Mapping[str, str]) -> str | None:
    path = os.path.normpath(path)
    # A student's string.h or list is not the library's.
    if "/include/c++/" in path or path.startswith("/usr/"):
        return None
    fitting = [name for name in names if f"/{path}".endswith(f"/{name}")]
    return names[max(fitting, key=len)] if fitting else None
