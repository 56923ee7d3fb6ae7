"""Each spec in docs/unit-tests.md grades a right submission."""

import re

import pytest

from tests.checks.units import test_cpp, test_student_tests
from tests.checks.units.test_python import JAR
from tests.grading import grade_files, lost, written
from tests.support import ROOT

PAGE = (ROOT / "docs" / "unit-tests.md").read_text()
SPECS = dict(re.findall(r"```yaml\nformat: 1\nname: (\w+)\n(.*?)```", PAGE, re.DOTALL))
# The instructor's files, and the student's.
FILES = {
    "jar": ({}, {"jar.py": JAR}),
    "list": (
        {"tests/list_test.cpp": test_cpp.DOCTEST},
        {"list.h": test_cpp.HEADER, "list.cpp": test_cpp.SOURCE},
    ),
    "vowels": (test_student_tests.FILES, {"test_vowels.py": test_student_tests.GOOD}),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SPECS)
def test_the_spec_works(name, tmp_path):
    if name == "list":
        test_cpp.need("doctest")
    given, own = FILES[name]
    assert not lost(grade_files(written(tmp_path, SPECS[name], given), own))
