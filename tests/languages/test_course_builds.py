"""What a spec's submit, supplied, build, prelude, packages and encoding keys do."""

import shutil

import pytest

from grader import engine
from grader.authoring.kit import make_kit
from grader.errors import InputError, InternalError
from grader.sandbox import open_sandbox
from grader.spec import load_bundle
from tests.grading import grade_files, lost, written
from tests.support import run_grader

GIVEN = {
    "given/table.h": "int twice(int);\nint half(int);\n",
    "given/main.c": """#include <stdio.h>
#include <table.h>
int main(void) {
    int n;
    if (scanf("%d", &n) == 1) printf("%d\\n", n % 2 ? twice(n) : half(n));
    return 0;
}
""",
}
CHECKS = """
checks:
  - {id: odd, kind: io, cases: [{stdin: "3", stdout: "6"}]}
  - {id: even, kind: io, cases: [{stdin: "8", stdout: "4"}]}
"""
TABLE = f"language: c\nsubmit: [table.c]\nsupplied: [given/*]\n{CHECKS}"
TWICE = '#include "table.h"\nint twice(int n) { return 2 * n; }\n'
RIGHT = TWICE + "int half(int n) { return n / 2; }\n"
CHEAT = '#include <stdio.h>\nint main(void) { puts(getchar() == 51 ? "6" : "4"); return 0; }\n'
RECIPES = {
    "make": {"given/Makefile": "table: main.c table.c\n\t$(CC) -I. -o table main.c table.c\n"},
    "cmake": {
        "given/CMakeLists.txt": "cmake_minimum_required(VERSION 3.10)\nproject(t C)\n"
        "include_directories(.)\nadd_executable(table main.c table.c)\n"
    },
}


@pytest.mark.parametrize(
    ("files", "loses"),
    [
        ({"table.c": RIGHT}, set()),
        ({"Table (1).c": RIGHT + "int main() { return 1; }"}, set()),
        ({"table.c": TWICE}, {"even"}),
        ({"table.c": TWICE, "main.c": CHEAT}, {"even"}),
        ({"table.c": TWICE + CHEAT}, {"even"}),
        ({"other.c": RIGHT + CHEAT}, {"odd", "even"}),
    ],
)
def test_the_supplied_main_is_the_one_that_runs(tmp_path, files, loses):
    assert set(lost(grade_files(written(tmp_path, TABLE, GIVEN), files))) == loses


def test_a_changed_copy_gets_a_note_and_a_kit_carries_the_originals(tmp_path):
    kit = load_bundle(make_kit(written(tmp_path, TABLE, GIVEN)).bundle)
    same = GIVEN["given/table.h"].replace("\n", "\r\n")
    result = grade_files(kit, {"table.c": RIGHT, "main.c": CHEAT, "table.h": same})
    assert (result.score, result.files) == (2, ("table.c",))
    assert [note.split()[0] for note in result.notes] == ["main.c"]


@pytest.mark.parametrize(
    ("flags", "extra", "said"),
    [
        ("-ansi, -pedantic, -Wall, -Werror", "", None),
        ("-Wall", "void f(void) { int spare; }", None),
        ("-Werror", "int f(int n) { if (n) return 1; }", None),
        ("-Wall, -Werror", "void f(void) { int spare; }", "unused variable 'spare'"),
        ("-Wall, -Werror", "int f(void) { return abs(1); }", "warnings as errors"),
        ("-ansi, -pedantic-errors", "// new", "comments"),
    ],
)
def test_only_the_courses_own_flags_make_a_warning_fail(tmp_path, flags, extra, said):
    assignment = written(tmp_path, f"build: {{flags: [{flags}]}}\n{TABLE}", GIVEN)
    result = grade_files(assignment, {"table.c": f"{RIGHT}{extra}\n"})
    assert result.score == (0 if said else 2)
    assert (said or "") in result.checks[0].message


@pytest.mark.parametrize("build", ["flags: [-Wnonsense, -Werror]", "link: [nonsense]"])
def test_flags_that_no_program_could_meet_are_the_specs_fault(tmp_path, build):
    assignment = written(tmp_path, f"build: {{{build}}}\n{TABLE}", GIVEN)
    with pytest.raises(InputError, match="nonsense"):
        engine.prepare(assignment, open_sandbox())


