"""Grade classes of growing size from a Canvas download, and time the report in Chromium.

    python benchmarks/large_class.py [--sizes 200 2000] [--assignment NAME] [--jobs N]

Each submission is a different text, and each size starts with an empty cache. Linux only.
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from tabulate import tabulate

from grader.intake import read_submission
from grader.intake.names import is_program
from grader.spec import load_assignment
from grader.text import decode

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
MEMORY_TARGET_MB = 500
REPORT_TARGET_SECONDS = 3
# How much longer a submission may take in the largest class than in the smallest.
LINEAR_TOLERANCE = 1.25


def example_programs(assignment: str) -> list[str]:
    """The example class's one-file programs, right and wrong."""
    folders = sorted((FIXTURES / assignment / "class").iterdir())
    classes = [read_submission(folder).files for folder in folders]
    return [decode(f[0].data)[0] for f in classes if len(f) == 1 and is_program(f[0].path)]


def write_class(folder: Path, assignment: str, size: int) -> None:
    programs = example_programs(assignment)
    title = load_assignment(assignment).title
    with (
        zipfile.ZipFile(folder / "submissions.zip", "w", zipfile.ZIP_DEFLATED) as archive,
        (folder / "export.csv").open("w", newline="") as export,
    ):
        rows = csv.writer(export)
        rows.writerow(["Student", "ID", "Section", f"{title} (1)"])
        rows.writerow(["    Points Possible", "", "", "10.00"])
        for n in range(size):
            source = f"{programs[n % len(programs)]}\n// student{n:04}\n"
            archive.writestr(f"student{n:04}_{10_000 + n}_{90_000 + n}_main.cpp", source)
            rows.writerow([f"{n:04}, Student", 10_000 + n, "A", ""])


def family(pid: int) -> list[int]:
    found = [pid]
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            found += [each for child in children.read_text().split() for each in family(int(child))]
    return found


def memory_mb(pid: int) -> float:
    """Proportional set size, which counts a shared page once across processes."""
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines():
            if line.startswith("Pss:"):
                return int(line.split()[1]) / 1024
    return 0


def grade(folder: Path, assignment: str, jobs: int) -> tuple[float, float]:
    """Seconds taken, and the peak memory of the grader, its workers and its compilers together."""
    command = [sys.executable, "-m", "grader", "grade", assignment, "submissions.zip", "-o", "out"]
    command += ["--gradebook", "export.csv", "--jobs", str(jobs)]
    environment = {**os.environ, "GRADER_CACHE": str(folder / "cache")}
    peak, start = 0.0, time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, sum(map(memory_mb, family(run.pid))))
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.1)
    if run.returncode:
        sys.exit(f"grader grade exited with status {run.returncode}.")
    return time.perf_counter() - start, peak


def seconds_to_open(report: Path) -> float:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        start = time.perf_counter()
        page.goto(report.as_uri())
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return time.perf_counter() - start


def measure(assignment: str, size: int, jobs: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder, assignment, size)
        seconds, peak = grade(folder, assignment, jobs)
        results = json.loads((folder / "out/results.json").read_bytes())["results"]
        if sum(result["complete"] for result in results) != size:
            sys.exit("Not every submission was graded.")
        regrade_seconds, regrade_peak = grade(folder, assignment, jobs)
        return {
            "submissions": size,
            "seconds": seconds,
            "seconds each": seconds / size,
            "regrade seconds": regrade_seconds,
            "peak MB": max(peak, regrade_peak),
            "report MB": (folder / "out/report.html").stat().st_size / 2**20,
            "seconds to open": seconds_to_open(folder / "out/report.html"),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--sizes", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--assignment", default="yahtzee")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    rows = [measure(options.assignment, size, options.jobs) for size in sorted(options.sizes)]
    print(tabulate(rows, "keys", "github", floatfmt=".2f"))
    smallest, largest = rows[0], rows[-1]
    targets = {
        "memory": largest["peak MB"] < MEMORY_TARGET_MB,
        "linear time": largest["seconds each"] <= smallest["seconds each"] * LINEAR_TOLERANCE,
        "opening the report": largest["seconds to open"] < REPORT_TARGET_SECONDS,
    }
    if missed := [target for target, met in targets.items() if not met]:
        sys.exit(f"Targets missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
