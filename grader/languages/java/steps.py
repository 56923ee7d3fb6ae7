"""Steps in Java: each case is a class of its own, so one that does not compile fails alone."""

import re
from collections.abc import Sequence

from grader.languages.java.source import IMPORT, code_only
from grader.languages.java.staging import Role, Unit
from grader.languages.units import Fragment, Steps, StepsHarness

CASE_CLASS = "GraderCase"
_TASK = "grader.StepsTask"


class JavaSteps(Steps):
    pass


PART = JavaSteps


def step_units(harness: StepsHarness, others: Sequence[Unit]) -> dict[str, Unit]:
    """They join the student's package, and can name any public class of the others."""
    package = others[0].facts.package if others else ""
    taken = {name for u in others if u.facts.package == package for name in u.facts.classes}
    imports = {
        name: f"import {unit.facts.package}.{name};"
        for unit in others
        for name in unit.facts.classes
        if name not in taken and unit.facts.package
        if re.search(rf"\bpublic\s[\w\s]{{0,60}}\s{re.escape(name)}\b", code_only(unit.text))
    }
    head = [f"package {package};"] if package else []
    head += ["import java.util.*;", "import java.io.*;", *imports.values()]
    return {
        f"{CASE_CLASS}{at}.java": Unit(str(at), _case(at, fragments, head), Role.STEPS)
        for at, fragments in enumerate(harness.cases)
    }


def _case(position: int, fragments: Sequence[Fragment], head: Sequence[str]) -> str:
    imports, body = [], []
    for fragment in fragments:
        code = fragment.code.strip()
        while found := IMPORT.match(code):
            imports.append(found[0])
            code = code[found.end() :].strip()
        body.append(_step(code, fragment))
    opening = f"public class {CASE_CLASS}{position} {{"
    method = "public static void graderSteps() throws Throwable {"
    return "\n".join([*head, *imports, opening, method, *body, "}}\n"])


def _step(code: str, fragment: Fragment) -> str:
    # A line end follows the code, which may end in a comment.
    if fragment.is_expression:
        wants = f"{fragment.gives_value}, {fragment.gives_text}".lower()
        step = f"{_TASK}.value({wants}, {code.removesuffix(';')}\n);"
    else:
        step = f"{code}\n; {_TASK}.done();"
    if not fragment.may_raise:
        return step
    return f"try {{ {step} }} catch (Throwable graderThrown) {{ {_TASK}.raised(graderThrown); }}"