@pytest.mark.parametrize("tool", ["make", "cmake"])
def test_a_project_is_built_by_the_supplied_recipe(tmp_path, tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    assignment = written(tmp_path, f"build: {{{tool}: table}}\n{TABLE}", GIVEN | RECIPES[tool])
    own = {"GNUmakefile": "table:\n\tcc cheat.c -o table\n", "cheat.c": CHEAT}
    assert grade_files(assignment, {"src/table.c": RIGHT}).score == 2
    broken = grade_files(assignment, {"src/table.c": TWICE + "int half(int n) { n }", **own})
    assert broken.score == 0
    assert "src/table.c, line 3" in broken.checks[0].message


def test_a_students_own_makefile_is_used_if_none_is_supplied(tmp_path):
    assignment = written(tmp_path, f"build: {{make: table}}\n{TABLE}", GIVEN)
    recipe = RECIPES["make"]["given/Makefile"]
    assert grade_files(assignment, {"table.c": RIGHT, "makefile": recipe}).score == 2
    spaced = grade_files(assignment, {"table.c": RIGHT, "Makefile": recipe.replace("\t", "  ")})
    assert "missing separator" in spaced.checks[0].message


HALVES = "def answer(n):\n    return n * SCALE if n % 2 else n // SCALE\n"


@pytest.mark.parametrize(
    ("keys", "source"),
    [
        ("", HALVES + "print(answer(int(input())))"),
        ("supplied: [run.py]\nsubmit: [lab.py]", HALVES + "if __name__ == '__main__': print(0)"),
    ],
)
def test_a_prelude_runs_first_whether_the_file_is_run_or_imported(tmp_path, keys, source):
    files = {"p.py": "SCALE = 2", "run.py": "from lab import answer\nprint(answer(int(input())))"}
    assignment = written(tmp_path, f"language: python\nprelude: p.py\n{keys}{CHECKS}", files)
    assert grade_files(assignment, {"lab.py": source}).score == 2


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_a_package_can_be_imported_and_no_other(tmp_path, sandbox):
    written(tmp_path, f"language: python\npackages: [numpy]{CHECKS}")
    (tmp_path / "a.py").write_text(
        "import numpy\nn = int(input())\nif n == 8:\n    import yaml\nprint(numpy.add(n, n))"
    )
    done = run_grader("check", "./spec.yaml", "a.py", "--sandbox", sandbox, cwd=tmp_path)
    if "cannot be used" in done.stderr:
        pytest.skip(done.stderr)
    assert "1/2" in done.stdout
    assert "No module named 'yaml'" in done.stdout


def test_a_missing_package_is_our_error(tmp_path):
    assignment = written(tmp_path, f"language: python\npackages: [absent]{CHECKS}")
    with pytest.raises(InternalError, match="pip install absent"):
        engine.prepare(assignment, open_sandbox())


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("supplied: [given/mian.c]", r"yaml:3: there is no file .*mian.c. Did you mean 'main.c'"),
        ("supplied: [given/*.py]", "yaml:3: no file matches"),
        ("supplied: [given/main.c]\nsubmit: [main.c]", "cannot be supplied too"),
        ("prelude: given/main.c", "yaml:3: 'prelude' is not for C"),
        ("encoding: martian", "no encoding has that name"),
    ],
)
def test_a_bad_key_is_named_with_its_line(tmp_path, keys, said):
    with pytest.raises(InputError, match=said):
        written(tmp_path, f"{keys}{CHECKS}", GIVEN)


SAYS = 'checks: [{id: a, kind: io, cases: [{stdout: "%s"}]}]'


@pytest.mark.parametrize(
    ("keys", "name", "source", "encoding", "printed"),
    [
        ("", "a.cpp", '#include <cstdio>\nint main() {\n// 表\nputs("ok"); }', "sjis", "ok"),
        ("language: python", "a.py", "# coding: cp1250\nprint('Łódź')", "cp1250", "Łódź"),
        ("language: python\nencoding: cp1253", "a.py", "print('ναι')", "cp1253", "ναι"),
    ],
)
def test_a_source_in_a_code_page_is_read_rightly(tmp_path, keys, name, source, encoding, printed):
    assignment = written(tmp_path, f"{keys}\n{SAYS % printed}")
    assert grade_files(assignment, {name: source.encode(encoding)}).score == 1


