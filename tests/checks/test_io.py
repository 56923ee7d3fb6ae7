import json

import pytest

from grader import engine
from grader.errors import InputError
from grader.sandbox import open_sandbox
from grader.scoring import for_student
from tests.checks.programs import assignment_of, failures, grade_text, io_check, submission_of

SUM = io_check({"stdin": "2\n3", "stdout": "Sum: 5"}, {"stdin": "-4\n1", "stdout": "Sum: -3"})
QUICK = {"cpu_seconds": 0.2}
C = "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) { int a, b; %s }"
CPP = "#include <iostream>\nusing namespace std;\nint main() { int a, b; %s }"
C_SUM = 'printf("Sum: %d\\n", a + b);'


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", 'print("Sum:", int(input("A? ")) + int(input("B? ")))\ninput()'),
        ("python", 'import sys\nprint("Enter numbers")\nprint("sum", sum(map(int, sys.stdin)))'),
        ("python", 'print("Enter them: ", end="")\nprint("Sum", sum(map(int, open(0))))'),
        ("c", C % ('printf("A: "); scanf("%d", &a); puts("B:"); scanf("%d", &b);' + C_SUM)),
        ("c", C % ('printf("Enter both: "); fscanf(stdin, "%d %d", &a, &b);' + C_SUM)),
        (
            "cpp",
            CPP % 'cout << "A = "; cin >> a; cout << "B = "; cin >> b; cout << "Sum " << a + b;',
        ),
        (
            "cpp",
            CPP % 'ios::sync_with_stdio(false); cout << "Enter a: "; cin >> a;'
            ' cout << "And b?" << endl; cin >> b; cout << "Sum " << a + b;',
        ),
    ],
)
def test_prompts_in_any_style_cost_nothing(language, source):
    result = grade_text(source, [SUM], language)
    assert (failures(result), result.notes) == ({}, ())


def test_a_failure_shows_the_input_the_diff_and_the_hint():
    source = 'print("Sum:", input("A? ") + input("B? "))'
    (check,) = grade_text(source, [{**SUM, "hint": "Convert first."}]).checks
    assert "Input:\n  2\n  3\nWrong in 2 of 2 cases." in check.message
    assert [(row.mark, row.text) for row in check.diff] == [("-", "Sum: 5"), ("+", "Sum: 23")]
    assert (check.hint, check.case) == ("Convert first.", "check1-1")


@pytest.mark.parametrize(
    ("keys", "expected"), [({"tolerance": 0.01}, "1.004\n2"), ({"match": "regex"}, "\\d\n2")]
)
def test_a_diff_marks_only_the_line_that_is_wrong(keys, expected):
    (check,) = grade_text("print(1)\nprint(3)", [io_check({"stdout": expected}, **keys)]).checks
    assert [(row.mark, row.text) for row in check.diff] == [(" ", "1"), ("-", "2"), ("+", "3")]


def test_lines_that_are_not_compared_are_shown_unmarked():
    check = io_check({"stdout": "Sum 5"}, only_lines_with=["sum"])
    (result,) = grade_text("print('Welcome')\nprint('Sum 6')", [check]).checks
    assert 'Only the lines with "sum" are compared' in result.message
    assert [row.mark + row.text for row in result.diff] == [" Welcome", "-Sum 5", "+Sum 6"]


def test_partial_credit_and_prerequisites():
    checks = [{**SUM, "points": 10, "partial_credit": 0.8}, {**SUM, "requires": ["check1"]}]
    first, second = grade_text('print("Sum", abs(int(input()) + int(input())))', checks).checks
    assert (first.score, second.status, second.blocked_by) == (4, "skipped", "check1")


def test_a_hidden_case_reaches_no_student_even_when_echoed():
    check = io_check(
        {"stdin": "open", "stdout": "open"},
        {"stdin": "MARKER", "stdout": "other", "hidden": True},
        points=10,
    )
    source = "import sys\nword = input()\nprint(word)\nsys.exit(len(word) - 4)"
    result = grade_text(source, [check])
    seen = for_student(result)
    assert "MARKER" in json.dumps(result.to_dict())
    assert "MARKER" not in json.dumps(seen.to_dict())
    assert (seen.score, seen.max_score, seen.hidden_points, seen.notes) == (5, 5, 5, ())
    arguments = assignment_of([check]), submission_of(source), open_sandbox("auto")
    with pytest.raises(InputError, match="no case named"):
        engine.replay(*arguments, "check1-hidden-1", False)
    assert "MARKER" in engine.replay(*arguments, "check1-hidden-1", True).about


COPIERS = {
    # It never closes the file, as many beginners do not.
    "python": """
        import sys
        out = open("out.txt", "w")
        out.write(sys.argv[2] + open(sys.argv[1]).read())
        sys.exit(3)
        """,
    "c": C % 'FILE *in = fopen(argv[1], "r"), *out = fopen("out.txt", "w"); fputs(argv[2], out);'
    " while ((a = fgetc(in)) != EOF) fputc(a, out); return 3;",
}


