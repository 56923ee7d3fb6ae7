"""The linker's own command line, which spares each build the compiler's driver and collect2."""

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


def link_command(
    driver: Sequence[str], inputs: Sequence[str], libraries: Sequence[str], identity: str
) -> list[str]:
    """What `driver` would run to link `inputs`, `libraries` and that for maths into "program"."""
    whole = (*driver, _INPUTS, *libraries, "-lm", "-o", "program")
    # A course's libraries may be named relative to the sandbox, where the driver must find them.
    template = whole if libraries else _template(whole, identity)
    at = template.index(_INPUTS)
    return [*template[:at], *inputs, *template[at + 1 :]]


@functools.cache
def _template(whole: tuple[str, ...], identity: str) -> Sequence[str]:
    key = cache.key("link command", identity, whole)
    found: list[str] = json.loads(cache.remember(key, lambda: json.dumps(_ask(whole)).encode()))
    return found or whole


def _ask(whole: Sequence[str]) -> list[str]:
    """Empty unless the driver is gcc's and would run gold, as only that case is known to be plain.

    With -###, the driver runs nothing and reads no input, so it needs no sandbox.
    """
    if "-fuse-ld=gold" not in whole or any(word.startswith("-flto") for word in whole):
        return []
    asked = subprocess.run(
        [*whole, "-fno-use-linker-plugin", "-###"],
        capture_output=True,
        text=True,
        errors="replace",
        env=ENVIRONMENT,
        check=False,
    )
    commands = [shlex.split(line) for line in asked.stderr.splitlines() if line.startswith(" /")]
    linker = shutil.which("ld.gold", path=os.defpath)
    if len(commands) != 1 or not commands[0][0].endswith("/collect2") or linker is None:
        return []
    words = [word for word in commands[0][1:] if not word.startswith("-fuse-ld=")]
    # The driver names every folder that is needed, and gold would list its own as well.
    return [linker, "-nostdlib", *_without_repeats(words)] if _INPUTS in words else []


def _without_repeats(words: Sequence[str]) -> list[str]:
    """gold lists a folder, and reads a shared library, as often as it is named."""
    kept: list[str] = []
    for word in words:
        spelt = f"-L{Path(word[2:]).resolve()}" if word.startswith("-L/") else word
        if spelt not in kept or not (spelt.startswith("-L/") or spelt in ("-lm", "-lgcc_s")):
            kept.append(spelt)
    return kept
