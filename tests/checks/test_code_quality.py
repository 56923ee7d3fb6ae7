import shutil

import pytest

from grader import engine
from grader.authoring.kit import make_kit
from grader.errors import InputError, InternalError
from grader.sandbox import open_sandbox
from tests.grading import grade_files, written

needs_clang_format = pytest.mark.skipif(not shutil.which("clang-format"), reason="no clang-format")
WARNINGS = "language: c\nchecks: [{id: clean, kind: warnings, flags: [-Wall, -Wextra]}]"
TIDY_C = "int main(void) {\n    return 0;\n}\n"
UNUSED = "int main(void) {\n    int spare;\n    return 0;\n}\n"
CLANG_FORMAT = "language: c\nchecks: [{id: tidy, kind: style, tool: clang-format, config: fmt}]"
FOUR_SPACES = {"fmt": "IndentWidth: 4\nAllowShortFunctionsOnASingleLine: None\n"}
RUFF = "language: python\nchecks: [{id: tidy, kind: style, tool: ruff, config: course.toml}]"
RULES = {"course.toml": 'line-length = 20\n[lint]\nselect = ["E", "F"]\n'}


def only_check(folder, spec, handed_in, beside=None):
    return grade_files(written(folder, spec, beside), handed_in).checks[0]


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        (TIDY_C, "passed", ""),
        (UNUSED, "failed", "1 warning:\nmain.c, line 2: unused variable 'spare'\n    2 |"),
        ('#pragma GCC diagnostic ignored "-Wunused-variable"\n' + UNUSED, "failed", "line 3"),
        ("void main(void) {}\n", "failed", "line 1"),
        ("int main(void) { oops }\n", "skipped", "does not compile"),
    ],
)
def test_warnings_in_c(tmp_path, source, status, said):
    check = only_check(tmp_path, WARNINGS, {"main.c": source})
    assert check.status == status
    assert said in check.message


def test_a_supplied_file_s_warnings_are_not_the_student_s(tmp_path):
    spec, own = f"supplied: [main.c]\n{WARNINGS}", {"lib.c": "int one(void) { return 1; }\n"}
    assert only_check(tmp_path, spec, own, {"main.c": UNUSED}).status == "passed"


@pytest.mark.parametrize(("test", "status"), [("==", "passed"), ("is", "failed")])
def test_warnings_in_python(tmp_path, test, status):
    spec = "language: python\nchecks: [{id: clean, kind: warnings}]"
    assert only_check(tmp_path, spec, {"a.py": f"print(input() {test} 'a')\n"}).status == status


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("print(1)\n", ""),
        ("import os\n", "a.py, line 1: `os` imported but unused (F401)"),
        ("import os  # noqa\n", "F401"),
        ("# ruff: noqa\nimport os\n", "F401"),
        ("print(1, 2, 3, 4, 5, 6, 7)\n", "E501"),
        ("print(\n", "a.py, line"),
    ],
)
def test_ruff(tmp_path, source, said):
    own = {"a.py": source, "ruff.toml": "[lint]\nselect = []\n"}
    check = only_check(tmp_path, RUFF, own, RULES)
    assert check.status == ("failed" if said else "passed")
    assert said in check.message


def test_ruff_judges_a_file_that_its_settings_exclude_and_knows_the_prelude(tmp_path):
    beside = {"course.toml": 'exclude = ["*.py"]\n', "given.py": "def helper():\n    pass\n"}
    check = only_check(tmp_path, f"prelude: given.py\n{RUFF}", {"a.py": "helper(x)\n"}, beside)
    assert check.message.startswith("1 style fault:\na.py, line 1: Undefined name `x`")


@needs_clang_format
@pytest.mark.parametrize(
    ("source", "said"),
    [
        (TIDY_C, ""),
        (TIDY_C.replace("\n", "\r\n"), ""),
        (TIDY_C.replace("    ", "  "), "main.c, line 2: indent by 4 spaces"),
        (TIDY_C.replace(") {", "){"), "line 1: put 1 space before '{"),
        ("// clang-format off\n" + TIDY_C.replace("    ", ""), "line 3: indent by 4 spaces"),
    ],
)
def test_clang_format(tmp_path, source, said):
    check = only_check(tmp_path, CLANG_FORMAT, {"main.c": source}, FOUR_SPACES)
    assert check.status == ("failed" if said else "passed")
    assert said in check.message


@pytest.mark.parametrize(
    ("spec", "beside", "said"),
    [
        (WARNINGS.replace("-Wextra", "-Wextar"), {}, "spec.yaml:4: these flags are refused"),
        (WARNINGS.replace("-Wextra", "Wextra"), {}, "spec.yaml:4: 'Wextra' is no flag"),
        (RUFF, {"course.toml": "line-lenth = 3\n"}, "spec.yaml:4: ruff refuses.*line-lenth"),
        (RUFF, {}, "spec.yaml:4: there is no file"),
        (RUFF.replace("tool: ruff", "tool: clang-format"), RULES, "the tool for Python is ruff"),
        pytest.param(CLANG_FORMAT, {"fmt": "Indnt: 4\n"}, "Indnt", marks=needs_clang_format),
    ],
)
def test_bad_settings_are_the_spec_s_error(tmp_path, spec, beside, said):
    with pytest.raises(InputError, match=said):
        engine.prepare(written(tmp_path, spec, beside), open_sandbox("auto", allow_unconfined=True))


def test_a_missing_tool_is_the_grader_s_error(tmp_path, monkeypatch):
    found = shutil.which
    monkeypatch.setattr(shutil, "which", lambda n, **k: None if n == "ruff" else found(n, **k))
    assignment = written(tmp_path, RUFF, RULES)
    with pytest.raises(InternalError, match="pip install ruff"):
        engine.prepare(assignment, open_sandbox("auto", allow_unconfined=True))
    result = grade_files(assignment, {"a.py": "print(1)\n"})
    assert (result.score, result.checks[0].status) == (None, "error")


def test_a_kit_carries_the_tool_s_settings(tmp_path):
    assert "course.toml" in make_kit(written(tmp_path, RUFF, RULES)).bundle.files
