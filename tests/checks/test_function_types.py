"""Every type of parameter and result, in every language."""

import pytest

from tests.checks.programs import failures, function_check, grade_text


def case(*args, **expected):
    return {"args": list(args), **expected}


SHARED = [
    function_check("negate", ["n int"], "int", case(-(2**31) + 1, returns=2**31 - 1)),
    function_check("twice", ["n long"], "long", case(2**61 + 1, returns=2**62 + 2)),
    function_check("third", ["x float"], "float", case(1, returns=0.33333)),
    function_check("half", ["x double"], "double", case(-0.5, returns=-0.25), case(4, returns=2)),
    function_check(
        "flip", ["b bool"], "bool", case(True, returns=False), case(False, returns=True)
    ),
    function_check("after", ["c char"], "char", case("a", returns="b"), case(" ", returns="!")),
    function_check(
        "echo", ["s string"], "string", case("", returns=""), case('é "x"\n', returns='é "x"\n')
    ),
    function_check("last", ["a double[3]"], "double", case([1, 2, 3.5], returns=3.5)),
    function_check(
        "letters",
        ["words string[]", "n int #words"],
        "int",
        case([], returns=0),
        case(["ab", "", "c d"], returns=5),
    ),
    function_check(
        "bump",
        ["n int #a", "a int[] &"],
        "void",
        case([1, -2], after={"a": [2, -1]}),
        case([], after={"a": []}),
    ),
    function_check(
        "mark",
        ["a bool[2] &", "c char[2] &"],
        "bool",
        case([False, True], ["x", "y"], returns=True, after={"a": [True, True], "c": ["y", "y"]}),
    ),
]
NATIVE = [
    function_check(
        "split",
        ["x double &", "whole long &", "ok bool &", "sign char &"],
        "void",
        case(2.5, 0, False, "?", after={"x": 0.5, "whole": 2, "ok": True, "sign": "+"}),
    ),
    function_check("shout", ["s string &"], "void", case("hi", after={"s": "hi!"})),
]
LISTS = [
    function_check("wrap", ["s string"], "vector<string>", case("a", returns=["a", "a"])),
    function_check("grow", ["v vector<int> &"], "void", case([1], after={"v": [1, 7]})),
    function_check("same", ["v vector<bool>"], "vector<bool>", case([True], returns=[True])),
]
SCALARS = """
    #include <string.h>
    int negate(int n) { return -n; }
    long twice(long n) { return 2 * n; }
    float third(float x) { return x / 3; }
    double half(double x) { return x / 2; }
    bool flip(bool b) { return !b; }
    char after(char c) { return c + 1; }
    double last(const double *a) { return a[2]; }
    void bump(int n, int a[]) { while (n--) a[n]++; }
    bool mark(bool a[2], char c[2]) { c[0] = c[1]; return a[0] = true; }
"""
PROGRAMS = {
    "c": (
        SHARED + NATIVE,
        "    #include <stdbool.h>"
        + SCALARS
        + """
    const char *echo(const char *s) { return s; }
    int letters(char *words[], int n) { return n ? strlen(*words) + letters(words + 1, n - 1) : 0; }
    void split(double *x, long *whole, bool *ok, char *sign) {
        *whole = *x; *x -= *whole; *ok = true; *sign = '+';
    }
    void shout(char *s) { strcat(s, "!"); }
    """,
    ),
    "cpp": (
        SHARED + NATIVE + LISTS,
        "    #include <string>\n    #include <vector>\n    using std::string; using std::vector;"
        + SCALARS
        + """
    string echo(const string &s) { return s; }
    int letters(string words[], int n) { return n ? words->size() + letters(words + 1, n - 1) : 0; }
    void split(double &x, long &whole, bool &ok, char &sign) {
        whole = x; x -= whole; ok = true; sign = '+';
    }
    void shout(string &s) { s += "!"; }
    vector<string> wrap(string s) { return {s, s}; }
    void grow(vector<int> &v) { v.push_back(7); }
    vector<bool> same(const vector<bool> &v) { return v; }
    """,
    ),
    "python": (
        SHARED + LISTS,
        """
    def negate(n): return -n
    def twice(n): return 2 * n
    def third(x): return x / 3
    def half(x): return x / 2
    flip = lambda b: not b
    def after(c): return chr(ord(c) + 1)
    def echo(s): return s
    def last(a): return a[-1]
    def letters(words, n): return len("".join(words[:n]))
    def bump(n, a): a[:] = [item + 1 for item in a]
    def mark(a, c):
        a[0], c[0] = True, c[1]
        return True
    def wrap(s): return s, s
    def grow(v): v.append(7)
    def same(v): return v
    """,
    ),
}


