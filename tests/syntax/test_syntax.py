import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.languages import LANGUAGES
from grader.languages.cpp.syntax.macros import Macros
from grader.languages.cpp.syntax.preprocess import preprocess
from grader.syntax.outline import Function
from grader.syntax.trees import parse

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
C_WORDS = (
    *("int", "const", "char", "struct", "class", "namespace", "operator", "template", "typedef"),
    *("using", "friend", "static", "auto", "for", "if", "return", "main", "f", "x", "P", "1", '"'),
    *"(){}[]<>;,=&*~.'\n",
    *("array", "function", "pointer", "reference"),
    *("::", "->", "++", "/*", "*/", "//", "\n#if ", "\n#else\n", "\n#endif\n", "\n#define "),
    *("int f(int x) {", "struct P {", 'const char *x = "";', "x = 1;", "f(x);", "int x;"),
)
PYTHON_WORDS = (
    *("def", "class", "lambda", "import", "from", "as", "global", "for", "in", "with", "f", "x"),
    *"()[]{}:,=.*'\n",
    *("\n  ", "\n    ", "def f(x):", "class P:", "self", "__init__", ":="),
)


def defined_functions(text, language):
    return LANGUAGES[language].syntax.functions(text)


def outline_of(sources, language):
    return LANGUAGES[language].syntax.outline(sources)


def soups(words):
    return st.lists(st.sampled_from(words), max_size=40).map(" ".join)


def test_parse_keeps_the_text_as_written_and_is_memoised():
    text = "// é\nint f();"
    assert parse(text, "c").root_node.text == text.encode()
    assert parse(text, "c") is parse(text, "c")


def test_only_the_needed_grammar_is_imported():
    code = (
        "import sys, grader.syntax.trees as s; s.parse('', 'c');"
        "print(*sorted(m for m in sys.modules if m.startswith('tree_sitter_') and '.' not in m))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "tree_sitter_c\n"


def test_defined_functions():
    text = (
        "int declared();\n/* int hidden() {} */\n#if 0\nint off() {}\n#endif\n"
        "struct P { int in() { return 1; } int out(); };\nint P::out()\n{\n}\n"
        "namespace n { int *free(); }\nint *n::free() {}\nint _tmain(int c, _TCHAR *v[]) {}"
    )
    assert defined_functions(text, "cpp") == (
        Function("in", 6, 6, True, does_work=False),
        Function("out", 7, 9, True, does_work=False),
        Function("free", 11, 11, False, does_work=False),
        Function("_tmain", 12, 12, False, does_work=False),
    )
    assert defined_functions("class P:\n  def m(s):\n    pass\ndef f(): pass", "python") == (
        Function("m", 2, 3, True, does_work=False),
        Function("f", 4, 4, False, does_work=False),
    )


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("0", False),
        ("(0)", False),
        ("UNSET", False),
        ("TWO * 2 + 1 == 5", True),
        ("!defined TWO || defined(UNSET)", False),
        ("-1 < 0x1 && 201703L >= 201103L", True),
        ("1 / 0", True),
    ],
)
def test_conditions(condition, holds):
    macros = Macros()
    macros.define("TWO 2")
    assert macros.holds(condition) == holds


def test_macros_expand_in_place():
    macros = Macros()
    for definition in ("N 3", "SELF SELF + N", "ADD(a, b) (a + b)", "SAY(x) #x"):
        macros.define(definition)
    text = 'ADD(f(1, N),\nSELF) "N" ADD SAY(for)'
    assert macros.expand(text) == '(f(1, 3) +  SELF + 3)\n "N" ADD ""'


def test_macros_that_multiply_are_cut_short():
    text = "".join(f"#define M{i} M{i + 1} M{i + 1}\n" for i in range(60)) + "M0"
    assert len(preprocess({"a": text}, "c")["a"].text) < 500_000


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_deep_nesting_and_long_chains_of_calls(language):
    nested = "(" * 3000 + "f0()" + ")" * 3000
    form = "def f{}():\n  return {}\n" if language == "python" else "int f{}() {{ return {}; }}\n"
    text = "".join(form.format(i, f"f{i + 1}()") for i in range(1200)) + form.format(1200, nested)
    outline = outline_of({"a": text}, language)
    assert sum(use.name == "recursion" for use in outline.constructs) == 1201


@QUICK
@given(soups(C_WORDS))
def test_preprocessing_keeps_every_line(text):
    assert preprocess({"a": text}, "cpp")["a"].text.count("\n") == text.count("\n")


@QUICK
@given(
    st.tuples(soups(C_WORDS), st.sampled_from(["c", "cpp"]))
    | st.tuples(soups(PYTHON_WORDS), st.just("python"))
)
def test_any_text_has_an_outline_whose_lines_exist(case):
    text, language = case
    outline = outline_of({"a": text}, language)
    found = (*outline.functions, *outline.constructs, *outline.calls, *outline.headers)
    lines = [item.location.line for item in found]
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)
