"""What javac says, put as a beginner can read it."""

import re
from collections.abc import Mapping, Sequence

from grader.languages.base import Remark
from grader.languages.java.javac import Diagnostic
from grader.languages.java.staging import Role, Unit
from grader.model import Location
from grader.text import one_line, shorten

_MISSING = re.compile(r"cannot find symbol\s+symbol: +(\w+) (.*)(?:\s+location: +(.*))?")
_ADVICE = {
    "compiler.err.premature.eof": "A closing } is probably missing.",
    "compiler.err.missing.ret.stmt": "Every way through the method must end in a return.",
    "compiler.err.illegal.char": "Type the line again; it may have been pasted from a document.",
    "compiler.err.doesnt.exist": "Only Java's own library and the assignment's files are here.",
}


def plain(said: Diagnostic) -> str:
    message = re.sub(r"\bjava\.(?:lang|util|io)\.(?=[A-Z])", "", said.message)
    if missing := _MISSING.match(message):
        kind, name, place = missing.groups()
        home = re.sub(r"^(?:variable \S+ of type|class|interface) ", "", place or "")
        where = f" in {home}" if home and kind != "class" and "GraderCase" not in home else ""
        message = f"cannot find symbol: there is no {kind} {name}{where}"
    message = "; ".join(" ".join(line.split()) for line in message.split("\n")[:4])
    return shorten(one_line(message), 300)


def remark_on(
    error: Diagnostic, unit: Unit | None, warnings: Sequence[Diagnostic], units: Mapping[str, Unit]
) -> Remark:
    message = plain(error)
    if error.code == "compiler.err.warnings.and.werror" and warnings:
        error, unit = warnings[0], units.get(warnings[0].file)
        message = f"{plain(error)} (this course treats warnings as errors)"
    if advice := _ADVICE.get(error.code):
        message = f"{message}. {advice}"
    if unit is None or unit.role is Role.STEPS:
        return Remark(message)
    quoted = shorten(one_line("".join(unit.text.split("\n")[error.line - 1 :][:1]).strip()), 160)
    said = f"{one_line(unit.path)}, line {error.line}: {message}\n    {error.line} | {quoted}"
    return Remark(said, Location(unit.path, error.line) if unit.role is Role.STUDENT else None)