@pytest.mark.parametrize("language", COPIERS)
def test_arguments_files_and_exit_status(language):
    given = {"args": ["data/in.txt", "-c é "], "files": {"data/in.txt": "text\n"}}
    checks = [
        io_check({**given, "files_out": {"out.txt": "-c é text"}, "exit_status": 3}, match="exact"),
        io_check({**given, "files_out": {"out.txt": "other"}}),
        io_check({**given, "files_out": {"absent.txt": "x"}}),
        io_check({**given, "exit_status": 0}),
    ]
    lost = failures(grade_text(COPIERS[language], checks, language))
    assert list(lost) == ["check2", "check3", "check4"]
    assert "The file out.txt is not as expected" in lost["check2"]
    assert "Arguments: data/in.txt '-c é '\nFile data/in.txt: text" in lost["check2"]
    assert "should write a file named absent.txt" in lost["check3"]
    assert "status 3; it should be 0" in lost["check4"]


def test_no_case_finds_the_files_of_another():
    source = 'log = open("log", "a+")\nlog.write("x")\nlog.seek(0)\nprint(log.read())'
    assert not failures(grade_text(source, [io_check({"stdout": "x"}, {"stdout": "x"})]))


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "import random\nrandom.seed(1)\nprint(random.randint(-5, 994))"),
        ("python", "from random import *\nprint(choice(range(-5, 995)))"),
        ("python", "import random\nprint(int(random.Random(3).random() * 1000) - 5)"),
        ("python", "import secrets\nprint(secrets.randbelow(1000) - 5)"),
        ("c", C % 'srand(7); printf("%d", rand() % 1000 - 5);'),
        ("c", C % 'printf("%d", (int)(rand() / (RAND_MAX + 1.0) * 1000) - 5);'),
        (
            "cpp",
            "#include <random>\n" + CPP % "random_device d; mt19937 g(d());"
            " cout << uniform_int_distribution<int>(-5, 994)(g);",
        ),
    ],
)
def test_draws_are_steered_over_any_range(language, source):
    cases = ({"draws": [value], "stdout": str(value)} for value in (-5, 0, 417, 994))
    check = io_check(*cases, random={"min": -5, "max": 994})
    assert not failures(grade_text(source, [check], language))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "source", "mistake", "words"),
    [
        ("python", "x = 1\nprint(x / 0)", "crash", "division by zero (main.py, line 2)"),
        ("python", "while True: pass", "endless-loop", "endless loop"),
        ("python", "while True: print('x' * 99)", "endless-output", "printed more than"),
        ("python", "def f(): f()\nf()", "stack-overflow", "recursion"),
        ("python", "x = [0] * 10**9", "out-of-memory", "256 MB"),
        (
            "python",
            "print('Sum', int(input()) + int(input()))\nint(input())",
            "waits-for-input",
            "",
        ),
        (
            "python",
            "while True:\n  try: int(input('N: ')) / 0\n  except: print('Again')",
            "waits-for-input",
            "kept waiting",
        ),
        ("python", "print('a'", "does-not-compile", "main.py, line 1"),
        ("c", C % 'scanf("%d", &a); *(int *)(long)a = 1;', "crash", "memory that is not its own"),
        (
            "c",
            C % 'for (;;) { printf("N: "); scanf("%d", &a); }',
            "waits-for-input",
            "kept waiting",
        ),
        ("cpp", CPP % "while (true) a = b;", "endless-loop", "endless loop"),
    ],
)
def test_a_run_that_ends_badly_is_explained(language, source, mistake, words):
    (check,) = grade_text(source, [SUM], language, limits=QUICK).checks
    assert (check.score, check.mistake) == (0, mistake)
    assert words in check.message


def test_a_hang_in_one_check_costs_no_other():
    checks = [io_check({"stdin": n, "stdout": n}) for n in ("0", "1", "0", "2")]
    result = grade_text("n = input()\nwhile n == '0': pass\nprint(n)", checks, limits=QUICK)
    assert list(failures(result)) == ["check1", "check3"]


def test_many_hanging_cases_cost_no_later_check():
    checks = [
        io_check(*[{"stdin": "0", "stdout": "0"}] * 14),
        io_check({"stdin": "1", "stdout": "1"}),
    ]
    result = grade_text("n = input()\nwhile n == '0': pass\nprint(n)", checks, limits=QUICK)
    assert list(failures(result)) == ["check1"]


@pytest.mark.parametrize(
    ("check", "words"),
    [
        (io_check(), "needs 'cases' or 'fixtures'"),
        (io_check({"stdin": "1"}), "grader record"),
        (io_check({"files_out": {"out.txt": ""}}), "grader record"),
        (io_check({"stdout": "(", "match": "regex"}), "not a regular expression"),
        (io_check({"stdout": "1", "draws": [1]}), "needs their range"),
        (io_check({"stdout": "1", "draws": [7]}, random={"min": 1, "max": 6}), "not from 1 to 6"),
        (io_check({"stdout": "1", "files": {"../x": ""}}), "plain name"),
        (io_check({"stdout": "1", "files": {"a": "", "a/b": ""}}), "both a file and a folder"),
    ],
)
def test_a_bad_case_is_refused(check, words):
    with pytest.raises(InputError, match=words):
        assignment_of([check])
