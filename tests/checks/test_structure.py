import re
from types import SimpleNamespace

import pytest

from grader import yamlfile
from grader.checks import structure
from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.model import Check, Location, Status
from grader.text import decode
from tests.reference.labelled import labelled
from tests.support import FIXTURES, ROOT

SKUNK = {
    "four-functions": "{rule: functions, at_least: 4}",
    "reference-parameter": "require: [reference-parameter]",
    "default-argument": "require: [default-argument]",
    "prototypes": "rule: prototypes",
    "no-globals": "rule: no-globals",
}
MAIN = "\nint main() { work(); }\n"
REST = "\nvoid work();" + MAIN + 'void work() { puts(""); }\n'


def load(text, language="cpp"):
    schema = {"type": "object", "additionalProperties": False, **structure.KIND.schema}
    node = yamlfile.load(text.encode(), "spec.yaml", schema)
    (part,) = structure.KIND.load(node, SimpleNamespace(language=LANGUAGES[language]))
    return part.config


CONFIGS = {name: load(text) for name, text in SKUNK.items()}


def judgement(configs, sources, language="cpp"):
    sources = {"game": sources} if isinstance(sources, str) else sources
    checks = [Check(name, name, "structure", 1, config) for name, config in configs.items()]
    return structure.KIND.judge(
        checks, SimpleNamespace(language=LANGUAGES[language], sources=sources)
    )


def verdict(text, sources, language="cpp"):
    return judgement({"it": load(text, language)}, sources, language).verdicts["it"]


def passes(text, sources, language="cpp"):
    return verdict(text, sources, language).status is Status.PASSED


def lost(sources):
    verdicts = judgement(CONFIGS, sources).verdicts
    return {name for name, found in verdicts.items() if found.status is not Status.PASSED}


def sources_in(folder):
    return {
        path.relative_to(folder).as_posix(): decode(path.read_bytes())[0]
        for path in sorted(folder.rglob("*"))
        if re.fullmatch(r"[^.].*\.(cpp|cc|cxx|h|hpp)(\.txt)?", path.name, re.I)
    }


@pytest.mark.slow
# Every source is read here, so a folder that holds other programs too is left out.
@pytest.mark.parametrize(
    ("folder", "label"),
    [pytest.param(p.folder, p.label, id=p.id) for p in labelled("skunk") if "-beside-" not in p.id],
)
def test_agrees_with_the_labelled_classes(folder, label):
    assert lost(sources_in(folder)) - set(label["may_lose"]) == set(label["loses"]) & set(SKUNK)


@pytest.mark.parametrize(
    "name", ["ok-struct-players", "ok-class-mt19937", "ok-draws-ahead", "global-totals"]
)
def test_a_missing_semicolon_changes_no_verdict(name):
    (text,) = sources_in(FIXTURES / "skunk" / "class" / name).values()
    expected = lost(text)
    for semicolon in re.finditer(";", text):
        broken = text[: semicolon.start()] + text[semicolon.end() :]
        assert lost(broken) == expected, broken[: semicolon.start()][-60:]