def test_a_guessed_encoding_is_flagged_only_if_points_are_lost(tmp_path):
    assignment = written(tmp_path, f"language: python\n{SAYS % 'Łódź'}")
    result = grade_files(assignment, {"a.py": "print('Łódź')".encode("cp1250")})
    assert "give the spec an 'encoding'" in result.attention[0]
    assert not grade_files(assignment, {"a.py": b"print('\\u0141\xf3d\\u017a')"}).attention


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_the_string_functions_of_windows_build_beside_the_students_own(tmp_path, language):
    source = """#include <stdio.h>
#include <string.h>
int strupr(int n) { return n; }
int main() {
    char a[40], b[40];
    printf("%s %s %d", strrev(itoa(-120, a, 10)), _itoa(255, b, 16), stricmp("Ab", "aB"));
    printf(" %d %d", _strnicmp("abX", "ABy", 2), strupr(strcmpi("a", "B") < 0));
}"""
    spec = f"language: {language}\n" + SAYS.replace("io,", "io, match: exact,") % "021- ff 0 0 1"
    assert lost(grade_files(written(tmp_path, spec), {f"a.{language}": source})) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "def helper(input):\n    return input\nK = helper(2)\ndef f(x):\n    return x * K",
        "try:\n    n = input()\n    def f(x):\n        return x * 2\nexcept ValueError:\n    pass",
        "while True:\n  try:\n    input()\n    break\n  except:\n    pass\ndef f(x): return 2 * x",
        "if __name__ == '__main__':\n    def f(x):\n        return x * 2",
    ],
)
def test_a_python_function_is_called_wherever_it_stands(tmp_path, source):
    spec = """language: python
checks:
  - {id: f, kind: function, function: f, parameters: [{name: x, type: int}], returns: int,
     cases: [{args: [2], returns: 4}]}"""
    assert lost(grade_files(written(tmp_path, spec), {"a.py": source})) == {}


def test_a_read_after_delete_sees_the_same_on_every_run(tmp_path):
    source = """#include <cstdio>
int main() { long *p = new long[2]; delete[] p; printf("%ld %ld", p[0], p[1]); }"""
    assignment = written(tmp_path, SAYS % "x")
    runs = [grade_files(assignment, {"a.cpp": source + " " * n}).checks[0].diff for n in (1, 2)]
    assert runs[0] == runs[1] != ()


@pytest.mark.parametrize(
    ("compiler", "status", "said"), [("g++ -DWORD=7", 0, "1/1"), ("gcc", 3, "cannot link")]
)
def test_cxx_may_carry_flags_and_must_be_able_to_link(tmp_path, compiler, status, said):
    written(tmp_path, SAYS % 7, {"a.cpp": '#include <cstdio>\nint main() { printf("%d", WORD); }'})
    done = run_grader("check", "./spec.yaml", "a.cpp", cwd=tmp_path, env={"CXX": compiler})
    assert done.returncode == status
    assert said in done.stdout + done.stderr


@pytest.mark.slow
def test_editing_a_file_that_the_model_reads_changes_the_grade(tmp_path):
    spec = """language: python
model: model.py
checks:
  - {id: f, kind: function, function: f, model: f, returns: int,
     parameters: [{name: x, type: int, values: [1, 2]}]}"""
    model = "def f(x):\n    with open('rate.txt') as rate:\n        return x * int(rate.read())"
    written(tmp_path, spec, {"model.py": model, "a.py": "def f(x): return x * 2"})
    statuses = []
    for rate in "3232":
        (tmp_path / "rate.txt").write_text(rate)
        statuses.append(run_grader("check", "./spec.yaml", "a.py", cwd=tmp_path).returncode)
    assert statuses == [1, 0, 1, 0]


@pytest.mark.slow
def test_a_global_engine_and_unseen_reads_are_fine_where_constructors_have_no_priority(tmp_path):
    source = """#include <iostream>
#include <random>
std::random_device device;
std::mt19937 engine(device());
int main() {
    int a, b;
    std::ios::sync_with_stdio(false);
    std::cout << "First number: ", std::cin >> a, std::cout << "Second number: ", std::cin >> b;
    std::cout << "Sum: " << a + b + std::uniform_int_distribution<int>(1, 6)(engine);
}"""
    case = '{stdin: "2\\n3", draws: [4], stdout: "Sum: 9"}'
    spec = f"checks: [{{id: a, kind: io, random: {{min: 1, max: 6}}, cases: [{case}]}}]"
    written(tmp_path, spec, {"a.cpp": source})
    as_on_a_mac = {"CXX": "g++ '-Dconstructor(priority)=constructor'"}
    done = run_grader("check", "./spec.yaml", "a.cpp", cwd=tmp_path, env=as_on_a_mac)
    assert done.returncode == 0, done.stdout + done.stderr
