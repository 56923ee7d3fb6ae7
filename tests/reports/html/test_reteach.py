from dataclasses import replace

from grader.adjust import Mark, apply_marks
from grader.model import Location, Rubric, RubricItem, Status
from grader.reports.html.excerpt import excerpt
from grader.reports.html.reteach import find_causes
from tests.reports.html.samples import FAILED, PASSED, result

UNNAMED = replace(FAILED, mistake=None, mistake_title=None, locations=())


def reteach(*students):
    return find_causes({n: result(f"student0{n}", *checks) for n, checks in enumerate(students)})


def rows(*students):
    found = reteach(*([PASSED, *checks] for checks in students))
    return [(cause.title, cause.students) for cause in found.causes]


def test_one_mistake_on_many_checks_is_one_row_and_hides_no_other():
    unsorted = [
        replace(FAILED, id=name, mistake="sorted", mistake_title=f"{name} needs sorted values")
        for name in ("low", "high", "mean", "median")
    ]
    assert rows([FAILED], unsorted, unsorted[:1], [FAILED], unsorted[1:]) == [
        ("low (and 3 more) needs sorted values", [1, 2, 4]),
        ("The total is kept", [0, 3]),
    ]


def test_mistakes_that_share_a_title_are_one_row():
    three, four = (
        replace(FAILED, id=name, mistake=f"exactly-{name}", mistake_title="Needs exactly that many")
        for name in ("three", "four")
    )
    assert rows([three], [FAILED], [three, four], [four]) == [
        ("Needs exactly that many", [0, 2, 3]),
        ("The total is kept", [1]),
    ]


def test_empty_and_unbuilt_work_is_left_out():
    def everywhere(mistake):
        return [replace(FAILED, id=id, mistake=mistake) for id in "ab"] + [FAILED]

    one_missing = [PASSED, replace(FAILED, mistake="missing-function")]
    found = reteach(everywhere("prints-nothing"), everywhere("does-not-compile"), one_missing)
    assert (found.empty, found.unbuilt) == ([0], [1])
    assert [cause.students for cause in found.causes] == [[2]]


def test_without_a_name_students_are_grouped_by_their_wrong_answers_across_checks():
    same = [replace(UNNAMED, id=id, behaviour=f"x{id}") for id in "ab"]
    other = replace(UNNAMED, id="a", behaviour="y", diff=(), message="f(1) returned 2.\nOn 3 of 4.")
    assert rows([other], same, same) == [
        ("Prints “Total = 36” in place of “Total = 0”", [1, 2]),
        ("f(1) returned 2.", [0]),
    ]


def test_one_stray_student_does_not_split_a_cause_in_two():
    a, b = (
        replace(UNNAMED, id=id, behaviour=id, given="Input:\n  1\n  2\nA remark.") for id in "ab"
    )
    title = "Prints “Total = 36” in place of “Total = 0” (Input: 1 2)"
    assert rows([a], [a, b], [a, b], [b]) == [(title, [0, 1, 2]), (title, [3])]


def test_the_example_has_least_else_wrong_and_then_the_smallest_input():
    failing = [replace(FAILED, given=given) for given in ("1", "1 2 3", "1 2")]
    also = replace(FAILED, id="b", mistake="other", mistake_title="Another mistake")
    found = reteach([PASSED, failing[0], also], [PASSED, failing[1]], [PASSED, failing[2]])
    assert (found.causes[0].typical, found.causes[0].example.given) == (2, "1 2")


def test_each_item_that_a_marker_ticks_is_a_cause():
    rubric = Rubric((RubricItem("a", "Long main", -2), RubricItem("b", "Poor names", -1)))
    waiting = result("student01", replace(UNNAMED, status=Status.UNMARKED, diff=()))
    marked = [
        apply_marks(waiting, {"reset": Mark(items, comment=str(items))}, {"reset": rubric}).checks
        for items in (("a", "b"), ("b",))
    ]
    assert rows(*marked) == [("Poor names", [0, 1]), ("Long main", [0])]


def test_the_excerpt_is_the_named_function_or_surrounds_the_wrong_output():
    source = "int a;\n" * 40 + 'int f()\n{\n  printf("Total = %d\\n", a);\n}\nint b;\n'
    named = excerpt(replace(FAILED, locations=(Location("a.c", 41),)), {"a.c": source})
    assert (named.first_line, named.text.split("\n")[-1]) == (41, "}")
    found = excerpt(UNNAMED, {"a.c": source})
    assert (found.line, found.is_named, "printf" in found.text) == (43, False, True)
    assert excerpt(UNNAMED, {"a.py": "import os\n\nx = 1\n"}).text == "x = 1"
