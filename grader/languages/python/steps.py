"""What steps in Python can ask. runtime/steps.py runs them."""

import ast
import textwrap

from grader.languages.python.libraries import PythonImporting
from grader.languages.units import Fragment, Steps


class PythonSteps(PythonImporting, Steps):
    def refusal(self, fragment: Fragment, expected: object) -> str:
        try:
            code = textwrap.dedent(fragment.code).strip()
            ast.parse(code, mode="eval" if fragment.is_expression else "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            what = "a Python expression" if fragment.is_expression else "valid Python"
            return f"this is not {what}: {getattr(error, 'msg', error)}."
        return ""


PART = PythonSteps
