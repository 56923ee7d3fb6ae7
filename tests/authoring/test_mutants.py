import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.mutants import mutants_of
from grader.checks.varying import Variety
from grader.languages import LANGUAGES
from grader.running.values import BASE_TYPES, ValueType, decode_line, encode_line
from tests.support import ROOT


def changes(source, language, whole_program=True):
    return {
        m.after for m in mutants_of({"f": source}, LANGUAGES[language], whole_program=whole_program)
    }


@pytest.mark.parametrize(
    ("language", "source", "wanted"),
    [
        ("c", "#define N 5\nint a[3];", {"#define N 6", "#define N 4"}),
        (
            "c",
            "int f(int a) {\nreturn a < 1u;\n}",
            {f"return a {end};" for end in ("<= 1u", "> 1u", "< 2u", "< 0u")},
        ),
        ("cpp", 'void f() {\nstd::cout << "é 1 + 2"; // 3 < 4\n}', {"// 3 < 4"}),
        (
            "cpp",
            "bool f(bool a) {\nreturn !a && true;\n}",
            {"return a && true;", "return !a || true;", "return !a && false;"},
        ),
        (
            "cpp",
            "void f(int &a) {\na += std::max(a, a);\n}",
            {"", "a -= std::max(a, a);", "a = std::max(a, a);", "a += std::min(a, a);"},
        ),
        ("python", 'def f(a):\n    "1 + 1"\n    return a not in a', {"", "return a in a"}),
        ("python", "x = 2.0", {"", "x = 2.20000", "x = 1.80000"}),
    ],
)
def test_code_is_changed_and_comments_strings_and_sizes_are_not(language, source, wanted):
    assert changes(source, language) == wanted


def test_code_that_only_tries_functions_out_is_spared():
    source = "LIMIT = 1\nprint(2)\ndef main():\n    print(3)\nif True:\n    x = 4"
    assert changes(source, "python", whole_program=False) == {"LIMIT = 2", "LIMIT = 0"}


def test_each_python_mutant_is_a_different_valid_program():
    source = (ROOT / "grader" / "diff.py").read_text()
    mutants = mutants_of({"f": source}, LANGUAGES["python"], whole_program=True)
    trees = {ast.dump(ast.parse(mutant.text)) for mutant in mutants}
    assert len(trees) == len(mutants) > 100
    assert ast.dump(ast.parse(source)) not in trees


def test_a_waiver_names_one_change_however_it_is_spaced():
    mutants = mutants_of({"f": "f(a < b, c < d)"}, LANGUAGES["python"], whole_program=True)
    assert [m.after for m in mutants if m.is_made_by("c<d", "c <= d")] == ["f(a < b, c <= d)"]
    assert [m.after for m in mutants if m.is_made_by("f(a < b, c < d)", "")] == [""]


@given(st.sampled_from(BASE_TYPES), st.sampled_from(["", "[]", "[2]"]), st.text(max_size=3))
def test_a_fresh_value_keeps_its_type(base, shape, seed):
    item = {"bool": True, "char": "a", "string": "a 1", "float": 0.5, "double": 0.5}.get(base, 3)
    variety = Variety({"f": 'f(99, 2.5, "word", "é")'}, LANGUAGES["python"], seed)
    value = variety.value([item, item] if shape else item, ValueType.parse(base + shape))
    assert decode_line(encode_line([value])) == [value]
    assert shape != "[2]" or len(value) == 2
    for new in value if shape else [value]:
        assert type(new) is type(item)
        assert base != "char" or len(new.encode()) == 1
