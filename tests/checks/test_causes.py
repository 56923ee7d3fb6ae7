import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import engine
from grader.languages.cpp.watching.probes import probed
from grader.model import SourceFile, Submission
from grader.running.watching import WatchedProgram
from grader.sandbox import open_sandbox
from tests.grading import edited, grade_files, grade_source, lost, solution, written

slow = pytest.mark.slow
ONE_CASE = 'checks: [{id: a, kind: io, cases: [{stdin: "2 5 x", stdout: "right"}]}]'
C_HEAD = "#include <stdio.h>\n#include <stdlib.h>\n"
CPP_HEAD = "#include <iostream>\nusing namespace std;\n"


@pytest.fixture(params=["gcc", pytest.param("clang", marks=slow)])
def compiler(request, monkeypatch):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    monkeypatch.setenv("CC", request.param)
    monkeypatch.setenv("CXX", {"gcc": "g++", "clang": "clang++"}[request.param])


def causes_of(folder, file, source, checks=ONE_CASE):
    language = {"py": "python"}.get(suffix := file.partition(".")[2], suffix)
    spec = f"language: {language}\nlimits: {{cpu_seconds: 0.3}}\n{checks}"
    check = grade_files(written(folder, spec), {file: source}).checks[0]
    assert check.status == "failed", check.message
    return check.message.split("\nA likely cause: ")[1:]


def assert_told(causes, said):
    assert len(causes) == (1 if said else 0), causes
    assert all(said in cause for cause in causes), causes


def sometimes(*rows):
    return [pytest.param(*row, marks=slow) for row in rows]


@pytest.mark.parametrize(
    ("top", "body", "said"),
    [
        (
            "",
            'int n, on; if (0) on = 1; puts(on ? "a" : "b");',
            "'on' is used before it is given a value (a.c, line 4)",
        ),
        ("", 'char s[9]; s[0] = 65; printf("%s\\n", s);', "The string in 's' has no closing \\0"),
        ("int f(int n) { int u; if (n) return u; }", 'puts("a");', ""),
        *sometimes(
            ("", 'float high, low; if (5 > high) high = 5; printf("%f %f", low, high);', "'low'"),
            ("", 'int a, b; b = a; printf("%d", b);', "'a' is used"),
            ("", "int n = 1; while (getchar() != '.') n *= 10;", "getchar goes on reading"),
            ("", 'int c; while (c != EOF) c = getchar(); puts("a");', ""),
            ("", 'int *p = malloc(8); p[0] = 1; printf("%d", p[0] + p[1] > 0);', "'p[1]' is used"),
            ("struct P { int x, y; };", 'struct P p; p.x = 1; printf("%d", p.y < 0);', "'p.y'"),
            (
                "",
                "char s[9]; s[0] = 65; for (int i = 0; s[i] != '\\0' && i < 4; i++) puts(\"a\");",
                "no closing",
            ),
            ("", 'int a[3] = {0}, i = 3; printf("%d", a[i]);', "It is 3, and 'a' has items 0 to 2"),
            ("int f(int n) { if (n) return 1; }", 'printf("%d", f(0));', "'f' reaches its end"),
            ('int f(void) { puts("a"); }', "f();", ""),
            ("", 'int n = 99999; printf("%d", n * n);', "99999 * 99999 overflows"),
            ("", 'int *p = 0; printf("%d", *p);', "A null pointer is followed (a.c, line 4)"),
            ("", "while (getchar() != '.');", "getchar goes on reading after the end"),
            ("", 'int n = 0; for (int i = 0; i < 3; i++) scanf("%d", &n);', 'scanf stops at "x"'),
            (
                "",
                'char w[9]; for (int i = 0; i < 4; i++) { scanf("%s", w); puts(w); }',
                "past the end of the input",
            ),
            ("", 'char w[9]; for (int i = 0; i < 4; i++) scanf("%s", w); puts("a");', ""),
            ("", "getchar(); fflush(stdin); putchar(getchar());", "fflush(stdin)"),
            ("", 'getchar(); fflush(stdin); puts("a");', ""),
            ("int f(int n) { return f(n + 1) + 1; }", "f(0);", "from inside itself (a.c, line 3)"),
        ),
    ],
)
def test_causes_in_c(tmp_path, compiler, top, body, said):
    source = f"{C_HEAD}{top}\nint main(void) {{ {body} return 0; }}\n"
    assert_told(causes_of(tmp_path, "a.c", source), said)


