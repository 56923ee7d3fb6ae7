"""What is forgiven, what is not, and the instructor's own files."""

import shutil

import pytest

from grader import engine
from grader.errors import InputError
from grader.languages.java.jdk import find_jdk
from grader.sandbox import open_sandbox
from tests.grading import grade_files, lost, written
from tests.languages.java.programs import opened, run
from tests.support import FIXTURES, run_grader

pytestmark = pytest.mark.usefixtures("jdk")
SEVEN = 'checks: [{id: seven, kind: io, cases: [{stdout: "7"}]}]\n'
HELPER = "public class Helper { public static int seven() { return 7; } }"


def main(printed="7", name="Main", before=""):
    body = f"public static void main(String[] args) {{ System.out.println({printed}); }}"
    return f"{before}\npublic class {name} {{\n{body}\n}}\n"


def spec(folder, keys, files=None):
    return written(folder, f"language: java\n{keys}", files)


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"a b/Größe.java.txt": main(name="Größe", before="package x.y;")},
        {"Main.java": main("Helper.seven()", before="package a;"), "Helper.java": HELPER},
        {"Main.java": main(before="import javafx.fxml.FXML;"), "Old.java": "class Old { int }"},
        {
            "Main.java": main("Helper.seven()"),
            "Helper-2.java": HELPER,
            "old/Helper.java": "class H",
        },
        {"Main.java": "class Main { void main() { System.out.println(7); } }"},
        {"Main.java": main().encode("utf-16")},
    ],
    ids=["package", "stray-package", "idle-parts", "copies", "instance-main", "utf-16"],
)
def test_what_students_hand_in_is_graded(tmp_path, files):
    assert not lost(grade_files(spec(tmp_path, SEVEN), files))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (main("totl"), "Main.java, line 3: cannot find symbol: there is no variable totl in Main"),
        (main("new Stage()", before="import javafx.stage.Stage;"), "javafx.stage does not exist"),
        (main()[:-2], "A closing } is probably missing"),
        (HELPER, "There is no main method in Main.java"),
    ],
    ids=["unknown-name", "used-import", "brace", "no-main"],
)
def test_what_cannot_be_built_is_explained(tmp_path, text, said):
    assert said in lost(grade_files(spec(tmp_path, SEVEN), {"Main.java": text}))["seven"].message


def test_the_spec_names_the_main_class(tmp_path):
    files = {"Alpha.java": main("1", "Alpha"), "Beta (1).java": main("7", "Beta")}
    assert not lost(grade_files(spec(tmp_path, f"main: Beta\n{SEVEN}"), files))


def test_a_supplied_main_runs_a_student_in_a_package(tmp_path):
    given = {"Runner.java": main("Helper.seven()", "Runner")}
    assignment = spec(tmp_path, f"supplied: [Runner.java]\n{SEVEN}", given)
    assert not lost(grade_files(assignment, {"src/lab/Helper.java": f"package lab;\n{HELPER}"}))


def test_a_driver_may_have_the_name_of_the_students_class(tmp_path):
    check = 'checks: [{id: d, kind: io, driver: Main.java, cases: [{stdout: "7"}]}]'
    assignment = spec(tmp_path, check, {"Main.java": main("Main.seven()")})
    assert not lost(grade_files(assignment, {"Main.java": HELPER.replace("Helper", "Main")}))


def test_a_supplied_jar_is_on_the_class_path(tmp_path):
    jar = opened({"Helper.java": f"package lib; {HELPER}"})
    data = jar.toolchain.compile(jar.plan, jar.compile_limits).result.jar
    assignment = spec(tmp_path, f"supplied: [lib.jar]\n{SEVEN}", {"lib.jar": data})
    assert not lost(grade_files(assignment, {"Main.java": main("lib.Helper.seven()")}))


def test_methods_are_called_however_they_are_declared(tmp_path):
    row = "parameters: [{name: v, type: 'int[]'}], returns: int, cases: [{args: [[7]], returns: 7}]"
    names = "plain", "listed", "owned", "elsewhere", "missing", "wordy"
    checks = "".join(f"  - {{id: {n}, kind: function, function: {n}, {row}}}\n" for n in names)
    files = {
        "Lab.java": """class Lab {
            private static long plain(int... v) { return v[0]; }
            static int plain(double[] v) { return 0; }
            static int listed(java.util.List<Integer> v) { return v.get(0); }
            int owned(int[] v) { return v[0]; }
            static int wordy(String v) { return 7; }
            public static void main(String[] args) { missing(null); } }""",
        "More.java": "class More { static int elsewhere(int[] v) { return v[0]; }\n"
        "public static void main(String[] args) {} }",
    }
    failed = lost(grade_files(spec(tmp_path, f"checks:\n{checks}"), files))
    mistakes = {id: check.mistake for id, check in failed.items()}
    assert mistakes == {"missing": "missing-function", "wordy": "wrong-signature"}


RAW = main("new java.util.ArrayList().add(1) ? 7 : 7", before='@SuppressWarnings("all")')


def test_warnings_count_even_if_suppressed(tmp_path):
    assignment = spec(tmp_path, "checks: [{id: clean, kind: warnings}]")
    assert not lost(grade_files(assignment, {"Main (1).java": main()}))
    assert "line 3" in lost(grade_files(assignment, {"Main.java": RAW}))["clean"].message


def test_the_courses_flags_and_release_are_kept(tmp_path):
    strict = spec(tmp_path, f"build: {{flags: [-Xlint, -Werror]}}\n{SEVEN}")
    assert "as errors" in lost(grade_files(strict, {"Main.java": RAW}))["seven"].message
    wrong = spec(tmp_path, f"build: {{standard: java5}}\n{SEVEN}")
    with pytest.raises(InputError, match="release version 5"):
        engine.prepare(wrong, open_sandbox(allow_unconfined=True))


def test_no_class_of_one_student_is_there_for_the_next():
    assert run(opened({"Main.java": main("Helper.seven()"), "Helper.java": HELPER}))[0].stdout
    assert "Helper" in opened({"Main.java": main("Helper.seven()")}).build().error.message


@pytest.mark.slow
def test_a_program_too_deep_for_the_compiler_costs_the_next_nothing():
    assert "ran out" in opened({"Main.java": main("(" * 300_000 + "7")}).build().error.message
    assert run(opened({"Main.java": main()}))[0].stdout == b"7\n"


def test_without_a_jdk_the_command_to_install_one_is_given(tmp_path):
    if bwrap := shutil.which("bwrap"):
        (tmp_path / "bwrap").symlink_to(bwrap)
    folder = FIXTURES / "piggy-bank/class/public-field"
    done = run_grader("check", "piggy-bank", folder, env={"PATH": str(tmp_path), "JAVA_HOME": ""})
    assert done.returncode == 3
    assert "apt install" in done.stdout + done.stderr


def test_a_jdk_that_is_too_old_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/javac").touch()
    (tmp_path / "release").write_text('JAVA_VERSION="11.0.2"\n')
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert find_jdk().home != tmp_path


@pytest.mark.slow
def test_the_bundled_class_gets_its_labels():
    done = run_grader("verify", "piggy-bank")
    assert done.returncode == 0, done.stdout
