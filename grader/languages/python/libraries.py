"""Telling a package that steps or tests import from a module that the student was to write."""

import re
import sys
from collections.abc import Sequence

from grader.languages.python.harness import imported_modules
from grader.languages.units import Importing

# A fixed list, so that a result does not depend on what a machine happens to have.
_WELL_KNOWN = {
    *("numpy", "scipy", "pandas", "matplotlib", "seaborn", "sklearn", "sympy", "networkx", "nltk"),
    *("PIL", "cv2", "torch", "tensorflow", "pygame", "requests", "flask", "django", "bs4", "yaml"),
    *("hypothesis", "mock", "parameterized", "ddt", "freezegun", "pexpect", "timeout_decorator"),
    *("pytest_mock", "pytest_check", "pytest_timeout", "nose", "dateutil", "pytz", "tabulate"),
}
_OPTIONAL = re.compile(r"""\bimportorskip\(\s*['"](\w+)""")
_ABSENT = re.compile(r"No module named '(\w+)'")


class PythonImporting(Importing):
    def libraries(self, code: str, submit: Sequence[str]) -> tuple[str, ...]:
        modules = [*imported_modules(code.replace(";", "\n")), *_OPTIONAL.findall(code)]
        handed_in = set(re.findall(r"\w+", " ".join(submit).lower()))
        own = {m.partition(".")[0] for m in modules if handed_in & set(m.lower().split("."))}
        others = {m.partition(".")[0] for m in modules} - own - sys.stdlib_module_names
        # Tests that use nothing from `submit` are of a file that a student may leave out.
        is_all_named = own and not any("*" in name for name in submit)
        return tuple(sorted(others if is_all_named else others & _WELL_KNOWN))

    def absent(self, libraries: Sequence[str], said: str) -> str | None:
        return next((name for name in _ABSENT.findall(said) if name in libraries), None)