@slow
@pytest.mark.parametrize(
    ("top", "body", "said"),
    [
        ("", "int sum, n; cin >> n; sum += n; cout << sum;", "'sum' is used before"),
        (
            "struct J { int n; J() {} int get() { return n; } };",
            "J j; cout << j.get();",
            "'n' is used",
        ),
        ("void set(int &n) { n = 4; }", "int n; set(n); cout << n;", ""),
        ("", "int n = 0; while (n != -1) cin >> n;", 'cin stops at "x"'),
        ("", 'string s = "ab"; cout << s[7];', "An index is outside 's'"),
    ],
)
def test_causes_in_cpp(tmp_path, compiler, top, body, said):
    source = f"{CPP_HEAD}{top}\nint main() {{ {body} }}\n"
    assert_told(causes_of(tmp_path, "a.cpp", source), said)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def f(n):\n    print(n)\n\nprint(f(1))\n", "'f' reaches its end without a return"),
        ("def f(n):\n    print(n)\n\ndef g():\n    pass\nf(None)\n", ""),
        ("a = [[1, 2]]\nfor i in range(3):\n    a[0][i] += 1\n", "is 2, but 'a[0]' has 2 items"),
        ("try:\n    [][0]\nexcept IndexError:\n    print('IndexError')\n", ""),
    ],
)
def test_causes_in_python(tmp_path, source, said):
    assert_told(causes_of(tmp_path, "a.py", source), said)


def test_a_function_s_cause_comes_from_its_wrong_call(tmp_path):
    checks = """checks:
  - {id: a, kind: function, function: f, parameters: [{name: n, type: int}], returns: int,
     cases: [{args: [1], returns: 1}, {args: [0], returns: 0}]}"""
    source = (
        "int f(int n) {\n int r;\n if (n) r = 1;\n return r;\n}\nint g(void) { int u; return u; }"
    )
    assert_told(causes_of(tmp_path, "a.c", source, checks), "'r' is used before it is given")


@slow
def test_a_cause_is_not_borrowed_from_another_check_s_case_of_the_same_name(tmp_path):
    checks = """checks:
  - {id: a, kind: io, cases: [{name: one, stdin: "a", stdout: "right"}]}
  - {id: b, kind: io, cases: [{name: one, stdin: "b", stdout: "right"}]}"""
    source = C_HEAD + "int main(void) { int u; printf(\"%d\", getchar() == 'b' && u); }"
    assert causes_of(tmp_path, "a.c", source, checks) == []


def test_a_replay_tells_the_cause(tmp_path):
    source = SourceFile("a.py", b"def f():\n    pass\nprint(f())\n")
    assignment = written(tmp_path, f"language: python\n{ONE_CASE}")
    sandbox = open_sandbox("auto", allow_unconfined=True)
    shown = engine.replay(assignment, Submission("student01", (source,)), sandbox, "a-1", False)
    assert "'f' reaches its end" in shown.remarks[-1]


WORDS = ["int f(int *p) {", "}", "int a, b[2];", "a", "b[a]", "*p", "+=", "=", ";", "\n", "(", ")"]
WORDS += ["if (", "return", "cin >> a;", 'scanf("%d", &a);', "struct S { int x; };", "s.x", "//"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=25), st.sampled_from(["c", "cpp"]))
def test_probes_keep_every_line_at_its_number(words, language):
    text = f"int g(void) {{ int a, b[2]; {' '.join(words)}\n}}"
    made = probed({"a": text}, language)
    assert made.texts["a"].count("\n") == text.count("\n")
    assert all(1 <= site.place.line <= text.count("\n") + 1 for site in made.sites)


@pytest.mark.parametrize(
    ("more", "start", "is_right"),
    [
        ("", "sum", True),
        ("", "low", False),
        *sometimes((", -ftrivial-auto-var-init=pattern", "sum", False)),
    ],
)
def test_under_strict_flags_locals_start_as_zero(tmp_path, compiler, more, start, is_right):
    spec = f"""language: c
build: {{flags: [-Werror{more}]}}
checks:
  - {{id: a, kind: io, cases: [{{stdin: "5", stdout: "5"}}]}}
  - {{id: set, kind: memory, runs: [a], forbid: [undefined]}}"""
    step = "sum += n;" if start == "sum" else "if (n < low) low = n;"
    body = f'int n, {start}; scanf("%d", &n); {step} printf("%d", {start});'
    source = f"{C_HEAD}int main(void) {{ {body} return 0; }}"
    answer, memory = grade_files(written(tmp_path, spec), {"a.c": source}).checks
    assert (answer.status == "passed") == is_right
    assert is_right or f"'{start}' is used before" in answer.message
    assert f"'{start}' is used before" in memory.message


@pytest.mark.parametrize(
    ("old", "new", "is_watched"),
    [
        ("        total = 0;\n", "", False),
        ("        total = 0;\n        return 0;", "        return lose(total);", True),
        ("rolls != mostRolls", "rolls <= mostRolls", True),
    ],
)
def test_a_named_slip_of_logic_is_not_watched_unless_more_is_amiss(
    old, new, is_watched, monkeypatch
):
    watched = []
    monkeypatch.setattr(WatchedProgram, "of", watched.append)
    source = edited(
        solution("skunk"), "int first = rollDie();", "int a[1], first = *a = rollDie();"
    )
    lose = "int lose(int &total) { if (total >= 0) return 0; }\n" if "lose" in new else ""
    assert lost(grade_source("skunk", lose + edited(source, old, new)))
    assert bool(watched) == is_watched
