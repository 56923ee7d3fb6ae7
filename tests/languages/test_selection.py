import json

import pytest

from grader.languages.selection import select
from grader.model import Assignment, Bundle, SourceFile

MAIN = "int main() { return play(); }\n"
GAME = 'int play() { puts("rolled"); }\n'
WRITTEN = "int rolled() { return play(); }\n"
OTHER = '#include <cstdio>\nint main() { puts("hello"); }\n'


def chosen(files, preferred=(), language="cpp", **more):
    handed_in = [SourceFile(path, text.encode()) for path, text in files.items()]
    return select(
        handed_in,
        Assignment(
            "a",
            "a",
            language,
            (),
            Bundle("", {}),
            preferred_files=preferred,
            landmarks=("rolled",),
            **more,
        ),
    )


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


LAB = 'def main():\n    print("rolled", input())\n\nif __name__ == "__main__":\n    main()\n'


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Notes"}, *cells]})


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"lab.py": LAB, "tests.py": "import lab\nassert lab.main"}, ["lab.py"]),
        ({"lab.py": LAB, "check.py": "import unittest, lab\nprint('rolled')"}, ["lab.py"]),
        ({"lab.py": LAB, "util.py": "import os  # for lab\n"}, ["lab.py"]),
        ({"lab.py": LAB, "util.py": '"""rolled\nimport lab"""\nx = 1'}, ["lab.py"]),
        ({"main.py": "import h\nh.go()", "h.py": "from os import main"}, ["main.py", "h.py"]),
        ({"run.py": "import lab\nlab.main()", "lab.py": LAB}, ["run.py", "lab.py"]),
        ({"lab.ipynb": notebook(LAB), "scrap.py": "x = 1"}, ["lab.ipynb"]),
        ({"lab.ipynb": notebook("x = 1 + 2 + 3 + 4 + 5"), "scrap.py": "x"}, ["lab.ipynb"]),
        ({"lab.ipynb": notebook(LAB), "lab.py": f"# In[1]:\n{LAB}"}, ["lab.py"]),
        ({"m.py": "from p import d", "p/d.py": "x = 1"}, ["m.py", "p/d.py"]),
    ],
)
def test_the_python_program_is_the_work_and_not_what_lies_beside_it(files, expected):
    assert list(chosen(files, language="python").sources) == expected


def test_a_notebook_is_its_code_cells_less_their_magics():
    cells = "%matplotlib inline\n!pip install x\nx = (7\n % 4)", "%%bash\nls", "%time y = x"
    names = {}
    exec(chosen({"a.ipynb": notebook(*cells)}, language="python").sources["a.ipynb"], names)
    assert names["y"] == 3


def test_each_guess_is_told():
    assert "no program is named lab*" in chosen({"a.cpp": MAIN}, ["lab*"]).attention[0]
    assert chosen({"Lab1 (2).cpp": MAIN}, ["lab1.cpp"]).attention == []
    beside = chosen({"scrap.py": "x = 1", "lab.txt": LAB}, language="python")
    assert "lab.txt also holds code" in beside.doubts[0]


@pytest.mark.parametrize("name", ["game.cpp", "src/Game.CPP", "game (1).cpp", "game-2.cpp.txt"])
def test_a_submitted_file_is_found_however_it_was_saved(name):
    selection = chosen({name: GAME, "other.cpp": OTHER}, submit=("game.cpp",))
    assert selection.names == {name: "game.cpp"}


@pytest.mark.parametrize(("asked", "name"), [("game.cpp", "games.cpp"), ("a-2.cpp", "a-1.cpp")])
def test_nothing_is_run_in_place_of_a_missing_file(asked, name):
    assert chosen({name: OTHER}, submit=(asked,)).problem == f"There is no {asked}, only {name}."


def test_only_data_that_the_program_names_and_no_case_does_comes_along():
    files = {"a/m.py": "open('words.txt'), open('out.txt')", "a/words.txt": "w", "a/out.txt": "o"}
    selection = chosen({**files, "a/x.txt": "x"}, language="python", case_files={"out.txt"})
    assert selection.data == {"words.txt": b"w"}
