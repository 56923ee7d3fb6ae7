import pytest

from grader.languages.cpp.watching.suspects import has_suspects

HELPERS = """
void fill(int &a) { a = 1; }
void maybe(int &a) { if (rand()) a = 1; }
void bump(int &a) { a++; }
int first(int a[]) { return a[0]; }
int never_called() { int x; return x; }
"""


def is_suspect(body, stdin=b"", start="main"):
    return has_suspects({"a.cpp": f"{HELPERS}int main() {{ {body} }}"}, "cpp", start, stdin)


@pytest.mark.parametrize(
    "body",
    [
        "int x; x = 1; return x;",
        "int x; fill(x); return x;",
        "int x; if (rand()) x = 1; else x = 2; return x;",
        "int x; do { x = rand(); } while (x);",
        "int x; while (rand()) { x = 1; cout << x; }",
        "int i; for (i = 0; i < 3; i++) cout << 0 << i * 2;",
        "int a[3] = {0}; for (int v : a) a[v] = sizeof(a);",
        "string name; static int count; cout << name << count;",
    ],
)
def test_code_in_which_a_sanitizer_could_see_nothing_is_no_suspect(body):
    assert not is_suspect(body)


@pytest.mark.parametrize(
    "body",
    [
        "int x; return x;",
        "int x; x = x + 1;",
        "int x; x += 1;",
        "int x, y = x;",
        "bool done; while (!done) done = true;",
        "int x; if (rand()) x = 1; return x;",
        "int x; while (rand()) x = 1; return x;",
        "int x; for (; rand(); x++) cout << 1;",
        "int x; rand() && (x = 1); return x;",
        "int x; switch (rand()) { case 1: x = 1; case 2: return x; }",
        "int x; maybe(x); return x;",
        "int x; bump(x);",
        "int a[2]; return a[0];",
        "Player p; return p.total;",
        "int a[2] = {0}; return first(a);",
        "vector<int> v; return v[0];",
        "vector<int> v; return v.back();",
        "string s; return s[3];",
        "int *p = 0; return *p;",
        "int *p = new int;",
        "int n = rand(); return n * n;",
        "return 1 << rand();",
        "fflush(stdin);",
        "int x = = 1;",
    ],
)
def test_whatever_a_sanitizer_could_see_is_a_suspect(body):
    assert is_suspect(body)


@pytest.mark.parametrize(
    ("body", "fitting", "unfit"),
    [
        ("int x; cin >> x; return x;", b"1 -2\n", b"1.5"),
        ('int x; scanf("%d", &x); return x;', b"12\n", b"1,2"),
        ('float x; scanf("%f", &x); return x;', b"1.5 2", b"x"),
    ],
)
def test_a_read_is_a_suspect_only_where_the_input_might_not_fit_it(body, fitting, unfit):
    assert not is_suspect(body, fitting)
    assert is_suspect(body, unfit)


def test_only_what_the_called_function_can_reach_counts():
    assert not is_suspect("int x; return x;", start="first")
    assert is_suspect("", start="never_called")


@pytest.mark.slow
def test_code_that_would_take_too_long_to_follow_is_a_suspect():
    calls = [f"void f{n}(int &a) {{ {f'f{n + 1}(a); ' * 300} }}\n" for n in range(3)]
    source = "".join([*calls, "void f3(int &a) {}\nint main() { int x; f0(x); }\n"])
    assert has_suspects({"a.cpp": source}, "cpp", "main", b"")
