"""Time the grader beside plain g++ and check50, in one run.

    python benchmarks/speed.py [--size 200] [--jobs N] [--check50 PATH] [--from DIR] [NAME ...]

The class is the example class, or the submissions in DIR, repeated. Each copy ends in a comment of
its own, so no build comes from another's cache entry. Each includes further headers, drawn at
random, and spaces its output in one of four ways.
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from check50_checks import write_checks
from tabulate import tabulate

from grader.spec import load_assignment
from grader.text import decode

ROOT = Path(__file__).resolve().parent.parent
GRADER = str(Path(sys.executable).with_name("grader"))
CODECS = {"UTF-16": "utf-16-le"}
EDITS = 11
# How often a student adds each beside <iostream>. These shares are our own estimate.
FURTHER_HEADERS = {
    "string": 0.5,
    "iomanip": 0.3,
    "cmath": 0.25,
    "vector": 0.15,
    "algorithm": 0.1,
    "fstream": 0.1,
    "sstream": 0.05,
    "limits": 0.05,
    "cstring": 0.05,
    "array": 0.03,
}
SPACINGS = 4
CHECK50_SAMPLE = 8
HANGS = {
    "skunk": ("    int larry = 0;", "    for (;;) {}\n    int larry = 0;"),
    "yahtzee": ("    int count = 0;", "    for (;;) {}\n    int count = 0;"),
}

Row = tuple[str, float, float, str]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*argv: object, cwd: Path | None = None, allowed: Sequence[int] = (0,)) -> str:
    ran = subprocess.run(list(map(str, argv)), cwd=cwd, capture_output=True, check=False)
    if ran.returncode not in allowed:
        sys.exit(f"{argv[0]} failed: {ran.stderr.decode(errors='replace')}")
    return ran.stdout.decode(errors="replace")


def sources(folder: Path) -> list[Path]:
    named = (path for path in folder.rglob("*") if not path.name.startswith("._"))
    return sorted(path for path in named if path.name.lower().endswith((".cpp", ".cc", ".txt")))


def make_class(examples: Sequence[Path], size: int, folder: Path) -> list[Path]:
    students, chance = [folder / f"student{number:03}" for number in range(size)], random.Random(0)
    for number, student in enumerate(students):
        shutil.copytree(examples[number % len(examples)], student)
        headers = [
            "iostream",
            *(h for h, share in FURTHER_HEADERS.items() if chance.random() < share),
        ]
        changes = {
            "#include <iostream>": "\n".join(f"#include <{header}>" for header in headers),
            "Total points =": "Total points =" + " " * chance.randrange(SPACINGS),
        }
        for path in filter(Path.is_file, sources(student)):
            data = path.read_bytes()
            codec = CODECS.get(decode(data)[1], "ascii")
            for old, new in changes.items():
                data = data.replace(old.encode(codec), new.encode(codec))
            path.write_bytes(data + f"\n// {student.name}\n".encode(codec))
    return students


def compile_plainly(student: Path, scratch: Path) -> None:
    run("g++", "-x", "c++", *sources(student), "-o", scratch / student.name, allowed=(0, 1))


def in_parallel(work: Callable[[Path], object], students: Sequence[Path], jobs: int) -> float:
    with ThreadPoolExecutor(jobs) as pool:
        return timed(lambda: list(pool.map(work, students)))


def beside(
    ours: Callable[[], object],
    baseline: Callable[[Path], object],
    students: Sequence[Path],
    jobs: int,
) -> tuple[float, float]:
    """Both times. Half of the baseline runs on each side, so a drift in speed cancels out."""
    before = in_parallel(baseline, students[::2], jobs)
    return timed(ours), before + in_parallel(baseline, students[1::2], jobs)


def class_rows(assignment: str, folder: Path, options: argparse.Namespace) -> list[Row]:
    examples = sorted((options.examples or ROOT / "fixtures" / assignment / "class").iterdir())
    students = make_class(examples, options.size, folder / "class")
    for part in ("specs", "reference", "fixtures"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("class*"))
    spec = folder / "specs" / f"{assignment}.yaml"
    grade = GRADER, "grade", spec, folder / "class", "-o", folder / "out", "--jobs", options.jobs
    first, plain = beside(
        lambda: run(*grade), lambda s: compile_plainly(s, folder), students, options.jobs
    )
    spec.write_text(re.sub(r"points: \d+", "points: 7", spec.read_text(), count=1))
    again = timed(lambda: run(*grade))
    rows = [
        (f"{options.size} submissions, empty cache / g++", first, plain, "0.6"),
        ("regrade with new points / first run", again, first, "0.05"),
    ]
    if options.check50:
        rival = time_check50(options.check50, assignment, folder, students, options.jobs)
        rows.insert(1, ("the same class / check50", first, rival, ""))
    return rows


def time_check50(
    program: Path, assignment: str, folder: Path, students: Sequence[Path], jobs: int
) -> float:
    write_checks(assignment, folder / "checks")

    def check(student: Path) -> str:
        argv = program.absolute(), "--dev", folder / "checks", "-o", "json"
        return run(*argv, cwd=student, allowed=(0, 1))

    (folder / "model").mkdir()
    shutil.copy(ROOT / "reference" / assignment / "solution.cpp", folder / "model")
    report = json.loads(check(folder / "model"))
    if not all(row["passed"] for row in report.get("results", [{"passed": False}])):
        sys.exit(f"check50 does not pass the model solution: {report}")
    sample = students[:CHECK50_SAMPLE]
    best = min((jobs, 2 * jobs, 4 * jobs), key=lambda count: in_parallel(check, sample, count))
    return in_parallel(check, students, best)


def one_student_rows(assignment: str, folder: Path) -> list[Row]:
    text = (ROOT / "reference" / assignment / "solution.cpp").read_text()
    (folder / "student").mkdir()
    file = folder / "student" / "main.cpp"
    checks, compiles = [], []
    for edit in range(EDITS):
        file.write_text(f"{text}// edit {edit}\n")
        checks.append(timed(lambda: run(GRADER, "check", assignment, file)))
        compiles.append(timed(lambda: run("g++", file, "-o", folder / "plain")))
    usual = statistics.median(checks)
    file.write_text(text.replace(*HANGS[assignment]))
    hung = timed(lambda: run(GRADER, "check", assignment, file, allowed=(1,)))
    loaded = load_assignment(assignment)
    functions = sum(check.kind == "function" for check in loaded.checks)
    limit = loaded.limits.cpu_seconds * max(functions, 1)
    return [
        ("check after an edit / g++", usual, statistics.median(compiles), "1.0"),
        ("extra time for hanging everywhere / time limit", hung - usual, limit, "2"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=list(HANGS))
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--check50", type=Path, help="check50, from its own environment")
    parser.add_argument("--from", type=Path, dest="examples", help="a folder for each submission")
    options = parser.parse_args()
    table = []
    for assignment in options.assignments:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            os.environ["GRADER_CACHE"] = str(folder / "cache")
            rows = class_rows(assignment, folder, options) + one_student_rows(assignment, folder)
        table += [(assignment, work, a, b, a / b, target) for work, a, b, target in rows]
    headers = ["Assignment", "Work / baseline", "Seconds", "Baseline", "Ratio", "Target"]
    print(tabulate(table, headers, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
