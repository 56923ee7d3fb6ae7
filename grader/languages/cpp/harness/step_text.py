"""The C or C++ text that runs the cases of steps checks."""

import re
from collections.abc import Iterator, Sequence

from grader.languages.cpp.portability.remedies import own_names
from grader.languages.cpp.portability.staging import Staged
from grader.languages.cpp.portability.standard_names import HEADER_OF
from grader.languages.cpp.source_text import code_only
from grader.languages.units import Fragment, StepsHarness

_CAUGHT = "} catch (...) { grader_steps::tell_exception();"
# An undeclared function would be called with the wrong types, and give nonsense.
_STRICT_C = '#pragma GCC diagnostic error "-Wimplicit-function-declaration"'


def driver(
    harness: StepsHarness, included: Sequence[str], staged: Staged, language: str
) -> tuple[str, str]:
    """The text, and one with the same lines that has, on each, the step that it belongs to."""
    code = code_only("\n".join(step.code for case in harness.cases for step in case))
    lines = [(f"#include <{header}>", "") for header in _headers(code, staged, language)]
    lines += [(f'#include "{name}"', "") for name in included]
    if language == "c":
        lines.append((_STRICT_C, ""))
        own = "".join(map(code_only, staged.texts.values()))
        if not re.search(r"\btypedef\b[^;]*\bbool\s*;|#\s*define\s+bool\b", own):
            lines.append(("#include <stdbool.h>", ""))
    for index, case in enumerate(harness.cases):
        lines.append((f"static void grader_case{index}(void)", ""))
        lines.append(("{ try {" if language == "cpp" else "{", ""))
        lines += [(line, step.code) for step in case for line in _lines(step, language)]
        lines.append((f"{_CAUGHT} grader_leave_early(); }} }}" if language == "cpp" else "}", ""))
    cases = ", ".join(f"grader_case{index}" for index in range(len(harness.cases)))
    lines += [
        (f"static void (*const grader_cases[])(void) = {{{cases}}};", ""),
        # A contest habit redefines `int`.
        (f"signed main(void) {{ grader_open_request(); {_answer('started', language)}", ""),
        ("grader_cases[grader_take_integer()](); return 0; }", ""),
    ]
    shown = (" ".join(map(str.strip, step.split("\n"))) for _, step in lines)
    return "".join(f"{line}\n" for line, _ in lines), "\n".join(shown)


def _headers(code: str, staged: Staged, language: str) -> list[str]:
    """The steps must not depend on what the student happened to include."""
    if language == "cpp":
        names = set(re.findall(r"\bstd::(\w+)", code))
    else:
        names = set(re.findall(r"\b\w+(?=\s*\()|\b[A-Z_]{3,}\b|\b\w+_t\b", code)) - own_names(
            staged
        )
    return sorted({HEADER_OF[language][name] for name in names if name in HEADER_OF[language]})


def _answer(word: str, language: str) -> str:
    if language == "cpp":
        return f'grader_steps::answer("{word}");'
    return f'grader_begin_answer("{word}"); grader_put_tokens("\\n");'


def _lines(step: Fragment, language: str) -> Iterator[str]:
    """The fragment has lines of its own, as it may end with a comment."""
    code = step.code.rstrip().removesuffix(";") if step.is_expression else step.code
    if step.gives_value and language == "c":
        before, after = "GRADER_GIVE(", ")"
    elif step.gives_value or step.gives_text:
        what = "text" if not step.gives_value else "both" if step.gives_text else "value"
        before, after = f"grader_steps::give_{what}((", "));"
    elif step.is_expression:
        before, after = "(void)(", f"); {_answer('done', language)}"
    else:
        before, after = "", f"; {_answer('done', language)}"
    if step.may_raise:
        before, after = f"try {{ {before}", f"{after} {_CAUGHT} }}"
    yield from (before, *code.split("\n"), after)
