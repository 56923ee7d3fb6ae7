"""How things are said to a student of Python."""

import re

from grader.languages.parts import Wording
from grader.running.values import Notation, Signature, ValueType

_NO_WINDOW = re.compile(r"TclError: (?:no display|Can't find a usable)|No module named '_?tkinter'")


class PythonWording(Wording):
    notation = Notation(("[", "]"), ("False", "True"), "None")
    line_comment = "#"
    build_fault = "has a syntax error"
    constant_advice = "write its name in capitals"

    def declaration(self, signature: Signature) -> str:
        return f"def {signature.name}({', '.join(p.name for p in signature.parameters)})"

    def crash_reason(self, stderr: str) -> str | None:
        if _NO_WINDOW.search(stderr):
            return "it tried to open a window, and there is no screen where programs are graded"
        return None

    def refusal(self, kind: ValueType, *, changed: bool = False, returned: bool = False) -> str:
        if changed and not kind.container:
            return "in Python, only a list can be changed in place."
        return ""


PART = PythonWording
