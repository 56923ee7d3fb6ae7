import pytest

from grader import engine
from grader.languages.cpp import header_sets
from grader.languages.cpp.commands import Compilation
from grader.languages.cpp.precompiled import leading_includes
from grader.model import SourceFile, Submission
from grader.sandbox import open_sandbox
from tests.grading import grade_source, lost, written

GUARDED = "#ifndef GAME_H\n#define GAME_H\n#include <string>\n{}#endif // GAME_H\n"


@pytest.mark.parametrize(
    ("main", "header", "expected"),
    [
        ("#include <map>\n\n#include <set> // why\nT x;\n#include <list>", "", ["map", "set"]),
        ("#define NDEBUG\n#include <map>", "", []),
        ('#include "h"\n#include <map>', GUARDED.format(""), ["string", "map"]),
        ('#include "h"\n#include <map>', GUARDED.format("string name;\n"), ["string"]),
        ('#include "h"\n#include <map>', "const int N = 5;\nint f(int a[N], bool &b);", ["map"]),
        ('#include "h"\n#include <map>', "int f(size_t n);", []),
        ('#include "h"\n#include <map>', "int f(const string &);", []),
        ('#include "h"\n#include <cmath>', "double round(double x);", []),
        ('#include "h"\n#include <map>', "const size_t N = 5;", []),
        ('#include "h"\n#include <map>', "const int N = RAND_MAX;", []),
        ('#include "h"\n#include <map>', "int f(int a,\nstring b);", []),
        ('#include "h"\n#include <map>', '#include "h"', []),
    ],
)  # fmt: skip
def test_only_headers_that_no_earlier_code_could_need_are_precompiled(main, header, expected):
    assert leading_includes("main", {"main": main, "h": header}) == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"iostream": 2}, []),
        ({"iostream string cstdlib": 3}, ["iostream"]),
        ({"stdio.h stdlib.h": 200}, []),
        ({"iostream": 100, "iostream iomanip": 5}, ["iostream"]),
        ({"iostream": 100, "iostream iomanip": 40}, ["iomanip iostream", "iostream"]),
        ({"iostream cmath vector": 50, "iostream cmath map": 2}, ["cmath iostream vector"]),
        ({f"iostream random {rare}": 3 for rare in ("map", "set", "list")}, ["iostream random"]),
    ],
)
def test_a_class_gets_only_the_sets_that_repay_their_cost(files, expected):
    includes = [names.split() for names, count in files.items() for _ in range(count)]
    assert [" ".join(names) for names in header_sets.best_for(includes)] == expected


LIBRARY_USES = """#include <cmath>
#include <iostream>
using namespace std;
int main() {
    int (*read)(const string &, size_t *, int) = stoi;
    if (system_error(EDOM, generic_category(), "x").what()[0] != 'x') return 1;
    cout << to_string(-12) << ' ' << to_string(2.5) << ' ' << stod("1e2") << ' ' << stoi("7")
         << ' ' << read("ff", nullptr, 16) << ' ' << hermitef(2, 1) << ' ' << LAST << endl;
}
"""


def test_a_header_made_ahead_for_a_class_changes_no_program(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path / "cache"))
    case = "{stdout: '-12 2.500000 100 7 255 2 3'}"
    lab = written(tmp_path, f"language: cpp\nchecks: [{{id: a, kind: io, cases: [{case}]}}]")
    coming = [Submission("student01", (SourceFile("a.cpp", LIBRARY_USES.encode()),))] * 5
    engine.prepare(lab, open_sandbox(allow_unconfined=True), coming)
    builds, run = [], Compilation.run

    def noting(self, attempt, precompiled):
        builds.append(bool(precompiled))
        return run(self, attempt, precompiled)

    def outcome(last):
        builds.clear()
        result = grade_source(lab, LIBRARY_USES.replace("LAST", last))
        return result.score == result.max_score, list(builds)

    monkeypatch.setattr(Compilation, "run", noting)
    assert outcome("3") == (True, [True])
    assert outcome("3 3") == (False, [True])
    assert outcome('"abc"s.size()')[0]


@pytest.mark.slow
def test_steps_may_use_a_string_literal_once_their_headers_are_precompiled(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path / "cache"))
    cases = """[{steps: [{value: 'greet() == std::string("hi")', is: true}]}]"""
    lab = written(tmp_path, f"language: cpp\nchecks: [{{id: a, kind: steps, cases: {cases}}}]")
    source = '#include <iostream>\nusing namespace std;\nstring greet() { return "hi"s; }\n'
    for number in range(5):
        assert lost(grade_source(lab, f"{source}// {number}\n")) == {}
    assert list(tmp_path.glob("cache/*/*.file"))
