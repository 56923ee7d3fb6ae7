"""Why a C or C++ build failed, in a beginner's words."""

import re

from grader.errors import InternalError
from grader.languages.base import Remark
from grader.languages.cpp import diagnostics
from grader.languages.cpp.portability.staging import Staged
from grader.languages.cpp.source_text import code_only, line_at
from grader.model import Location
from grader.sandbox import Ending, Outcome
from grader.text import decode_output, listed

_EXHAUSTED = re.compile(
    r"out of memory|memory exhausted|bad_alloc|time limit exceeded|size limit exceeded|"
    r"File too large|relocation (?:truncated|overflow|\S+ out of range)|Segmentation fault",
    re.IGNORECASE,
)
_TOO_BIG = (
    "The compiler ran out of time, memory or space. Look for a huge array, a file that includes "
    "itself, or a macro or template that grows without end."
)
_STRICT = "This assignment is built with warnings as errors, so every warning must be mended."
_IN_SUPPLIED = (
    "That file is the assignment's own, so your code does not fit the way it is used there."
)


def explain(outcome: Outcome, output: str, staged: Staged) -> Remark | None:
    """None if the fault is not one that a student's source can have."""
    errors = [d for d in diagnostics.read_diagnostics(output) if d.severity == "error"]
    if errors:
        remark = diagnostics.explain_error(errors[0], staged.names, staged.originals)
        if "-Werror" in errors[0].message or "-Wpedantic" in errors[0].message:
            return Remark(f"{remark.message}\n{_STRICT}", remark.location)
        if errors[0].file in staged.names and errors[0].file not in staged.own:
            return Remark(f"{remark.message}\n{_IN_SUPPLIED}")
        return remark
    if outcome.ending not in (Ending.EXITED, Ending.SIGNALLED) or _EXHAUSTED.search(output):
        return Remark(_TOO_BIG)
    undefined = list(map(diagnostics.plain_name, diagnostics.undefined_symbols(output)))
    if "main" in undefined:
        return Remark("There is no main function, so the program has nowhere to start.")
    if undefined:
        return Remark(
            f"{listed(undefined)}: declared and used, but never defined. Check that each "
            "definition has the same name and parameters as its prototype.",
            _first_use(undefined[0], staged),
        )
    for name in map(diagnostics.plain_name, diagnostics.redefined_symbols(output)):
        return Remark(f"{name} is defined in more than one file.", _first_use(name, staged))
    if re.search(r"Assembler messages|<inline asm>", output):
        return Remark("The assembler refused the program's 'asm' text.")
    return None


def students_fault(outcome: Outcome, staged: Staged) -> Remark:
    """Raises `InternalError` if there is none."""
    output = decode_output(outcome.stderr)
    remark = explain(outcome, output, staged)
    if remark is None:
        said = output.strip()[-300:] or f"it ended with status {outcome.code}"
        raise InternalError(f"the compiler failed for a reason that is not the student's: {said}")
    return remark


def _first_use(name: str, staged: Staged) -> Location | None:
    for path in (staged.names[own] for own in staged.own):
        text = staged.originals[path]
        use = re.search(rf"\b{re.escape(name.rpartition(':')[2])}\b", code_only(text))
        if use:
            return Location(path, line_at(text, use.start()))
    return None