@pytest.mark.parametrize(
    "code",
    [
        "int total;",
        "static int a = 1, b;",
        'string s("x");',
        "int n(5);",
        "int n{5};",
        "const int N = 3; int n(N);",
        "const int A = 1, B = 2; int n(A * B);",
        "random_device rd;",
        "mt19937 engine(rd());",
        "mt19937 engine(time(NULL));",
        "std::mt19937 engine(std::time(nullptr));",
        "mt19937 engine(unsigned(time(NULL)));",
        "mt19937 engine{random_device{}()};",
        "mt19937 engine((random_device())());",
        "mt19937 engine(chrono::system_clock::now().time_since_epoch().count());",
        "const int LOW = 1, HIGH = 6; uniform_int_distribution<int> die(LOW, HIGH);",
        "uniform_int_distribution<> die(1, 6);",
        "struct { int a; } g;",
        "struct Player { int a; } players[3];",
        "enum Who { A, B } current;",
        "namespace game { int total; }",
        "namespace { int total; }",
        "namespace a::b { inline int total = 0; }",
        'extern "C" { int total; }',
        "extern int total; int total;",
        "extern int total = 3;",
        "struct S { static int count; }; int S::count = 0;",
        "class S { inline static int count = 0; };",
        "int (*pick)(int);",
        "int (*picks[3])(int) = {};",
        "typedef int (*Pick)(int); Pick pick;",
        "function<int(int)> pick;",
        "array<int, 3> totals;",
        "std::array<int, N> totals = {};",
        "map<string, Player> players;",
        "vector<vector<Player>> players(N);",
        "pair<Score, Score> last;",
        "const int *cursor;",
        'char name[] = "x";',
        'char *name = "x";',
        "const char **names;",
        "vector<const char *> names;",
        "volatile int x;",
        "thread_local int x;",
        "template <class T> T zero = 0;",
        "int f(int), total;",
        "auto count = [n = 0]() mutable { return ++n; };",
        'const char *who = "x"; void f() { who = "y"; }',
        'const char *who[] = {"x"}; void f() { who[0] = "y"; }',
        'const char *who = "x"; void f() { who++; }',
        'const char *who[] = {"x", "y"}; void f() { std::swap(who[0], who[1]); }',
        'const char *who = "x"; void f(int who) { ::who = "y"; }',
        'const char *who = "x"; void f() { { int who; } who = "y"; }',
        'const char *who; void set(const char *&to) { to = "y"; } void f() { set(who); }',
        'auto who = "x"; void f() { who = "y"; }',
        "#define NUMBER int\nNUMBER total;",
        "#if 0\n#else\nint total;\n#endif",
        "#ifndef DEBUG\nint total;\n#endif",
        "#define LEVEL 2\n#if LEVEL > 1 && !defined(_WIN32)\nint total;\n#endif",
        "void f() {}\nint between;\nvoid g() {}",
    ],
)
def test_globals(code):
    for program in (code + REST, REST + code):
        found = verdict("rule: no-globals", program)
        assert found.mistake == "global-variable"
        assert len(found.locations) == 1


