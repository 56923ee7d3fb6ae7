import json
import shutil

import pytest
from click.testing import CliRunner

from grader.cli import cli
from tests.similarity.programs import (
    DISGUISED,
    ORIGINAL,
    UNRELATED,
    by_pair,
    compare,
    scores,
    write,
)
from tests.support import FIXTURES, ROOT, run_grader

CLASS = {"student01/main.c": ORIGINAL, "student02.c": DISGUISED, "student03/a/b.c": UNRELATED}


@pytest.fixture
def similar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        ran = CliRunner().invoke(cli, ["similar", *map(str, arguments)], catch_exceptions=False)
        assert ran.exit_code == status, ran.output
        written = tmp_path / "out" / "similar.json"
        return by_pair(written.read_text()) if written.exists() else None, ran.output

    return run


def test_a_zip_is_compared_and_every_pair_is_written(tmp_path):
    folder = write(tmp_path / "class", {**CLASS, "student04.pdf": "%PDF"})
    archive = shutil.make_archive(folder, "zip", folder)
    ran = run_grader("similar", archive, "-o", tmp_path / "out", "--all-pairs")
    assert (ran.returncode, ran.stderr) == (0, "")
    written = json.loads((tmp_path / "out" / "similar.json").read_text())
    assert written["format"] == 1
    assert len(written["pairs"]) == 6
    assert written["pairs"][0] == {
        "a": "student01",
        "b": "student02",
        "score": pytest.approx(0.9, 0.1),
    }
    assert "Not compared (1):\n  student04: " in ran.stdout
    assert "not a verdict" in ran.stdout


def test_past_terms_meet_this_one_and_never_each_other(similar, tmp_path):
    write(tmp_path / "class", {"student01.c": ORIGINAL, "student02.c": UNRELATED})
    write(tmp_path / "class" / "spring", {"student01.c": ORIGINAL, "student07.c": DISGUISED})
    write(tmp_path, {"autumn/student07.c": DISGUISED, "online.c": UNRELATED})
    past = "--past", "class/spring", "--past", "autumn", "--past", "online.c"
    pairs, printed = similar("class", "-o", "out", "--all-pairs", *past)
    others = "spring/student07", "autumn/student07", "past/online.c"
    assert set(pairs) == {
        ("student01", "student02"),
        ("student02", "spring/student01"),
        *((student, other) for student in ("student01", "student02") for other in others),
    }
    assert pairs["student01", "spring/student07"] > 0.7
    assert "1 submission in spring had the id of a student in this term" in printed


def test_teammates_and_a_students_attempts_are_not_pairs(similar, tmp_path):
    def entry(number, day, *students):
        people = "".join(f"  - :name: {name}\n    :sid: ''\n" for name in students)
        time = f"  :created_at: 2026-09-{day} 10:00:00 Z\n"
        return f"submission_{number}:\n  :submitters:\n{people}{time}"

    metadata = entry(1, 10, "one", "two") + entry(2, 10, "three") + entry(3, 11, "three")
    files = {f"submission_{n}/main.c": DISGUISED if n > 1 else ORIGINAL for n in (1, 2, 3)}
    write(tmp_path / "export", {"submission_metadata.yml": metadata, **files})
    pairs, _ = similar("export", "-o", "out", "--all-pairs")
    assert set(map(frozenset, pairs)) == {frozenset({"three", name}) for name in ("one", "two")}
    assert min(pairs.values()) > 0.8


@pytest.mark.parametrize("how", ["--assignment", "--starter"])
def test_the_starter_comes_from_the_spec_or_a_flag(similar, tmp_path, how):
    starter = ROOT / "reference" / "c-functions" / "starter.c"
    write(tmp_path / "class", {f"student0{n}.c": starter.read_text() for n in (1, 2)})
    assert max(similar("class", "-o", "out")[0].values()) > 0.3
    named = starter if how == "--starter" else "c-functions"
    assert similar("class", "-o", "out", how, named)[0] == {}


def test_it_can_run_again_with_its_output_among_the_submissions(similar, tmp_path):
    write(tmp_path, CLASS)
    assert similar(".", "-o", "out") == similar(".", "-o", "out")


def test_one_submission_is_not_an_error(similar, tmp_path):
    write(tmp_path / "class", {"student01.c": ORIGINAL})
    pairs, printed = similar("class", "-o", "out", "--all-pairs")
    assert pairs == {}
    assert "nothing to compare" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent -o out", "absent"),
        ("class -o class", "holds the submissions"),
        ("class -o out --past class", "cannot also be given as --past"),
        ("class -o out --results class/student02.c", "is not a results.json"),
        ("class -o out --assignment skunk --results other.json", "another assignment, marks"),
        ("class -o out --starter other.json", "starter code cannot be used"),
    ],
)
def test_bad_input_is_named(similar, tmp_path, arguments, cause):
    write(tmp_path / "class", CLASS)
    shutil.copy(ROOT / "tests/release/examples/graded/results.json", tmp_path / "other.json")
    pairs, printed = similar(*arguments.split(), status=2)
    assert pairs is None
    assert cause in printed


@pytest.mark.slow
def test_wrong_answers_come_from_grading_and_nothing_of_it_changes(similar, tmp_path):
    examples = FIXTURES / "c-functions" / "class"
    for n, name in enumerate(["small-vowels-only"] * 2 + ["ok-no-main", "integer-division"]):
        shutil.copytree(examples / name, tmp_path / "class" / f"student0{n}")
    assert run_grader("grade", "c-functions", "class", "-o", "out").returncode == 0
    graded = {path: path.read_bytes() for path in (tmp_path / "out").rglob("*.*")}
    _, printed = similar("class", "-o", "out")
    (row,) = [line for line in printed.splitlines() if "wrong answers" in line]
    assert "student00" in row
    assert "student01" in row
    assert {path: path.read_bytes() for path in graded} == graded


@pytest.mark.slow
def test_a_class_that_is_shared_among_workers_gets_the_same_scores(similar, tmp_path):
    texts = [ORIGINAL, DISGUISED, *[UNRELATED] * 70]
    write(tmp_path / "class", {f"s{n}.c": text for n, text in enumerate(texts)})
    assert similar("class", "-o", "out", "--all-pairs")[0] == scores(compare(*texts))
