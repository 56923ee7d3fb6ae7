"""What steps in C and C++ can ask. harness/ builds them."""

from collections.abc import Mapping

from grader.languages.cpp.source_text import code_only
from grader.languages.units import Fragment, Steps


class CppSteps(Steps):
    numbers_are_truths = True

    def refusal(self, fragment: Fragment, expected: object) -> str:
        code = code_only(fragment.code)
        if code.count("(") != code.count(")") or code.count("{") != code.count("}"):
            return "its brackets do not pair up. A block must end in the step that starts it."
        if self.language.name != "c":
            return ""
        if fragment.may_raise:
            return "C has no exceptions, so a step cannot have 'raises'."
        if fragment.gives_text:
            return "C has no way to show a value. Use 'is', or 'prints' with printf."
        if isinstance(expected, Mapping):
            return "C has no maps. Ask for a struct's fields, each in a step of its own."
        return ""


PART = CppSteps