@pytest.mark.parametrize(
    "code",
    [
        "const int N = 3, M = 4;",
        "int const N = 3;",
        "static constexpr double X[2] = {1, 2};",
        'const string S("x"), NAMES[] = {"a"};',
        "const int N = 3; const int M(N);",
        'const char *NAME = "x";',
        'char const *NAMES[3] = {"x"};',
        'const char *const NAME = "x";',
        'constexpr const char *NAME = "x";',
        'auto NAME = "x";',
        'typedef const char *Text; Text NAME = "x";',
        "typedef const int Fixed; Fixed N = 3;",
        "using Row = int[3]; const Row ROW = {};",
        "const array<int, 3> LIMITS = {1, 3, 9};",
        "array<int, 2> roll(); function<int(int)> pick(int);",
        "const int &N = 3;",
        "int (*const PICK)(int) = nullptr;",
        "const struct { int a; } G = {1};",
        "struct { int a; } const G = {1};",
        "struct Player { int total = 0; static const int N = 3; static int f(); };",
        "struct S { static const int N; }; const int S::N = 3;",
        "struct Player; class Game; enum Who { A }; enum class Kind : int;",
        "typedef struct { int a; } Player;",
        "using std::cout; using Score = int; namespace c = std::chrono;",
        "#define GOAL 100",
        "int f() { static int calls; return ++calls; }",
        "int roll(); int *find(int); int &at(int); int (*chooser(int))(int);",
        "struct P {}; int score(P); string name(string); int size(vector<int>); int at(size_t);",
        "int play(Player); int play(Player p) { return 0; }",
        "int show(ostream &); int next(Engine &);",
        "template <class T> T twice(T); template <int N> struct A {};",
        "typedef int Pick(int); Pick first;",
        "extern char **environ;",
        'static_assert(1, "");',
        "auto twice = [](int x) { int y = x; return 2 * y; };",
        'const char *who = "x"; void f() { int who; who = 1; }',
        'const char *who = "x"; void f(const char *who) { who = "y"; }',
        'const char *who = "x"; struct P { int who; void f() { who = 1; } };',
        'const char *who = "x"; void f(P p) { p.who = 2; }',
        'const char *who[] = {"x"}; void f(int i) { a[who[0][0]] = 1; p = who[i++]; }',
        "// int total;\n/* it's\nint other; */",
        'const char *TEXT = R"(\n#endif\nint total;\n)";',
        "#if 0\nit's prose\n#if 1\nint total;\n#else\nint other;\n#endif\n#endif",
        "#ifdef DEBUG\nint total;\n#endif",
        "#if 1\n#elif 1\nint total;\n#endif",
        "#if false // off\nint total;\n#endif",
    ],
)
def test_not_globals(code):
    assert passes("rule: no-globals", code + REST)


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("void f(int &x) {}", True),
        ("void f(const string& x) {}", True),
        ("void f(int&) {}", True),
        ("void f(int &&x) {}", True),
        ("void f(int *&x) {}", True),
        ("void f(int (&x)[3]) {}", True),
        ("void f(ostream &out = cout) {}", True),
        ("template <class... T> void f(T &...x) {}", True),
        ("typedef int &Ref; void f(Ref x) {}", True),
        ("using A = int &; using B = A; void f(B x) {}", True),
        ("template <class T> using Ref = T &; void f(Ref<int> x) {}", True),
        ("#define OUT &\nvoid f(int OUT x) {}", True),
        ("struct P { P(const P &other) {} };", True),
        ("ostream &operator<<(ostream &out, P p) { return out; }", True),
        ("void f(int *x, int y[]) { g(&x, 1 & 2, a && b); }", False),
        ("int &f(int x) { int &y = x; return y; }", False),
        ("void f() { for (auto &x : v) {} try {} catch (const exception &e) {} }", False),
        ("void f() { auto g = [&](int &x) {}; }", False),
        ("void f(void (*g)(int &), function<void(int &)> h) {}", False),
        ("void f(int x = A & B) {}", False),
        ("void unwritten(int &x);", False),
        ("struct P { P(const P &) = delete; };", False),
    ],
)
def test_reference_parameter(code, counts):
    assert passes("require: [reference-parameter]", code + REST) == counts


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("void f(int x = 1) {}", True),
        ("void f(int = 1); void f(int x) {}", True),
        ("void f(const int = 1); void f(int x) {}", True),
        ('void f(const string & = ""); void f(const string &x) {}', True),
        ("void f(int * = nullptr); void f(int *x) {}", True),
        ("void f(int[] = nullptr); void f(int *x) {}", True),
        ("void f(vector<int> = {}); void f(vector<int> x) {}", True),
        ("const int N = 1; int f(int, int = N); int f(int a, int b) {}", True),
        ("struct P { void f(int x = 1); }; void P::f(int x) {}", True),
        ("struct P { int f(int x = 0); }; int P::f(int x) {}", True),
        ("struct P { explicit P(int x = 1); }; P::P(int x) {}", True),
        ("namespace n { void f(int x = 1); } void n::f(int x) {}", True),
        ("void g() { void f(int x = 1); } void f(int x) {}", True),
        ("void f(int x /* = 1 */) { int y = 1; }", False),
        ("template <class T = int, int N = 3> void f(T x) {}", False),
        ("void f() { auto g = [](int x = 1) {}; }", False),
        ("struct P { int x = 1; virtual void f(int) = 0; };", False),
        ("void unwritten(int x = 1);", False),
    ],
)
def test_default_argument(code, counts):
    assert passes("require: [default-argument]", code + REST) == counts


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("void f(int) {} void f(double) {}", 2),
        ("void f(); void g(int);", 0),
        ("template <class T> T f(T x) { return x; }", 1),
        ("struct P { P() {} ~P() {} operator int() const { return 1; } int operator()() {} };", 4),
        ("struct P { P() = default; virtual int f() = 0; int g(); }; int P::g() {}", 1),
        ('auto f = [] {}; const char *s = "void g() {}";', 0),
        ("#define F(x) ((x) + 1)\n#if 0\nvoid f() {}\n#endif", 0),
        ("#ifdef _WIN32\nvoid f() {}\n#else\nvoid f() {}\n#endif", 1),
        ("#define EACH(i) for (int i = 0; i < 3; i++)\nvoid f() { EACH(i) { g(); } }", 1),
        ("void f()\n  g();\n}\nvoid g() {\n}", 2),
        ("void f() {\n  if (g(1) {\n  }\n}\nvoid g() {\n}", 2),
        ("void f() {\n  for (int i = 0, i < 3, i++) {\n  }\n}\nvoid g() {\n}", 2),
        ("auto f() -> int { return 1; } int *g() { return 0; }", 2),
        ("void f() {\n  if (a) {\n}\nvoid g() {\n}", 2),
    ],
)
def test_function_count(code, count):
    program = code + "\nvoid main() {}"
    assert passes(f"{{rule: functions, at_least: {count + 1}}}", program)
    assert not passes(f"{{rule: functions, at_least: {count + 2}}}", program)


