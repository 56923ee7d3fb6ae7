import re

import pytest

from grader.spec import bundled_names

FEE = """
    def fee(age):
        return 5 if age < 18 else 9
    """
CHECK = """
    checks:
      - id: fee
        kind: function
        function: fee
        parameters: [{name: age, type: int}]
        returns: int
        cases: [{args: [17], returns: 5}, {args: [40], returns: 9}]
    """


def survivors(said):
    return said.partition("These bugs get full marks:")[2].partition("Add a case")[0]


@pytest.mark.slow
def test_a_missed_boundary_is_reported_then_waived_then_caught(course):
    course.lab(FEE, CHECK)
    said = course.run("audit", "lab.yaml", status=1)
    assert "solution.py:2 in fee:  return 5 if age < 18 else 9  →  return 5 if age <= 18" in said
    assert "differs on fee(18), which should give 9" in said
    assert "9 mutants: 7 caught, 2 survived" in said
    waivers = """waivers:
        - {function: fee, from: "age<18", to: "age <= 18", reason: Either will do.}
        - {function: fee, from: "18", to: "19", reason: Either will do.}
    """
    course.write("lab.yaml", course.read("lab.yaml") + waivers)
    assert "0 survived, 0 with no difference seen, 2 waived" in course.run("audit", "lab.yaml")
    course.replace("lab.yaml", "[40]", "[18]")
    course.replace("lab.yaml", 'to: "19"', 'to: "21"')
    said = course.run("audit", "lab.yaml", status=1)
    assert "lab.yaml:13: the checks now catch this mutant" in said
    assert "lab.yaml:14: no mutant of fee makes this change" in said


@pytest.mark.slow
def test_a_function_or_a_check_that_nothing_tries_is_reported(course):
    structure = "  - {id: tidy, kind: structure, forbid: [loop]}\n"
    course.lab(FEE + "def tax(n):\n        return -n", CHECK.replace("[40]", "[18]") + structure)
    said = course.run("audit", "lab.yaml", status=1)
    assert "return -n  →  return n\n      no check calls tax" in survivors(said)
    assert "so they are unproven:\n  tidy\n" in said


@pytest.mark.slow
def test_fresh_input_finds_a_branch_that_no_case_is_near(course):
    solution = """
        n = int(input("Number: "))
        if n == 7531:
            print("Jackpot")
        print(max(n, n))
        """
    course.lab(solution, "checks: [{id: a, kind: io, cases: [{stdin: 2, stdout: 2}]}]")
    said = course.run("audit", "lab.yaml", status=1)
    assert '"Jackpot")  →  (dropped)\n      differs on {stdin: "7531\\n"}' in survivors(said)
    assert "print(min(n, n))" in said.partition("These bugs")[0]


@pytest.mark.slow
def test_a_difference_within_the_tolerance_is_none_and_hangs_are_caught(course):
    solution = """
        #include <stdio.h>
        int main(void) {
            int n;
            scanf("%d", &n);
            while (n > 9) n--;
            printf("%f", n + 0.001);
        }
        """
    cases = ", ".join(f"{{stdin: {n}, stdout: {min(n, 9)}}}" for n in (8, 9, 10, 12))
    course.lab(solution, f"checks: [{{id: a, kind: io, tolerance: 0.01, cases: [{cases}]}}]", "c")
    said = course.run("audit", "lab.yaml")
    assert "n - 0.001" in said
    assert "0 survived, 3 with no difference seen" in said


@pytest.mark.slow
def test_fresh_input_tries_the_wrong_number_of_arguments(course):
    solution = """
        #include <stdio.h>
        int main(int argc, char **argv) {
            if (argc != 2) puts("One word, please.");
        }
        """
    course.lab(solution, "checks: [{id: a, kind: io, cases: [{args: [x], stdout: ''}]}]", "c")
    assert "if (argc != 2)\n" in survivors(course.run("audit", "lab.yaml", status=1))


def test_the_solution_must_be_right_first(course):
    course.lab(FEE.replace("9", "8"), CHECK)
    assert "does not pass 'fee'" in course.run("audit", "lab.yaml", status=2)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_names())
def test_no_bug_survives_in_a_bundled_assignment(course, name):
    said = course.run("audit", name)
    assert int(re.search(r"(\d+) caught", said)[1]) >= (40 if name in ("skunk", "yahtzee") else 30)
    assert "unproven" not in said


@pytest.mark.slow
def test_without_its_check_the_dropped_reset_survives(course):
    course.run("new", "--copy", "skunk")
    spec = "specs/skunk.yaml"
    course.write(spec, re.sub(r"  - id: skunk\n(?:    .*\n)+", "", course.read(spec)))
    assert "total = 0;  →  (dropped)" in survivors(course.run("audit", spec, status=1))
