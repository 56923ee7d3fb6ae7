import re

import pytest

from grader.spec import bundled_names

QUICK = ("c-functions",)
LAB = """
    classes: [{folder: class, labels: labels.yaml}]
    checks:
      - {id: small, kind: io, cases: [{stdin: 2, stdout: 4}]}
      - {id: large, kind: io, cases: [{stdin: 9, stdout: 81}]}
    """


def without_classes(course, name):
    course.run("new", "--copy", name)
    spec = f"specs/{name}.yaml"
    course.write(spec, re.sub(r"classes:\n(?:  - .*\n)+", "", course.read(spec)))
    return spec


@pytest.mark.parametrize(
    "name",
    [
        name if name in QUICK else pytest.param(name, marks=pytest.mark.slow)
        for name in bundled_names()
    ],
)
def test_each_bundled_assignment_agrees_with_itself(course, name):
    assert "graded as labelled" in course.run("verify", name)


def test_every_kind_of_false_label_is_a_fault(course):
    course.lab("print(int(input()) ** 2)", LAB)
    for name in ("right.py", "not-so-wrong/main.py", "unlabelled.py"):
        course.write(f"class/{name}", "n = int(input())\nprint(n * n)")
    for name in ("doubles.py", "either.py", "not-so-right.py"):
        course.write(f"class/{name}", "print(int(input()) * 2)")
    course.write("class/essay/essay.pdf", "%PDF")
    labels = """
        right: {loses: []}
        doubles: {loses: [large]}
        either: {loses: [], may_lose: [small, large]}
        not-so-right: {loses: []}
        not-so-wrong: {loses: [small, larg]}
        absent: {loses: []}
        essay: {loses: [small, large]}
        """
    course.write("labels.yaml", labels)
    said = course.run("verify", "lab.yaml", status=1)
    assert "✓ Model solution: 2/2.\n✗ Labels: 6 faults." in said
    for fault in (
        "labels.yaml:4: not-so-right does not pass 'large'",
        "labels.yaml:5: not-so-wrong passes 'small'",
        "labels.yaml:5: no check has the id 'larg'. Did you mean 'large'?",
        "labels.yaml:6: there is no submission class/absent.",
        "labels.yaml:7: essay could not be graded",
        "class/unlabelled.py has no label",
    ):
        assert fault in said


def test_the_solution_must_get_full_marks(course):
    course.lab("print(int(input()) * 2)", LAB.replace("classes:", "#"))
    assert "solution.py does not pass 'large'" in course.run("verify", "lab.yaml", status=1)
    course.replace("lab.yaml", "solution: solution.py\n", "")
    assert "name the model solution" in course.run("verify", "lab.yaml", status=2)


@pytest.mark.slow
def test_a_row_must_agree_with_the_model(course):
    spec = without_classes(course, "yahtzee")
    course.replace("fixtures/yahtzee/scores.yaml", "5]], returns: 18", "5]], returns: 9")
    said = course.run("verify", spec, status=1)
    assert "✗ Fixtures: 1 fault." in said
    assert "threeOfAKind({3, 3, 3, 4, 5}) gives 9; the model gives 18." in said


@pytest.mark.slow
def test_a_transcript_must_agree_with_the_model_and_the_solution(course):
    spec = without_classes(course, "skunk")
    course.replace("fixtures/skunk/transcripts.yaml", "game with 104", "game with 105")
    course.replace("fixtures/skunk/skunk-cases.yaml", 'points = 11"', 'points = 12"')
    course.replace("reference/skunk/model.py", "totals[player] = 0", "pass")
    said = course.run("verify", spec, status=1)
    assert (
        "in handout, 'output' has \"Curly won the game with 105 points\" where the model sol"
        in said
    )
    assert 'in larry-skunk, the model solution does not show "Total points = 12"' in said
    assert re.search('the model solution has "Total points = 0" where the model has', said)