@pytest.mark.parametrize(
    ("above", "below", "mistake"),
    [
        ("void f(void), g(int[]);", "void f() {} void g(int *a) {}", None),
        ("void f(unsigned); void unused();", "void f(const unsigned int x) {}", None),
        ("void f(int); void f(double);", "void f(int) {} void f(double) {}", None),
        (
            "void f(vector<int>); void f(vector<char>);",
            "void f(vector<int>) {} void f(vector<char>) {}",
            None,
        ),
        ("template <class T> T f(T);", "template <class U> U f(U x) {}", None),
        ("bool operator <(P, P);", "bool operator<(P a, P b) {}", None),
        ("namespace n { void f(); }", "namespace n { void f() {} }", None),
        ("namespace n { struct P { P(); }; } using namespace n;", "P::P() {}", None),
        ("struct P { void f() {} friend void g(P) {} };", "", None),
        ("struct P { ~P(); operator int(); };", "P::~P() {} P::operator int() {}", None),
        ("struct P { friend void g(P); };", "void g(P) {}", None),
        ("template <class T> struct B { T f(); };", "template <class T> T B<T>::f() {}", None),
        ("int f(Player);", "int f(Player p) {}", None),
        ("void f() {}", "", "defined-above-main"),
        ("void f(); void f() {}", "", "defined-above-main"),
        ("struct P { void f(); }; void P::f() {}", "", "defined-above-main"),
        ("", "void f() {}", "no-prototype"),
        ("void g();", "void f(); void g() {} void f() {}", "no-prototype"),
        ("void f(int);", "void f(int) {} void f(double) {}", "no-prototype"),
        ("void f(int);", "void f(int) {} void f(int, int) {}", "no-prototype"),
        ("struct P { void f(); };", "void P::f() {} void f() {}", "no-prototype"),
        ("// void f();\n#if 0\nvoid f();\n#endif", "void f() {}", "no-prototype"),
        ("void unwritten();", "", "no-functions"),
    ],
)
def test_prototypes(above, below, mistake):
    for main in ("int main() {}", "int _tmain(int argc, _TCHAR* argv[]) {}", "main() {}"):
        assert verdict("rule: prototypes", f"{above}\n{main}\n{below}").mistake == mistake


def test_a_prototype_inside_main_is_not_above_it():
    program = "int main() { void f(); f(); }\nvoid f() {}"
    assert verdict("rule: prototypes", program).locations == (Location("game", 2),)


@pytest.mark.parametrize(
    ("main", "others", "right"),
    [
        ('#include "A.h"\nint main() {}\nvoid f() {}', {"a.h": "void f();"}, True),
        (
            '#include "a.h"\nint main() {}\nvoid f() {}',
            {"a.h": '#include "b.h"', "b.h": '#include "a.h"\nvoid f();'},
            True,
        ),
        ("void f();\nint main() {}", {"f.cpp": "static void g() {}\nvoid f() {}"}, True),
        ('#include "a.h"\nint main() {}', {"a.h": "void f();\nvoid f() {}"}, True),
        ('#include "a.h"\nint main() {}', {"a.h": "template <class T> void f(T) {}"}, True),
        ('#include "a.h"\nint main() {}', {"a.h": "void f() {}"}, False),
        ('int main() {}\n#include "a.h"\nvoid f() {}', {"a.h": "void f();"}, False),
        ("int main() {}\nvoid f() {}", {"a.h": "void f();"}, False),
    ],
)
def test_prototypes_across_files(main, others, right):
    assert passes("rule: prototypes", {"main.cpp": main, **others}) == right


def test_a_global_is_placed_in_its_own_file():
    sources = {
        "main.cpp": '#define SHARED\n#include "a.h"' + REST,
        "a.h": "#ifndef A_H\n#define A_H\n#ifdef SHARED\nint total;\n#endif\n#endif",
    }
    found = verdict("rule: no-globals", sources)
    assert found.locations == (Location("a.h", 4),)
    assert "1 global variable: total (line 4)" in found.message
    assert found.message.endswith("Look in a.h.")


