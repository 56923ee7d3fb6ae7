from dataclasses import replace

from grader.model import CheckResult, DiffLine, Location, Result, Status

SOURCE = (
    '\n#include <iostream>\n/* two\nlines */\nint total = 0;\nint main() {\n\tputs("a // b");\n}\n'
)
PASSED = CheckResult("order", "Turns go in order", Status.PASSED, 1, 60, 60)
FAILED = CheckResult(
    "reset",
    "Two 1s wipe out the total",
    Status.FAILED,
    0,
    0,
    40,
    message="The total should be 0. Your program printed 36.",
    mistake="no-reset",
    mistake_title="The total is kept",
    locations=(Location("game.cpp", 5),),
    diff=(DiffLine(" ", 1, "Go"), DiffLine("-", 2, "Total = 0"), DiffLine("+", 2, "Total = 36")),
    case="two-ones",
)
MENDED = CheckResult("reset", FAILED.title, Status.PASSED, 1, 40, 40)


def result(student, *checks, **changes):
    score = sum(check.score for check in checks)
    most = sum(check.max_score for check in checks)
    plain = Result("game", student, ("game.cpp",), True, score, most, score, checks)
    return replace(plain, **changes)


def small_class():
    skipped = [
        CheckResult(c.id, c.title, Status.SKIPPED, 0, 0, c.max_score, "Only a PDF was found.")
        for c in (PASSED, FAILED)
    ]
    return [
        result("student01", PASSED, MENDED),
        result("student02", PASSED, FAILED),
        result("Stüdent 03", PASSED, FAILED, score=9),
        result("student04", *skipped, complete=False, score=None, attention=("Only a PDF.",)),
    ]
