"""The formats that other services read."""

import json
import re
from dataclasses import replace
from xml.dom import minidom

import junitparser
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from grader.model import CheckResult, DiffLine, Location, Result, Status
from grader.reports import classroom50, github, gradescope, junit
from tests.platforms import course
from tests.platforms.runner import commands
from tests.support import run_grader

PIECES = ["\n", "\r", "\0", "\x1b[2J", "\udcff", "\uffff", "]]>", "<b>", "```", "~~~", "%0A", "|"]
PIECES += ["::error::x", "##[error]x", "::stop-commands::x", "[[ATTACHMENT|x]]", "![a](b)", ","]
HOSTILE = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)


def check(id="a", score=0.0, most=1.0, **rest):
    status = rest.pop("status", Status.PASSED if score == most else Status.FAILED)
    return CheckResult(id, "A title", status, score / (most or 1), score, most, **rest)


def result(*checks, **rest):
    score, most = sum(c.score for c in checks), sum(c.max_score for c in checks)
    return replace(Result("lab.1", "student01", ("a.c",), True, score, most, score, checks), **rest)


def printing(text):
    said = {"message": f"Said {text}", "diff": (DiffLine("+", 1, text),)}
    return result(check(**said, locations=(Location(text, 3),)), files=(text,), notes=(text,))


def junit_cases(xml):
    (suite,) = junitparser.JUnitXml.fromstring(xml.encode())
    return {case.name: [type(found).__name__ for found in case.result] for case in suite}


@given(HOSTILE)
def test_junit_is_valid_whatever_was_printed(text):
    xml = junit.render(printing(text))
    assert junit_cases(xml) == {"a: A title": ["Failure"]}
    assert len(minidom.parseString(xml).getElementsByTagName("testcase")) == 1
    assert "[[ATTACHMENT|" not in xml


def test_junit_does_not_let_a_program_that_was_never_judged_look_clean():
    checks = check("a", status=Status.SKIPPED), check("b", status=Status.ERROR)
    assert list(junit_cases(junit.render(result(*checks))).values()) == [["Failure"], ["Error"]]


@pytest.mark.parametrize("which", course.PROGRAMS)
def test_junit_gives_the_verdicts_of_check(tmp_path, which):
    spec = course.write_course(tmp_path)
    course.write(tmp_path, {"src/shout.py": course.PROGRAMS[which]})
    env = {"CI_PROJECT_DIR": str(tmp_path), "GITHUB_WORKSPACE": ""}
    xml = run_grader("check", spec, "--format", "junit", cwd=tmp_path / "src", env=env).stdout
    words = {"passed": [], "failed": ["Failure"], "skipped": ["Skipped"]}
    expected = {id: words[status] for id, status in course.VERDICTS[which].items()}
    found = {name.partition(":")[0]: outcome for name, outcome in junit_cases(xml).items()}
    assert found == {**expected, "Points still hidden": ["Skipped"]}
    assert 'file="src/shout.py"' in xml


@given(HOSTILE)
def test_github_obeys_only_our_commands(text):
    log = github.render(printing(text))
    assert [(name, set(given)) for name, given, _ in commands(log)] == [
        ("error", {"file", "line", "title"}),
        ("notice", {"title"}),
    ]
    assert not re.search(r"^::error .*##\[", log, re.MULTILINE)


@given(HOSTILE)
def test_a_students_text_is_never_markup_in_the_summary(text):
    def shape(markdown):
        blocks = MarkdownIt().enable("table").parse(markdown)
        return [(b.type, b.content if b.type == "inline" else "") for b in blocks]

    assert shape(github.summary(printing(text))) == shape(github.summary(printing("plain")))


@pytest.mark.slow
def test_github_stays_within_its_limits_and_shows_the_costliest():
    checks = [check(f"c{n}", most=n + 1, message=f" {n} " + "é" * 30_000) for n in range(40)]
    errors = [row for row in commands(github.render(result(*checks))) if row[0] == "error"]
    assert [int(message.split()[0]) for _, _, message in errors] == list(range(39, 29, -1))
    assert max(len(message) for _, _, message in errors) <= 4096
    summary = github.summary(result(*checks))
    assert len(summary.encode()) <= 2**20
    assert summary.endswith("The rest is in the log.\n")


def test_one_cause_is_one_annotation():
    checks = [check(id, status=Status.SKIPPED, message="It does not compile.") for id in "abc"]
    (_, properties, _), _ = commands(github.render(result(*checks)))
    assert properties["title"] == "A title, and 2 more checks (0/3)"


def test_our_failure_is_no_zero_on_gradescope_or_classroom50():
    failed = replace(result(check(status=Status.ERROR)), complete=False, score=None)
    assert not {"score", "tests"} & set(json.loads(gradescope.render(failed)))
    assert json.loads(classroom50.render(failed, {}))["max-score"] == 0


@given(
    st.lists(st.tuples(st.integers(1, 40), st.floats(0, 1)), min_size=1),
    st.sampled_from([1, 2, 100]),
)
def test_classroom50_scores_are_whole_close_and_never_falsely_full(rows, parts):
    checks = [check(score=round(n / parts * share, 2), most=n / parts) for n, share in rows]
    report = json.loads(classroom50.render(result(*checks), {}))
    scale = report["max-score"] / sum(c.max_score for c in checks)
    assert round(scale, 6) in (1, 10, 100)
    for test, own in zip(report["tests"], checks, strict=True):
        assert type(test["score"]) is type(test["max-score"]) is int
        assert abs(test["score"] - own.score * scale) < 1
        assert (test["score"] == test["max-score"]) == test["passed"]
    assert report["score"] == sum(test["score"] for test in report["tests"])


def test_classroom50_rounds_the_total_and_not_each_check():
    assert classroom50.whole_scores([check(score=2.4, most=5)] * 5, 1) == [3, 3, 2, 2, 2]