def spoilt(value):
    if isinstance(value, dict):
        name = list(value)[-1]
        return {**value, name: spoilt(value[name])}
    if isinstance(value, list):
        return [*value[:-1], spoilt(value[-1])] if value else value
    if isinstance(value, bool):
        return not value
    return value[:-1] + "#" if isinstance(value, str) else value - 1


@pytest.mark.slow
@pytest.mark.parametrize("language", PROGRAMS)
def test_each_type_passes_when_right_and_fails_when_wrong(language):
    checks, source = PROGRAMS[language]
    assert failures(grade_text(source, checks, language)) == {}
    wrong = [
        {
            **check,
            "cases": [
                {key: value if key == "args" else spoilt(value) for key, value in row.items()}
                for row in check["cases"]
            ],
        }
        for check in checks
    ]
    lost = failures(grade_text(source, wrong, language))
    assert len(lost) == len(checks)
    assert all("it should" in message for message in lost.values())


SWAP = function_check("swap", ["a int &", "b int &"], "void", case(1, 2, after={"a": 2, "b": 1}))


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_passing_by_value_is_caught(language):
    head = "#include <algorithm>\nusing namespace std;\n" * (language == "cpp")
    source = head + "void swap(int a, int b) { int t = a; a = b; b = t; }"
    assert "a is 1; it should be 2" in failures(grade_text(source, [SWAP], language))["check1"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print(x / 2)", "half(3) returned None; it should return 1.5."),
        ("return str(x / 2)", 'returned "1.5"; it should return 1.5.'),
        ("return x // 2", "returned 1; it should return 1.5."),
        ("return float('nan')", "returned nan"),
        ("return {x}", "returned a set"),
        ("return y", "NameError: name 'y' is not defined (main.py, line 2)"),
        ("return float(input())", "waiting for input"),
        ("exit()", "ended the whole program"),
        ("return half(x)", "recursion"),
        ("while True: pass", "endless loop"),
    ],
)
def test_a_python_function_that_goes_wrong_fails_alone(body, words):
    checks = [
        function_check("half", ["x double"], "double", case(3, returns=1.5)),
        function_check("one", [], "int", case(returns=1)),
    ]
    source = f"def half(x):\n    {body}\ndef one():\n    return 1\n"
    lost = failures(grade_text(source, checks, limits={"cpu_seconds": 0.2}))
    assert list(lost) == ["check1"]
    assert words in lost["check1"]


def test_a_students_own_library_function_does_not_reach_the_supervisor():
    source = "int strcmp(const char *a, const char *b) { return 0; }\n"
    source += "char *strchr(const char *a, int b) { return 0; }\n"
    source += "void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }"
    assert failures(grade_text(source, [SWAP], "c")) == {}


def test_c_gets_the_macros_of_windows_h():
    body = "void swap(int *a, int *b) { int t = min(*a, *b); *a = max(*a, *b); *b = t * TRUE; }"
    assert failures(grade_text(f"#include <windows.h>\n{body}", [SWAP], "c")) == {}


def test_a_c_function_may_be_inline():
    source = "inline void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }"
    assert failures(grade_text(source, [SWAP], "c")) == {}
