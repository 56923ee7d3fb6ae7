"""Programs from other people's machines build, and real errors are shown at their own line."""

import re
import subprocess

import pytest

from grader.languages.cpp import RUNTIME
from grader.languages.cpp.diagnostics import plain_name
from grader.languages.cpp.portability.standard_names import SUPERVISOR_CALLS
from tests.grading import edited, grade_files, grade_source, lost, solution

YAHTZEE = solution("yahtzee")
SKUNK = solution("skunk")


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ("#include <Windows.h>\nvoid rest() { Sleep(9000); }", "Visual Studio"),
        ("#include <windows.h>\nBOOL f() { return max(1L, 2) > min(2, 1.5) ? TRUE : FALSE; }",
         "only Visual Studio"),
        ("int f() { int a[2] = {}, n = 0; for each (int x in a) n += x; return n; }", "(x : y)"),
        ('#pragma GCC optimize("O2")', "built alike"),
        ("#include <cstring>\nint index = 2;\nbool f(int i) { return i<index; }", "own 'index'"),
        ("#include <unistd.h>\nint write;\nvoid f() { std::cout.write(0, write); }", "own 'write'"),
        ("using namespace std;\nint reverse[2];\nvoid f() { stable_sort(reverse, reverse + 2); }",
         "own 'reverse'"),
        ("#include <windows.h>\nvoid f(RECT r) { ZeroMemory(&r, 4); MessageBox(0, 0, 0, MB_OK); }",
         "only Visual Studio"),
        ('const char PIPS[3] = "··"; // ·', "as one char"),
        ("std::bitset<UCHAR_MAX> seen;", "<bitset> and <limits.h>"),
        ("#include <String>", "read as string"),
        ("#include <cstdlib>\nint random() { return rand() % 6 + 1; }", "its own 'random'"),
        ("#include <cstring>\nconst int index = 0;", "its own 'index'"),
        ("void f() { std::vector<int> v(2); std::sort(v.begin(), v.end()); }", "<vector>"),
        ("#include <set>\nbool has(std::set<int> s) { return s.contains(1); }", "C++20"),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_forgiven(extra, said):
    result = grade_source(
        "yahtzee", edited(YAHTZEE, "const int NUM_DICE", f"{extra}\nconst int NUM_DICE")
    )
    assert result.score == 100, result.checks[0].message
    assert said in "\n".join(result.notes)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_encoding_and_line_end_gives_the_same_error_at_the_same_line(encoding, line_end):
    source = "// dés\n" + edited(YAHTZEE, "count++;", "cuont++;")
    result = grade_files(
        "yahtzee", {"a b/My Dice.CPP": source.replace("\n", line_end).encode(encoding)}
    )
    check = result.checks[0]
    assert (result.complete, result.score, check.status) == (True, 0, "skipped")
    assert [(place.file, place.line) for place in check.locations] == [("a b/My Dice.CPP", 13)]
    assert "'cuont'" in check.message
    assert "13 | cuont++;" in check.message


def test_the_error_shown_is_the_first_that_is_not_forgiven():
    source = edited(
        edited(YAHTZEE, "NUM_FACES = 6", "NUM_FACES = INT_MAX"), "return sum;", "return sun;"
    )
    assert "'sun'" in grade_source("yahtzee", source).checks[0].message


def test_an_error_inside_the_library_is_shown_at_the_students_line():
    source = "#include <algorithm>\nstruct A {};\nint main() {\nA a[2];\nstd::sort(a, a + 2);\n}"
    assert grade_source("skunk", source).checks[0].locations[0].line == 5


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("int rollDie()\n{", "int rollDice()\n{", "rollDie: declared and used, but never defined"),
        ("int main()", "int mian()", "no main function"),
        ("#include <string>", '#include "game.h"', "hand it in"),
        ("#include <string>", "#error No space left on device", "No space left"),
    ],
)
def test_a_failed_build_is_complete_and_explained(old, new, said):
    result = grade_source("skunk", edited(SKUNK, old, new))
    assert result.complete
    assert said in result.checks[0].message
    assert {check.status for check in result.checks[:11]} == {"skipped"}


def test_an_unclosed_function_is_not_blamed_on_our_callers():
    result = grade_source("yahtzee", YAHTZEE.rstrip().removesuffix("}"))
    assert {check.status for check in result.checks} == {"skipped"}
    assert "main.cpp, line" in result.checks[0].message
    assert "caller" not in result.checks[0].message
    assert "grader" not in result.checks[0].message


def test_headers_are_found_as_windows_finds_them():
    prototypes = SKUNK[SKUNK.index("int rollDie();") : SKUNK.index("int main()")]
    source = edited(SKUNK, prototypes, '#include "..\\\\Include\\\\GAME.H"\n')
    result = grade_files("skunk", {"src/-o.cpp": source, "include/game.h": prototypes})
    assert (lost(result), result.files) == ({}, ("src/-o.cpp", "include/game.h"))


def test_globals_named_like_system_calls_do_not_disturb_the_supervisor():
    source = (
        f"int times, wait, close, open, kill_count;\n{edited(YAHTZEE, '#include <iostream>', '')}"
    )
    assert grade_source("yahtzee", source[: source.index("int main()")]).score == 100


@pytest.mark.parametrize(
    ("symbol", "name"),
    [("_Z9fullHousePi", "fullHouse"), ("_ZNK4Game4playEv", "Game::play"), ("f", "f")],
)
def test_plain_name(symbol, name):
    assert plain_name(symbol) == name


def test_every_function_that_the_supervisor_calls_is_kept_from_students_globals(tmp_path):
    built = tmp_path / "runtime.o"
    flags = ["-O2", "-w", "-U_FORTIFY_SOURCE", "-c"]
    subprocess.run(["gcc", *flags, RUNTIME / "supervisor.c", "-o", built], check=True)
    called = set(re.findall(r"U ([a-z]\w*)", subprocess.check_output(["nm", built], text=True)))
    # Any program that prints has these declared for it, so it cannot define them.
    declared = re.compile(
        r"f(close|eof|flush|gets|open|printf|putc|read|tell|write)\w*|std\w+|snprintf|strerror"
    )
    assert {name for name in called - SUPERVISOR_CALLS["c"] if not declared.fullmatch(name)} == {
        "calloc",
        "free",
    }


def test_void_main_may_have_a_prototype():
    source = edited(SKUNK, "int main()", "void main(void);\nvoid main()")
    assert grade_source("skunk", source).checks[0].status == "passed"