def test_locals_after_a_stray_brace_are_not_globals():
    assert passes("rule: no-globals", REST + "void f() {\n  }\n  int a = 0;\n  cout << a;\n}")


def test_a_function_that_is_never_called_counts_with_a_note():
    program = "void f() { f(); }\nvoid g() {}\nstruct P { P() {} };\nint main() { run(g); }"
    found = judgement(CONFIGS, program)
    assert found.verdicts["four-functions"].status is Status.PASSED
    assert [note.split(".")[0] for note in found.notes] == ["Your program never calls f (line 1)"]


C_BODIES = {
    "loop": "do {} while (x);",
    "for-loop": "for (;;) {}",
    "while-loop": "while (x) {}",
    "do-while-loop": "do {} while (x);",
    "if": "if (x) {}",
    "switch": "switch (x) {}",
    "conditional-expression": "x = x ? 1 : 2;",
    "break": "switch (x) { case 1: for (;;) break; }",
    "continue": "for (;;) continue;",
    "goto": "end: goto end;",
    "try": "try {} catch (...) {}",
    "recursion": "f(x - 1);",
    "lambda": "auto g = [] {};",
    "template": "} template <class T> void g() {",
    "reference-parameter": "} void g(int &y) {",
    "default-argument": "} void g(int y = 1) {",
    "class": "struct P { void g() {} };",
    "inheritance": "class P : public Q {};",
    "struct": "struct P { int a; };",
    "enum": "enum { A };",
    "array": "int a[3];",
    "pointer": "int *p = &x;",
    "dynamic-memory": "free(malloc(3));",
    "global-variable": "} int total; void g() {",
    "static-local": "static int calls;",
}
PYTHON_BODIES = {
    "loop": "return sum(y for y in x)",
    "for-loop": "for y in x: pass",
    "while-loop": "while x: pass",
    "if": "if x: pass",
    "match": "match x:\n        case 1: pass",
    "conditional-expression": "return 1 if x else 2",
    "break": "while x: break",
    "continue": "while x: continue",
    "try": "try: pass\n    except: pass",
    "with": "with x as y: pass",
    "recursion": "return f(x - 1)",
    "lambda": "return lambda: 1",
    "default-argument": "def g(y: int = 1): pass",
    "class": "class P: pass",
    "inheritance": "class P(Q): pass",
    "list": "return list(x)",
    "dictionary": "return {1: 2}",
    "comprehension": "return [y for y in x]",
    "global-variable": "global total\n    total = 1",
}


@pytest.mark.parametrize(
    ("name", "language"),
    [(name, own) for own in ("cpp", "c", "python") for name in LANGUAGES[own].syntax.constructs],
)
def test_each_construct_is_found_only_where_it_is(name, language):
    if language == "python":
        program = f"def f(x):\n    {PYTHON_BODIES[name]}\n"
        plain = f"def f(x):\n    return x + 1\n{PYTHON_BODIES[name]!r}\n"
    else:
        main = "\nint main(int argc, char *argv[]) { f(argc); }"
        program = f"void f(int x) {{\n{C_BODIES[name]}\n}}{main}"
        plain = f'void f(int x) {{ scanf("%d", &x); /* {C_BODIES[name]} */ }}{main}'
    assert passes(f"require: [{name}]", program, language)
    assert verdict(f"forbid: [{name}]", program, language).locations[0].line in (2, 3)
    assert verdict(f"require: [{name}]", plain, language).mistake == f"no-{name}"
    assert passes(f"forbid: [{name}]", plain, language)
    assert f"`{name}`" in (ROOT / "docs" / "structure-checks.md").read_text()


def test_leaving_a_switch_is_not_a_break():
    assert passes("forbid: [break]", "void f() { for (;;) switch (x) { case 1: { break; } } }")


