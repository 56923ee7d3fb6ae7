"""Exact input, data by path, binary files, drivers, checkers and standard error."""

import random

import pytest

from grader.authoring.kit import make_kit
from grader.errors import InputError
from grader.spec import load_bundle
from tests.checks.programs import failures, grade_text, io_check
from tests.grading import grade_files, lost, written

C = "#include <stdio.h>\n#include <ctype.h>\nint main(void) { int c; char s[99]; %s return 0; }"
FILTERS = {
    "chars": ("c", C % "while ((c = getchar()) != EOF) putchar(toupper(c));"),
    "lines": ("c", C % "while (fgets(s, 5, stdin)) for (c = 0; s[c]; c++) putchar(toupper(s[c]));"),
    "cin": (
        "cpp",
        "#include <iostream>\nint main() { char c; while (std::cin.get(c)) putchar(toupper(c)); }",
    ),
    "python": ("python", "import sys\nwhile c := sys.stdin.read(1): print(c.upper(), end='')"),
}


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_passes_on_any_text_and_fails_on_another(name):
    language, source = FILTERS[name]
    chance = random.Random(name)
    parts = ["enter ", "a", "7", " ", ": ", "?", ">", "\n", "\n", "please", ". "]
    texts = ["".join(chance.choices(parts, k=12)) + "z" for _ in range(25)]
    right = [{"stdin": {"text": text}, "stdout": text.upper()} for text in texts]
    short = [{"stdin": {"text": text}, "stdout": text.upper()[:-1]} for text in texts]
    checks = [io_check(*right, match=mode) for mode in ("tolerant", "exact", "bytes")]
    found = failures(grade_text(source, [*checks, io_check(*short)], language))
    assert list(found) == ["check4"]
    assert "Wrong in 25 of 25" in found["check4"]


def test_pairs_are_sent_and_compared_as_they_are_and_go_in_a_kit(tmp_path):
    files = {"t/2.in": "abc", "t/2.out": "3\n", "t/10.in": "a\r\n", "t/10.ans": "3\n", "t/x": ""}
    spec = "language: c\nchecks: [{id: a, kind: io, match: bytes, fixtures: %s}]"
    counts = C % 'for (c = 0; getchar() != EOF;) c++; printf("%%d%s", c);'
    for fixtures in ("t", "t/*.in"):
        assignment = written(tmp_path, spec % fixtures, files)
        assert [case.name for case in assignment.checks[0].config.cases] == ["2", "10"]
    kit = load_bundle(make_kit(assignment).bundle)
    assert grade_files(kit, {"a.c": counts % "\\n"}).score == 1
    (check,) = grade_files(kit, {"a.c": counts % ""}).checks
    assert check.mistake == "last-line-end"
    assert [row.mark + row.text for row in check.diff] == ["-3\\n", "+3"]


def test_a_new_pair_is_seen_though_the_spec_is_cached(tmp_path):
    spec = "checks: [{id: a, kind: io, fixtures: t}]"
    written(tmp_path, spec, {"t/1.in": "", "t/1.out": "a"})
    again = written(tmp_path, spec, {"t/2.in": "", "t/2.out": "b"})
    assert len(again.checks[0].config.cases) == 2


@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_answer_file_is_the_same_however_it_was_saved(tmp_path, saved):
    files = {"1.in": "", "1.out": "café au lait\r\n".encode(saved)}
    spec = "language: python\nchecks: [{id: a, kind: io, match: exact, fixtures: '*.in'}]"
    assert grade_files(written(tmp_path, spec, files), {"a.py": "print('café au lait')"}).score == 1


