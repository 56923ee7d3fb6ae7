"""`grader doctor`: what this machine can build and how well it contains it."""

import functools
import os
import shutil
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import click

from grader.cli.options import sandbox_option
from grader.errors import InternalError
from grader.languages import LANGUAGES
from grader.languages.base import BuildPlan, Language
from grader.languages.quality import Style, Workshop
from grader.languages.units import Framework, Tests
from grader.model import Limits
from grader.sandbox import Sandbox, open_sandbox
from grader.sandbox.choice import CONTAINING, Unavailable, kernel
from grader.text import visible

_MARKS = {True: ("✓", "green"), False: ("✗", "red"), None: ("-", None)}
_NAME_WIDTH = 15
_LINE_WIDTH = 100
_PROTECTIONS = {
    "bubblewrap": "works",
    "landlock": "works",
    "user": "works; weaker, and used only with `--sandbox user`",
}


@dataclass(frozen=True)
class _Finding:
    # None for something that is optional.
    good: bool | None
    name: str
    text: str


@click.command()
@sandbox_option
def command(sandbox: str) -> None:
    """Report the compilers and protections here, with the fix for each lack."""
    try:
        chosen = open_sandbox(sandbox, allow_unconfined=True)
        verdict = _verdict(chosen, asked=sandbox)
    except Unavailable as lack:
        chosen = open_sandbox(allow_unconfined=True)
        verdict = f"`--sandbox {lack.name}` cannot be used here."
    _show("Languages", _languages(chosen))
    _show("Tools that some assignments need", _tools(chosen))
    _show("Protections", _protections())
    click.echo(textwrap.fill(verdict, _LINE_WIDTH))


def _languages(sandbox: Sandbox) -> Iterator[_Finding]:
    descriptions = ""
    for language in LANGUAGES.values():
        try:
            toolchain = language.toolchain(sandbox)
            toolchain.warm_up(BuildPlan({}), sandbox)
        except InternalError as error:
            yield _Finding(False, language.title, str(error))
        else:
            descriptions += toolchain.description
            yield _Finding(True, language.title, toolchain.description)
    if "clang++" not in descriptions:
        state = "installed; set" if shutil.which("clang++") else "optional; install clang and set"
        yield _Finding(None, "clang++", f"{state} CXX=clang++ to grade with it")


def _tools(sandbox: Sandbox) -> Iterator[_Finding]:
    """One finding for each tool, whichever languages share it."""
    found: dict[str, _Finding] = {}
    for language in LANGUAGES.values():
        for name, ask in _tools_of(language, sandbox):
            try:
                found[name] = found.get(name) or _Finding(True, name, ask())
            except InternalError as error:
                found[name] = _Finding(None, name, str(error))
    yield from found.values()


def _tools_of(language: Language, sandbox: Sandbox) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each with a function that describes it, or raises `InternalError` with the fix."""
    for tool in ("make", "cmake"):
        if tool in language.features:
            yield tool, functools.partial(_program, tool)
    if "memory" in language.features:
        yield f"{language.title} sanitizer", functools.partial(_sanitizer, language, sandbox)
    if "style" in language.features:
        style: Style = language.part("style")
        yield style.tool, functools.partial(style.version, sandbox)
    if "tests" in language.features:
        tests: Tests = language.part("tests")
        for framework in tests.frameworks:
            yield framework.title, functools.partial(_framework, tests, framework)


def _framework(tests: Tests, framework: Framework) -> str:
    if found := tests.installed(framework.name):
        return found
    raise InternalError(f"missing. {framework.fix}")


def _program(name: str) -> str:
    if path := shutil.which(name, path=os.defpath) or shutil.which(name):
        return path
    raise InternalError(f"missing. Install it with 'sudo apt install {name}'.")


def _sanitizer(language: Language, sandbox: Sandbox) -> str:
    workshop = Workshop(BuildPlan({}), language.toolchain(sandbox), sandbox, Limits())
    language.part("watching").require_tools(workshop)
    return "works, for memory checks and the causes of failures"


def _protections() -> Iterator[_Finding]:
    for name, praise in _PROTECTIONS.items():
        try:
            open_sandbox(name)
        except Unavailable as lack:
            good = False if name in CONTAINING else None
            yield _Finding(good, name, f"{lack.cause}. {lack.fix}")
        else:
            version = f" (version {kernel().landlock_abi})" if name == "landlock" else ""
            yield _Finding(True, name, praise + version)
    if not kernel().seccomp:
        yield _Finding(
            False,
            "seccomp",
            "missing, so `--sandbox user` leaves the network open. Use Linux on x86_64 or aarch64.",
        )
    elif not kernel().listener:
        yield _Finding(
            False,
            "seccomp",
            "works, but has no listener, so the process limit is polled. Use Linux 5.5 or later;"
            " under WSL, turn off mirrored networking.",
        )
    else:
        yield _Finding(True, "seccomp", "works")
    if kernel().fixed_addresses:
        yield _Finding(True, "same addresses", "address randomisation is off for student code")
    else:
        yield _Finding(
            False,
            "same addresses",
            "address randomisation stays on, so a program that reads stray memory may vary between"
            " runs. Grade on Linux outside Docker, or allow the `personality` system call.",
        )


def _verdict(sandbox: Sandbox, *, asked: str) -> str:
    if sandbox.name in CONTAINING:
        return f"Student code will be contained by {sandbox.name}."
    if sandbox.name == "user":
        return "Student code will run as an unprivileged user."
    if asked == "none":
        return "Student code will run under plain limits, with access to all your files."
    return (
        "Student code cannot be contained here. `grader check` will run your own code under plain"
        " limits; `grader grade` and `grader serve` will refuse without `--sandbox none`."
    )


def _show(title: str, findings: Iterator[_Finding]) -> None:
    click.secho(title, bold=True)
    indent = len("  ✓ ") + _NAME_WIDTH + 1
    for finding in findings:
        mark, colour = _MARKS[finding.good]
        lines = textwrap.wrap(visible(finding.text), _LINE_WIDTH - indent, break_on_hyphens=False)
        text = f"\n{'':{indent}}".join(lines)
        click.echo(f"  {click.style(mark, fg=colour)} {finding.name:{_NAME_WIDTH}} {text}")
    click.echo()
