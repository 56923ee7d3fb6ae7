import pytest

from grader.languages import LANGUAGES
from grader.languages.selection import select
from grader.model import SourceFile

MAIN = "int main() { return play(); }\n"
GAME = 'int play() { puts("rolled"); }\n'
WRITTEN = "int rolled() { return play(); }\n"
OTHER = '#include <cstdio>\nint main() { puts("hello"); }\n'


def chosen(files, preferred=(), language="cpp"):
    handed_in = [SourceFile(path, text.encode()) for path, text in files.items()]
    return select(handed_in, LANGUAGES[language], preferred, ["rolled"])


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"main.cpp": MAIN, "game.cpp": GAME, "notes.txt": "x"}, ["main.cpp", "game.cpp"]),
        ({"a.cpp": OTHER, "b.cpp": GAME + MAIN}, ["b.cpp"]),
        ({"a.cpp": OTHER + "// rolled", "b.cpp": GAME + MAIN}, ["b.cpp"]),
        ({"a.cpp": GAME + MAIN, "copy/a.cpp": GAME + MAIN}, ["a.cpp"]),
        ({"a.cpp": GAME + MAIN, "old.cpp": "// " + MAIN + GAME}, ["a.cpp"]),
        ({"main.cpp": '#include "game.cpp"\n' + MAIN, "game.cpp": GAME}, ["main.cpp", "game.cpp"]),
        ({"hw7/a.cpp": OTHER, "hw8/m.cpp": MAIN, "hw8/g.cpp": GAME}, ["hw8/m.cpp", "hw8/g.cpp"]),
        ({"a_old.cpp": GAME + MAIN, "gold.cpp": GAME + "\n" + MAIN}, ["gold.cpp"]),
        ({"homework.txt": OTHER, "readme.txt": "Hello"}, ["homework.txt"]),
        ({"a.cpp": "int rolled();" + MAIN, "b.cpp": WRITTEN + MAIN}, ["b.cpp"]),
        ({"a.cpp": "int rolled() { return 0; }" + MAIN, "b.cpp": WRITTEN + MAIN}, ["b.cpp"]),
        ({"test.cpp": "\n" + MAIN, "ui.cpp": MAIN, "game.cpp": GAME}, ["ui.cpp", "game.cpp"]),
        ({"tests.cpp": '#include "x.cpp"\n' + MAIN, "x.cpp": GAME + MAIN}, ["x.cpp"]),
        ({"a.cpp": GAME + MAIN, "scrap.cpp": "total = 0;\n}"}, ["a.cpp"]),
        ({"a.cpp": "extern int n;" + MAIN, "n.cpp": "int n;"}, ["a.cpp", "n.cpp"]),
        ({"game.c": OTHER}, ["game.c"]),
    ],
)  # fmt: skip
def test_the_program_is_chosen_by_the_stated_rule(files, expected):
    assert list(chosen(files).sources) == expected


def test_a_tie_lists_the_programs_unless_the_spec_names_one():
    files = {"v1.cpp": GAME + MAIN, "v2.cpp": GAME + "\n" + MAIN}
    assert "v1.cpp and v2.cpp" in chosen(files).problem
    named = chosen(files, ["*2.cpp"])
    assert list(named.sources) == ["v2.cpp"]
    assert "not v1.cpp" in named.attention[0]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"essay.pdf": "%PDF-1.4"}, "only essay.pdf"),
        ({"game.cpp": " \n"}, "game.cpp is empty"),
        ({"game.cpp": "%PDF-1.4"}, "not plain text"),
        ({"game.cpp": "x" * 2**21}, "over the limit"),
        ({}, "no C++ source file"),
    ],
)
def test_nothing_to_grade(files, said):
    assert said in chosen(files).problem


def test_a_python_program_brings_its_modules_and_leaves_its_tests():
    files = {"dice.py": "x = 1", "game.py": "import dice", "test_game.py": "import game"}
    assert list(chosen(files, language="python").sources) == ["game.py", "dice.py"]