@pytest.mark.parametrize(
    ("language", "code", "recursive"),
    [
        (
            "c",
            "int odd(int); int even(int n) { return odd(n); } int odd(int n) { return even(n); }",
            True,
        ),
        ("cpp", "int f(int, int = 0); int f(int a, int b) { return f(a - 1); }", True),
        ("cpp", "template <class T> T f(T a) { return f<T>(a); }", True),
        ("cpp", "struct N { N *next; int size() { return next->size(); } };", True),
        ("cpp", "struct N { int f() { return this->f(); } };", True),
        ("cpp", "int f(int a) { return f(a, 0); } int f(int a, int b) { return a; }", False),
        ("cpp", "struct S { vector<int> v; int size() { return v.size(); } };", False),
        ("cpp", "void sort(int *a, int *b) { std::sort(a, b); }", False),
        ("cpp", "struct A { void f() { g(); } }; struct B : A { void f() { A::f(); } };", False),
        (
            "cpp",
            "struct A { int f() { return 1; } }; struct B { A a; int f() { return a.f(); } };",
            False,
        ),
        ("c", "int sum(int n) { int sum = n; return sum; }", False),
        ("c", "int g(void) { return 1; } int f(void) { return g() + g(); }", False),
        ("python", "def a(n):\n  return b(n)\ndef b(n):\n  return a(n)", True),
        ("python", "def f(x):\n  return sum(map(f, x))", True),
        ("python", "def f(n):\n  def go(k):\n    return go(k - 1)\n  return go(n)", True),
        ("python", "class T:\n  def size(self):\n    return self.size()", True),
        ("python", "def total(x):\n  total = 0\n  return total + x", False),
        ("python", "def sort(x):\n  x.sort()", False),
        ("python", "import math\ndef sqrt(x):\n  return math.sqrt(x)", False),
        ("python", "class T:\n  def max(self):\n    return max(self.x)", False),
        ("python", "class T(U):\n  def __init__(self):\n    super().__init__()", False),
    ],
)
def test_recursion(language, code, recursive):
    assert passes("require: [recursion]", code, language) == recursive
    assert passes("forbid: [recursion]", code, language) != recursive


def test_a_call_that_only_types_could_settle_goes_the_students_way():
    code = "void show(int n) { show(to_string(n)); } void show(string s) { cout << s; }"
    assert passes("require: [recursion]", code)
    assert passes("forbid: [recursion]", code)


@pytest.mark.parametrize(
    ("language", "name", "code", "called"),
    [
        ("cpp", "sort", "void f() { std::sort(a, b); }", True),
        ("cpp", "std::sort", "void f() { sort(a, b); }", True),
        ("cpp", "push_back", "void f() { v.push_back(1); }", True),
        ("cpp", "max", "void f() { std::max<int>(1, 2); }", True),
        ("c", "rand", "#define ROLL (rand() % 6)\nint f() { return ROLL; }", True),
        ("c", "strlen", 'int f() { int strlen = 1; puts("strlen(s)"); return strlen; }', False),
        ("python", "random.randint", "from random import randint as r\nr(1, 6)", True),
        ("python", "random.randint", "import random as r\nr.randint(1, 6)", True),
        ("python", "random.randint", "from random import *\nrandint(1, 6)", True),
        ("python", "randint", "import random\nrandom.randint(1, 6)", True),
        ("python", "sorted", "order = sorted\nprint(f'{order(x)}')", True),
        ("python", "sort", "x = []\nx.sort()", True),
        ("python", "sum", "sum = 0\nprint(sum, dict(sum=1))", False),
        ("python", "max", "def f(max):\n  return max + 1", False),
    ],
)
def test_calls(language, name, code, called):
    assert passes(f"require_calls: ['{name}']", code, language) == called
    assert passes(f"forbid_calls: ['{name}']", code, language) != called


def test_a_students_own_function_is_not_the_forbidden_one():
    code = "int strlen(char *s) { return *s; } int f(char *s) { return strlen(s); }"
    assert passes("{forbid_calls: [strlen], within: f}", code, "c")
    assert passes("{require_calls: [strlen], within: f}", code, "c")


@pytest.mark.parametrize(
    ("language", "name", "line", "found"),
    [
        ("cpp", "cmath", "#include <math.h>", True),
        ("cpp", "<math.h>", "  #  include<cmath> // why", True),
        ("cpp", "algorithm", "#include <bits/stdc++.h>", True),
        ("cpp", "string", "#include <string.h>", False),
        ("c", "math.h", "// #include <math.h>\n#if 0\n#include <math.h>\n#endif", False),
        ("python", "os", "import sys, os.path as p", True),
        ("python", "os.path", "from os import path", True),
        ("python", "math", "from math import *", True),
        ("python", "re", "import random  # import re", False),
    ],
)
def test_headers(language, name, line, found):
    code = line + ("\nprint(1)" if language == "python" else REST)
    assert passes(f"require_headers: ['{name}']", code, language) == found
    assert passes(f"forbid_headers: ['{name}']", code, language) != found


