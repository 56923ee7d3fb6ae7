import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.service.shapes import MOST_CHARACTERS, WHOLE, shapes_of

PROGRAMS = {
    "python": (
        "class @a:\n    def @b(self, @c, @d=1):\n        for @e, @f in @c:\n"
        "            @d += max(@e, @f)\n        return @d\nprint(@a().@b([(1, 2)]))\n"
    ),
    "c": (
        "#define @a 3\nstruct @b { int @c; };\nint @d(struct @b *@e) {\n"
        "  int @f[@a] = {0}; return max(@e->@c, @f[1]);\n}\nint main(void) { return @d(0); }\n"
    ),
    "cpp": (
        "class @a { public: int @b; };\nint @c(const std::vector<@a> &@d) {\n  int @e = 1;\n"
        "  for (auto &@f : @d) @e = std::max(@e, @f.@b);\n  return @e;\n}\n"
    ),
    "java": (
        "class @a {\n  int @b = 1;\n  int @c(int[] @d) {\n    int @e = this.@b;\n"
        "    for (int @f : @d) @e = Math.max(@e, @f);\n    return @e;\n  }\n}\n"
    ),
}
NAMES = st.lists(st.from_regex(r"q[a-z]{1,5}", fullmatch=True), min_size=6, max_size=6, unique=True)


def written(language, names="abcdef"):
    text = PROGRAMS[language]
    for blank, name in zip("abcdef", names, strict=True):
        text = text.replace(f"@{blank}", name)
    return text


def shape(text, language, part=WHOLE):
    return shapes_of({"main": text}, language)[part]


@pytest.mark.parametrize("language", PROGRAMS)
@settings(max_examples=10, derandomize=True, deadline=None)
@given(names=NAMES)
def test_names_spacing_and_comments_make_no_difference(language, names):
    comment = "# Mine\n" if language == "python" else "/* Mine */\n"
    other = comment + written(language, names).replace(", ", " ,  ").replace("\n", "\n\n")
    assert shape(other, language) == shape(written(language), language)


@pytest.mark.parametrize("language", PROGRAMS)
@pytest.mark.parametrize(("old", "new"), [("max", "min"), ("1", "2"), ("return", "return -")])
def test_any_other_change_does(language, old, new):
    assert shape(written(language).replace(old, new), language) != shape(
        written(language), language
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("def f(a, b):\n    return a - b\n", "def f(a, b):\n    return b - a\n"),
        ("if x:\n    f()\n    g()\n", "if x:\n    f()\ng()\n"),
        ("print('a b')\n", "print('a  b')\n"),
        ("upper = s.upper()\n", "lower = s.lower()\n"),
    ],
)
def test_what_only_looks_like_a_name_or_spacing_counts(one, other):
    assert shape(one, "python") != shape(other, "python")


def test_one_function_can_be_compared_alone():
    one = "int *twice(int *n) { *n *= 2; return n; }\nint main() { return 0; }\n"
    other = "int g;\nint *twice(int *p) { *p *= 2; return p; }\nint main() { return g; }\n"
    assert shape(one, "c", "twice") == shape(other, "c", "twice")
    assert shape(one, "c", "main") != shape(other, "c", "main")


def test_a_program_past_the_limit_is_in_no_group():
    assert shapes_of({"main.py": "x = 1\n" * MOST_CHARACTERS}, "python") == {}
