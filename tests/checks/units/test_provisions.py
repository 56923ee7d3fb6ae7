"""What steps and tests need besides the student's code, and whose fault its absence is."""

import pytest

from grader.errors import InputError
from tests.checks.units.test_cpp import need
from tests.grading import grade_files, lost, written

TESTS = "checks: [{id: all, kind: tests, file: test_it.py}]\n"
TEST = "from jar import size\ndef test_it():\n    {}\n    assert size() == 1\n"
JAR = "def size(): return 1\n"


def status(tmp_path, spec, tests, jar=JAR):
    lab = written(tmp_path, f"language: python\n{spec}", {"test_it.py": tests})
    return grade_files(lab, {"jar.py": jar}).checks[0].status


@pytest.mark.parametrize(
    ("submit", "tests"),
    [
        ("", f"import scipy.stats\n{TEST.format('pass')}"),
        ("", TEST.format("import yaml")),
        ("", TEST.format("import pytest; pytest.importorskip('pandas')")),
        ("submit: [jar.py]\n", f"import course_tools\n{TEST.format('pass')}"),
    ],
)
def test_a_package_that_the_tests_lack_is_our_error(tmp_path, submit, tests):
    assert status(tmp_path, submit + TESTS, tests) == "error"


@pytest.mark.parametrize(
    ("submit", "tests", "jar"),
    [
        ("", TEST.format("import lid"), JAR),
        ("submit: [jar.py]\n", "import bonus\ndef test_it(): assert bonus.lid()\n", JAR),
        ("submit: [jar.py]\n", TEST.format("pass"), f"import scipy\n{JAR}"),
    ],
)
def test_a_module_that_the_student_lacks_is_theirs(tmp_path, submit, tests, jar):
    assert status(tmp_path, submit + TESTS, tests, jar) == "failed"


def test_a_package_that_steps_lack_is_our_error(tmp_path):
    spec = "checks: [{id: all, kind: steps, cases: [{steps: [{do: import scipy}]}]}]"
    assert status(tmp_path, spec, "") == "error"


def own_tests(tmp_path, suffix, submit, right):
    spec = f"""\
language: {"python" if suffix == "py" else "cpp"}
submit: {submit}
checks:
  - {{id: own, kind: student-tests, file: test_jar.{suffix}, passes: given/jar.{suffix}}}
  - {{id: clean, kind: warnings}}
"""
    return written(tmp_path, spec, {f"given/jar.{suffix}": right})


def test_a_slip_in_a_students_tests_is_no_warning(tmp_path):
    lab = own_tests(tmp_path, "py", "[jar.py, test_jar.py]", JAR)
    assert list(lost(grade_files(lab, {"jar.py": JAR, "test_jar.py": "def test_(:"}))) == ["own"]


@pytest.mark.slow
def test_the_framework_in_a_students_tests_is_no_warning(tmp_path):
    need("doctest")
    jar = "int size() { return 1; }\n"
    tests = '#include "doctest.h"\nint size();\nTEST_CASE("one") { CHECK(size() == 1); }\n'
    lab = own_tests(tmp_path, "cpp", "[jar.cpp, test_jar.cpp]", jar)
    assert not lost(grade_files(lab, {"jar.cpp": jar, "test_jar.cpp": tests}))
    unused = {"jar.cpp": jar.replace("{", "{ int n;"), "test_jar.cpp": tests}
    assert list(lost(grade_files(lab, unused))) == ["clean"]


def test_warnings_need_something_besides_tests(tmp_path):
    with pytest.raises(InputError, match="has nothing else"):
        own_tests(tmp_path, "cpp", "[test_jar.cpp]", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "given",
    [
        {"catch_amalgamated.cpp": "#error is never compiled\n"},
        {"more.cpp": '#include "catch.hpp"\n'},
        {"more.cpp": "int limit = LIMIT;\n"},
    ],
)
def test_a_supplied_file_that_needs_its_own_build_is_no_warning(tmp_path, given):
    spec = f"supplied: [Makefile, {next(iter(given))}]\nbuild: {{make: jar}}\n"
    spec += "checks: [{id: clean, kind: warnings}]"
    lab = written(tmp_path, spec, {"Makefile": "jar:\n\t$(CXX) jar.cpp -o jar\n", **given})
    assert not lost(grade_files(lab, {"jar.cpp": "int main() {}\n"}))
    assert lost(grade_files(lab, {"jar.cpp": "int main() { int n; }\n"}))


@pytest.mark.slow
def test_supplied_tests_and_their_framework_are_no_part_of_the_program(tmp_path):
    given = {
        "catch_amalgamated.cpp": "#error is never compiled\n",
        "more.cpp": '#include "catch_amalgamated.hpp"\nTEST_CASE("a") {}\n',
    }
    spec = "supplied: [catch_amalgamated.cpp, more.cpp]\n"
    spec += "checks: [{id: runs, kind: io, cases: [{stdout: hi}]}]"
    jar = '#include <cstdio>\nint main() { puts("hi"); }\n'
    assert not lost(grade_files(written(tmp_path, spec, given), {"jar.cpp": jar}))