@pytest.mark.parametrize(
    ("code", "is_global"),
    [
        ("total = 0\ndef f():\n  return total", True),
        ("N = 0\ndef f():\n  global N\n  N += 1", True),
        ("SEEN = []\ndef f():\n  SEEN.append(1)", True),
        ("SEEN = {}\ndef f():\n  SEEN[1] = 2", True),
        ("LIMIT = 3\ndef f():\n  return LIMIT", False),
        ("def f(n):\n  total = n\n  return total\nn = total = f(1)", False),
        ("def f(y):\n  return [x for x in y]\nx = 1", False),
        ("import math\ndef f():\n  return g(math.pi)\ndef g(x):\n  return x", False),
    ],
)
def test_python_globals(code, is_global):
    assert passes("rule: no-globals", code, "python") != is_global


def test_within_follows_helpers_and_nothing_else():
    code = (
        "int helper(int n) {\n while (n) n--; return n; }\n"
        "int f(int n) { return helper(n); }\nint g(int n) { return g(n); }\n"
        "int main() { for (;;) f(g(1)); }"
    )
    found = verdict("{forbid: [loop], within: f}", code, "c")
    assert found.message == "f must not use a loop, but it does: in helper (line 2)."
    assert passes("{require: [recursion], forbid: [loop], within: g}", code, "c")
    assert not passes("{require: [recursion], within: f}", code, "c")
    assert "'helper'" in verdict("{forbid: [goto], within: Helper}", code, "c").message


def test_within_follows_imports_and_methods():
    sources = {
        "main.py": "from tools import Box\nimport tools\ndef f(x):\n  return tools.g(x)\n"
        "def h():\n  return Box()",
        "tools.py": "def g(x):\n  while x: pass\n"
        "class Box:\n  def __init__(self):\n    if self: pass",
    }
    found = verdict("{forbid: [loop], within: f}", sources, "python")
    assert found.locations == (Location("tools.py", 2),)
    assert passes("{require: [if], within: h}", sources, "python")
    assert passes("{require: [if], within: Box.__init__}", sources, "python")


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("cpp", ""),
        ("cpp", "#include <iostream>\nint main() { /* later */ return 0; }"),
        ("c", "Dear teacher, my laptop broke."),
        ("python", "# later\nimport math"),
        ("python", 'def f(x):\n  """Later."""\n  pass'),
        ("python", 'def main():\n  pass\nif __name__ == "__main__":\n  main()'),
    ],
)
def test_an_empty_program_does_not_pass_by_forbidding(language, code):
    assert verdict("forbid: [loop]", code, language).mistake == "not-written"


def test_a_stub_does_not_pass_by_forbidding():
    code = "int f(int n) { return -1; } int main() { return f(2); }"
    assert verdict("{forbid: [loop], within: f}", code, "c").mistake == "not-written"


@pytest.mark.parametrize(
    ("text", "language", "error"),
    [
        ("require: []", "cpp", "1: this check asks nothing"),
        ("within: f", "cpp", "1: this check asks nothing"),
        ("forbid:\n- loop\n- goto", "python", "3: Python has no 'goto'"),
        ("require: [reference-parameter]", "c", "1: C has no 'reference-parameter'"),
        ("require: [recursoin]", "c", "1: .*Did you mean 'recursion'"),
        ("rule: prototypes", "python", "1: Python has no prototypes"),
        ("rule: functions", "c", "1: 'rule: functions' needs a number"),
        ("forbid: [goto]\nat_least: 2", "c", "2: 'at_least' goes only with"),
        ("forbid_headers: [a]\nwithin: f", "c", "2: 'within' goes only with"),
        ("forbid: [loop]\nrequire: [for-loop]", "c", "2: 'for-loop' is both required and"),
        ("forbid_calls:\n- sort()", "cpp", "2: .*without brackets"),
    ],
)
def test_a_bad_check_names_its_line(text, language, error):
    with pytest.raises(InputError, match=f"spec.yaml:{error}"):
        load(text, language)
