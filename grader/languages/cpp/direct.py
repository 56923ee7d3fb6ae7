"""The commands that gcc's driver would run, which spares each build the driver and collect2."""

import functools
import json
import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from grader import cache
from grader.languages.cpp.compiler import ENVIRONMENT

_INPUTS = "grader-inputs.o"
_ASSEMBLY = "grader-unit.s"


def compile_commands(argv: Sequence[str], identity: str) -> list[list[str]]:
    """The compiler proper and the assembler or, if `argv` would do anything else, `argv` itself."""
    commands = _planned(tuple(argv), identity)
    tools = [command[0].rpartition("/")[2] for command in commands]
    if tools not in (["cc1", "as"], ["cc1plus", "as"]):
        return [list(argv)]
    temporary = commands[1][-1]
    return [[_ASSEMBLY if word == temporary else word for word in own] for own in commands]


def link_command(
    driver: Sequence[str], inputs: Sequence[str], libraries: Sequence[str], identity: str
) -> list[str]:
    """What `driver` would run to link `inputs`, `libraries` and that for maths into "program"."""
    whole = (*driver, _INPUTS, *libraries, "-lm", "-o", "program")
    # A course's libraries may be named relative to the sandbox, where the driver must find them.
    template = whole if libraries else _with_gold(whole, identity) or whole
    at = template.index(_INPUTS)
    return [*template[:at], *inputs, *template[at + 1 :]]


@functools.cache
def _with_gold(whole: tuple[str, ...], identity: str) -> Sequence[str]:
    """Empty unless the driver is gcc's and would run gold, as only that is known to be plain."""
    if "-fuse-ld=gold" not in whole or any(word.startswith("-flto") for word in whole):
        return []
    commands = _planned((*whole, "-fno-use-linker-plugin"), identity)
    linker = shutil.which("ld.gold", path=os.defpath)
    if len(commands) != 1 or not commands[0][0].endswith("/collect2") or linker is None:
        return []
    words = [word for word in commands[0][1:] if not word.startswith("-fuse-ld=")]
    # The driver names every folder that is needed, and gold would list its own as well.
    return [linker, "-nostdlib", *_without_repeats(words)] if _INPUTS in words else []


@functools.lru_cache(maxsize=256)
def _planned(argv: tuple[str, ...], identity: str) -> list[list[str]]:
    """With -###, the driver runs nothing and reads no input, so it needs no sandbox."""

    def ask() -> bytes:
        asked = subprocess.run([*argv, "-###"], capture_output=True, env=ENVIRONMENT, check=False)
        lines = os.fsdecode(asked.stderr).splitlines()
        return json.dumps([shlex.split(line) for line in lines if line.startswith(" ")]).encode()

    commands: list[list[str]] = json.loads(cache.remember(cache.key("plan", identity, argv), ask))
    return commands


def _without_repeats(words: Sequence[str]) -> list[str]:
    """gold lists a folder, and reads a shared library, as often as it is named."""
    kept: list[str] = []
    for word in words:
        spelt = f"-L{Path(word[2:]).resolve()}" if word.startswith("-L/") else word
        if spelt not in kept or not (spelt.startswith("-L/") or spelt in ("-lm", "-lgcc_s")):
            kept.append(spelt)
    return kept
