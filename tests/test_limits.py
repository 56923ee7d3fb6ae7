"""Reading a student's text ends in a result or in a stated limit."""

from grader import deadline, diff
from grader.syntax import trees
from tests.checks.programs import assignment_of, grade_text, io_check
from tests.grading import grade_files


def test_a_long_header_is_read():
    header = "".join(f"int helper{n}(int a, int b);\n" for n in range(12_000))
    source = '#include "all.h"\nint puts(const char *);\nint main(void) { puts("a"); }'
    assert grade_text(source, [io_check({"stdout": "a"})], "c", others={"all.h": header}).score == 1


def test_a_long_diff_of_few_distinct_lines_is_aligned():
    expected, actual = ([["no", "Fizz"][n % step == 0] for n in range(14_000)] for step in (3, 2))
    rows = diff.compare(expected, actual)
    assert [row.text for row in rows if row.mark != "+"] == expected


def test_the_parser_stops_at_its_limit_and_the_check_is_flagged(monkeypatch):
    monkeypatch.setattr(trees, "PARSE_SECONDS", 0)
    checks = [io_check({"stdout": "a"}), {"kind": "structure", "require": ["loop"]}]
    result = grade_text("x = 1\n" * 2000 + "for c in 'a': print(c)", checks)
    assert [check.status for check in result.checks] == ["passed", "skipped"]
    assert "could not be read within the limit" in result.attention[0]


def test_a_pattern_of_ours_that_runs_away_is_stopped(monkeypatch):
    monkeypatch.setattr(deadline, "READING_SECONDS", 0.05)
    assignment = assignment_of([io_check({"stdout": "a"})], "cpp")
    result = grade_files(assignment, {"a.cpp": "int x;", "b.cpp": "main( " * 100_000})
    assert (result.score, "within the limit of 0.05 s" in result.notes[0]) == (None, True)
