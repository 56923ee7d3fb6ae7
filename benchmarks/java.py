"""Time the grader on a class of Java programs, beside javac and one java for each case.

    python benchmarks/java.py [--size 200] [--jobs 2]

The class is the right programs of the bundled assignment that plain javac accepts, repeated, each
with a comment of its own. The grader starts with an empty cache. Both sides use the same jobs.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import yaml
from tabulate import tabulate

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = {
    ROOT / "reference/piggy-bank/solution": "Main",
    ROOT / "fixtures/piggy-bank/class/ok-eclipse-project/Piggy/src/piggy": "piggy.Main",
    ROOT / "fixtures/piggy-bank/class/ok-maven-with-own-tests/src/main": "edu.app.Main",
}
CASES = [
    {"stdin": "add\n25\n" * count + "quit\n", "stdout": f"Saved {25 * count} cents"}
    for count in range(12)
]
SAMPLE_SECONDS = 0.2


def make_class(size: int, folder: Path) -> dict[Path, str]:
    students = {}
    for number in range(size):
        example = list(EXAMPLES)[number % len(EXAMPLES)]
        student = folder / f"student{number:03}"
        student.mkdir(parents=True)
        for path in example.rglob("*.java"):
            (student / path.name).write_text(f"{path.read_text()}// {student.name}\n")
        students[student] = EXAMPLES[example]
    return students


def grade_plainly(student: Path, main: str, scratch: Path) -> None:
    classes = scratch / student.name
    subprocess.run(["javac", "-d", classes, *student.glob("*.java")], check=True)
    for case in CASES:
        argv = ["java", "-cp", str(classes), main]
        ran = subprocess.run(argv, input=case["stdin"], capture_output=True, text=True, check=True)
        assert case["stdout"] in ran.stdout


def family(pid: int) -> Iterator[int]:
    yield pid
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from family(int(child))


def resident_mb(pid: int) -> float:
    """Pages that several processes share are counted for each, so this errs on the high side."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 2**20
    return 0


def grade(scratch: Path, size: int, jobs: int) -> float:
    """Returns the most memory that the grader and all under it held at once."""
    check = {"id": "saving", "kind": "io", "cases": CASES}
    spec = {"format": 1, "name": "bench", "language": "java", "checks": [check]}
    (scratch / "spec.yaml").write_text(yaml.safe_dump(spec))
    argv = [sys.executable, "-m", "grader", "grade", "spec.yaml", "class", "--jobs", str(jobs)]
    env = {**os.environ, "GRADER_CACHE": str(scratch / "cache")}
    peak = 0.0
    with subprocess.Popen(
        [*argv, "-o", "out"], cwd=scratch, env=env, stdout=subprocess.DEVNULL
    ) as grader:
        while grader.poll() is None:
            peak = max(peak, sum(map(resident_mb, family(grader.pid))))
            time.sleep(SAMPLE_SECONDS)
    results = json.loads((scratch / "out/results.json").read_text())["results"]
    if sum(result["score"] == result["max_score"] for result in results) != size:
        sys.exit("Not every program got full marks, so the time means nothing.")
    return peak


def timed(work: Callable[[], object]) -> tuple[float, object]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as place, ThreadPoolExecutor(options.jobs) as pool:
        scratch = Path(place)
        students = make_class(options.size, scratch / "class")
        ours, peak = timed(lambda: grade(scratch, options.size, options.jobs))
        plain, _ = timed(
            lambda: list(pool.map(lambda s: grade_plainly(s, students[s], scratch), students))
        )
    print(f"{options.size} Java submissions, {len(CASES)} cases each, {options.jobs} jobs")
    rows = [("grader grade", ours, ours / plain, peak), ("javac and java", plain, 1, None)]
    print(tabulate(rows, ("", "seconds", "share", "peak MB"), floatfmt=("", ".1f", ".2f", ".0f")))


if __name__ == "__main__":
    main()
