"""Time a C exercise and a Python one, beside the shell loop that a teacher would otherwise write.

    python benchmarks/plain_loop.py [--size 200] [--jobs N] [LANGUAGE ...]

Each has 12 cases, every program differs, and one in four is wrong. The loop compiles, runs each
case under `timeout`, and calls `diff`. The grader starts with an empty cache and its sandbox on.
"""

import argparse
import json
import os
import random
import sys
import tempfile
from pathlib import Path

from speed import GRADER, beside, run
from tabulate import tabulate

CASES = 12
WRONG_ONE_IN = 4
PROGRAMS = {
    "c": """#include <stdio.h>

int main(void) {
    int count, value, i, total = 0, largest = 0;
    scanf("%d", &count);
    for (i = 0; i < count; i++) {
        scanf("%d", &value);
        total += value;
        if (FIRSTvalue > largest) largest = value;
    }
    printf("Total: %d\\nLargest: %d\\n", total, largest);
    return 0; /* NAME */
}
""",
    "python": """total = largest = 0
for i in range(int(input())):
    value = int(input())
    total += value
    if FIRSTvalue > largest:
        largest = value
print("Total:", total)
print("Largest:", largest)  # NAME
""",
}
# The wrong programs leave this out, and so fail where every value is negative.
FIRST = {"c": "i == 0 || ", "python": "i == 0 or "}
FILES = {"c": "main.c", "python": "main.py"}
STARTS = {"c": 'gcc "$1"/main.c -o "$1.out" -lm || exit', "python": ":"}
COMMANDS = {"c": '"$1.out"', "python": f'{os.path.realpath(sys.executable)} "$1"/main.py'}
LOOP = """{start}
for given in "$2"/*.in; do
    timeout 2 {command} < "$given" | diff -q - "${{given%.in}}.out" > /dev/null && echo passed
done
"""


def write_exercise(language: str, size: int, folder: Path) -> list[Path]:
    chance = random.Random(0)
    (folder / "tests").mkdir()
    for case in range(CASES):
        values = [chance.randint(-99, 99 if case % 3 else -1) for _ in range(case + 1)]
        lines = "".join(f"{value}\n" for value in [len(values), *values])
        (folder / f"tests/{case}.in").write_text(lines)
        (folder / f"tests/{case}.out").write_text(f"Total: {sum(values)}\nLargest: {max(values)}\n")
    check = {"id": "answers", "kind": "io", "fixtures": "tests/*.in"}
    spec = {"format": 1, "name": "largest", "language": language, "checks": [check]}
    (folder / "spec.yaml").write_text(json.dumps(spec))
    students = [folder / f"class/student{number:03}" for number in range(size)]
    for number, student in enumerate(students):
        student.mkdir(parents=True)
        text = PROGRAMS[language].replace("FIRST", FIRST[language] if number % WRONG_ONE_IN else "")
        (student / FILES[language]).write_text(text.replace("NAME", student.name))
    return students


def measure(language: str, size: int, jobs: int, folder: Path) -> tuple[float, float]:
    students = write_exercise(language, size, folder)
    script = LOOP.format(start=STARTS[language], command=COMMANDS[language])
    passed: list[bool] = []

    def loop(student: Path) -> None:
        said = run("sh", "-c", script, "sh", student, folder / "tests", allowed=(0, 1))
        passed.append(said.count("passed") == CASES)

    os.environ["GRADER_CACHE"] = str(folder / "cache")
    argv = GRADER, "grade", "spec.yaml", "class", "-o", "out", "--jobs", jobs
    ours, plain = beside(lambda: run(*argv, cwd=folder), loop, students, jobs)
    results = json.loads((folder / "out/results.json").read_text())["results"]
    if sum(result["score"] == result["max_score"] for result in results) != sum(passed):
        sys.exit("The grader and the loop pass different numbers, so the times mean nothing.")
    return ours, plain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(PROGRAMS))
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    table = []
    for language in options.languages:
        with tempfile.TemporaryDirectory() as name:
            ours, plain = measure(language, options.size, options.jobs, Path(name))
        table.append((language, ours, plain, ours / plain, 1))
    print(tabulate(table, ["Language", "Grader", "Loop", "Ratio", "Target"], "github", ".2f"))


if __name__ == "__main__":
    main()
