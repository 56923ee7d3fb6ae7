import pytest

SQUARE = """
    import sys
    n = int(input("Number: "))
    print("Square:", n * n)
    open("out.txt", "w").write("*\\n" * n)
    sys.exit(n < 0)
    """
CASES = """
    checks:
      - id: square
        kind: io
        cases:
          - stdin: 3  # the usual
          - {stdin: -1, hidden: true}
          - stdin: 2
            stdout:
            files_out:
              out.txt:
          - {stdin: 0, files_out: {out.txt}}
          - {stdin: 4, match: exact}
        fixtures: more.yaml
    """


def test_it_fills_what_is_missing_and_is_then_idle(course):
    course.lab(SQUARE, CASES)
    course.write("more.yaml", "format: 1\ncases: [{stdin: 5, match: regex}]\n")
    assert "grader record" in course.run("check", "lab.yaml", "solution.py", status=2)
    course.run("record", "lab.yaml")
    assert course.load("lab.yaml")["checks"][0]["cases"] == [
        {"stdin": 3, "stdout": "Square: 9"},
        {"stdin": -1, "hidden": True, "stdout": "Square: 1", "exit_status": 1},
        {"stdin": 2, "stdout": "Square: 4", "files_out": {"out.txt": "*\n*\n"}},
        {"stdin": 0, "files_out": {"out.txt": "\n"}},
        {"stdin": 4, "match": "exact", "stdout": "Number: Square: 16\n"},
    ]
    assert "# the usual" in course.read("lab.yaml")
    assert course.load("more.yaml")["cases"][0]["stdout"] == "Square: 25"
    before = course.snapshot()
    assert "no file was changed" in course.run("record", "lab.yaml", "--overwrite")
    assert course.snapshot() == before
    course.run("verify", "lab.yaml")


def test_an_expectation_is_replaced_only_when_asked(course):
    cases = "{stdin: 3, stdout: wrong}, {stdin: 2, stdout: SQUARE 4}"
    cases = f"[{cases}, {{stdin: 1, stdout: x, match: regex}}]"
    course.lab(SQUARE, f"checks: [{{id: a, kind: io, cases: {cases}}}]")
    before = course.snapshot()
    assert "lab.yaml:5. To replace them" in course.run("record", "lab.yaml")
    assert course.snapshot() == before
    course.run("record", "lab.yaml", "--overwrite")
    recorded = [case["stdout"] for case in course.load("lab.yaml")["checks"][0]["cases"]]
    assert recorded == ["Square: 9", "SQUARE 4", "x"]


FUNCTIONS = """
    checks:
      - id: pop
        kind: function
        function: pop
        parameters: [{name: words, type: "string[]", reference: true}]
        returns: string
        cases:
          - args: [[a, "007"]]
          - {args: [["no"]], hidden: true, returns: "no"}
      - id: third
        kind: function
        function: third
        parameters: [{name: n, type: int, values: {min: 0, max: 3}}]
        returns: double
        cases: [{args: [30]}, {args: [3]}]
    """


def test_it_records_functions_and_whole_domains(course):
    course.lab("def pop(words): return words.pop()\ndef third(n): return n / 3", FUNCTIONS)
    course.run("record", "lab.yaml")
    pop, third = course.load("lab.yaml")["checks"]
    assert pop["cases"][0] == {"args": [["a", "007"]], "returns": "007", "after": {"words": ["a"]}}
    assert pop["cases"][1]["after"] == {"words": []}
    assert [case["returns"] for case in third["cases"]] == [10, 1]
    course.write("wrong.py", "def pop(words): return words.pop()\ndef third(n): return n // 3")
    assert "Wrong on 2 of 5 calls" in course.run("check", "lab.yaml", "wrong.py", status=1)
    course.replace("lab.yaml", "min: 0, max: 3", "min: 1, max: 4")
    assert "third(1)" in course.run("verify", "lab.yaml", status=1)
    course.run("record", "lab.yaml", "--overwrite")
    course.run("verify", "lab.yaml")


@pytest.mark.parametrize(
    ("solution", "spec", "words"),
    [
        (
            "print(6 // int(input()))",
            "checks: [{id: a, kind: io, cases: [{stdin: 2}, {stdin: 0}]}]",
            "lab.yaml:5: on this case, the model solution crashed",
        ),
        ("print(", "checks: [{id: a, kind: io, cases: [{stdin: 2}]}]", "does not build"),
        ("print(1)", "checks: [{id: a, kind: io, cases: [{files_out: {x}}]}]", "writes no file x"),
        ("def pop(w): return w.pop()\ndef third(n): return 1 / n", FUNCTIONS, "third(0) crashed"),
        ("def pop(w): return 1\ndef third(n): return n", FUNCTIONS, "not of the type"),
        ("def pop(w): return w.pop()", FUNCTIONS, "third is not defined"),
    ],
)
def test_a_solution_that_fails_changes_nothing(course, solution, spec, words):
    course.lab(solution, spec)
    before = course.snapshot()
    assert words in course.run("record", "lab.yaml", status=2)
    assert course.snapshot() == before


@pytest.mark.slow
def test_it_records_a_transcript(course):
    course.run("new", "--copy", "skunk")
    file = "fixtures/skunk/transcripts.yaml"
    course.write(file, course.read(file) + "  - name: mine\n    draws: [[6, 5], [1, 1]]\n")
    before = course.read(file)
    assert "Filled in 1 expected result." in course.run("record", "specs/skunk.yaml")
    assert course.read(file).startswith(before)
    output = course.load(file)["cases"][-1]["output"]
    assert output.startswith("Larry, its your turn\n    You rolled 6 and 5. That's 11\n")