def test_a_binary_file_is_compared_byte_for_byte(tmp_path):
    spec = """language: python
checks:
  - {id: a, kind: io, cases: [{files: {i: {path: raw}}, files_out: {o: {path: raw}}}]}"""
    assignment = written(tmp_path, spec, {"raw": b"\xff\xd8\0A \r\n"})
    copies = "open('o', 'wb').write(open('i', 'rb').read()%s)"
    assert grade_files(assignment, {"a.py": copies % ""}).score == 1
    said = grade_files(assignment, {"a.py": copies % ".lower()"}).checks[0].message
    assert "From offset 3 it has 61 20 0d 0a, in place of 41 20 0d 0a" in said


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        ("import sys\nsys.exit('usage: a N')", None),
        ("import sys\nprint('Usage')\nsys.exit(2)", "error-on-stdout"),
        ("import sys\nprint('Usage', file=sys.stderr)", "exit-status"),
        ("raise ValueError('Usage')", "crash"),
    ],
)
def test_standard_error_and_a_nonzero_status(source, mistake):
    check = io_check({"args": [], "exit_status": "nonzero", "stderr": "Usage"})
    (result,) = grade_text(source, [check]).checks
    assert (result.mistake, result.status == "passed") == (mistake, mistake is None)


@pytest.mark.parametrize(
    ("name", "driver", "source"),
    [
        (
            "c",
            '#include <stdio.h>\nint %s(void);\nint main(void) { printf("%%d", %s()); }',
            "int one(void) { return 1; }\nint main(void) { return 9; }",
        ),
        ("py", "from blur import %s\nprint(%s())", "def one():\n    return 1"),
    ],
)
def test_a_driver_starts_in_place_of_the_students_main(tmp_path, name, driver, source):
    spec = f"language: {'c' if name == 'c' else 'python'}\nchecks:\n" + "".join(
        f"  - {{id: {f}, kind: io, driver: {f}/blur.{name}, cases: [{{stdout: '1'}}]}}\n"
        for f in ("one", "two")
    )
    drivers = {f"{f}/blur.{name}": driver % (f, f) for f in ("one", "two")}
    kit = load_bundle(make_kit(written(tmp_path, spec, drivers)).bundle)
    assert list(lost(grade_files(kit, {f"blur.{name}": source}))) == ["two"]


MODEL = """import math
LEAST = 2
def secret(): return "the whole solution"
def is_a_factor(case, run):
    n = int(run.stdout)
    return None if n >= LEAST and math.gcd(n, int(case.stdin)) == n else f"{n} is no factor."
"""
CHECKED = """language: python
model: model.py
checks: [{id: a, kind: io, checker: is_a_factor, cases: [{stdin: "12"}]}]"""


def test_a_checker_judges_the_answer_and_only_it_goes_in_a_kit(tmp_path):
    kit = make_kit(written(tmp_path, CHECKED, {"model.py": MODEL}))
    assert b"secret" not in b"".join(kit.bundle.files.values())
    right, wrong, unreadable = (
        grade_files(load_bundle(kit.bundle), {"a.py": f"input('N: ')\nprint({answer})"}).checks[0]
        for answer in (3, 5, "'x'")
    )
    assert (right.status, wrong.message.splitlines()[0]) == ("passed", "5 is no factor.")
    assert unreadable.status == "error"
    assert "is_a_factor failed on case a-1: ValueError" in unreadable.message


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("fixtures: 'data/*.in'", "yaml:3: no file matches"),
        ("fixtures: 1.in", "yaml:3: there is no file 1.out with the expected output"),
        ("cases: [{stdin: {path: absent}}]", "yaml:3: there is no file .*absent"),
        ("cases: [{stdin: {}}]", "either 'text' or 'path'"),
        ("cases: [{exit_status: fails}]", "number, or nonzero"),
        ("checker: f, cases: [{}]", "top-level 'model'"),
        ("cases: [{dialogue: [{then: ends}, {type: a}]}]", "has ended by this step"),
    ],
)
def test_a_bad_key_is_named_with_its_line(tmp_path, keys, said):
    with pytest.raises(InputError, match=said):
        written(tmp_path, f"checks: [{{id: a, kind: io, {keys}}}]", {"1.in": ""})
