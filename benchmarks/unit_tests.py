"""Time a class graded with unit tests, beside building and running each student's tests plainly.

    python benchmarks/unit_tests.py [--size N] [--jobs N] [FRAMEWORK ...]

Every student hands in a header and a source, or one module, that no other has. One in four has a
wrong method, and one in ten lacks one. The cache starts empty.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tabulate import tabulate

GRADER = str(Path(sys.executable).with_name("grader"))
METHODS = ("push", "pop", "size", "sum", "reverse", "clear")
TESTS_PER_METHOD = 4
# How each method is tried on a stack of 1 to n, and what that gives.
TRIALS = {
    "push": ("s.push(9)", "s.pop()", lambda n: 9),
    "pop": ("s.pop()", "s.pop()", lambda n: n - 1),
    "size": ("s.push(0)", "s.size()", lambda n: n + 1),
    "sum": ("s.push(1)", "s.sum()", lambda n: n * (n + 1) // 2 + 1),
    "reverse": ("s.reverse()", "s.pop()", lambda n: 1),
    "clear": ("s.clear()", "s.size()", lambda n: 0),
}
CPP_METHODS = {
    "push": ("void", "(int n)", "items.push_back(n);"),
    "pop": ("int", "()", "int n = items.back(); items.pop_back(); return n;"),
    "size": ("int", "() const", "return items.size();"),
    "sum": ("int", "() const", "int all = START; for (int n : items) all += n; return all;"),
    "reverse": ("void", "()", "items = std::vector<int>(items.rbegin(), items.rend());"),
    "clear": ("void", "()", "items.clear();"),
}
PYTHON_METHODS = {
    "push": "(self, n): self.items.append(n)",
    "pop": "(self): return self.items.pop()",
    "size": "(self): return len(self.items)",
    "sum": "(self): return sum(self.items, START)",
    "reverse": "(self): self.items.reverse()",
    "clear": "(self): self.items.clear()",
}
CPP_BODY = " {{ Stack s; for (int i = 1; i <= {n}; i++) s.push(i); {act}; "
# The start of the file, and one test.
TEST_FILES = {
    "catch2": (
        '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n#include "stack.h"\n',
        'TEST_CASE("test_{method}_{n}")' + CPP_BODY + "REQUIRE({ask} == {right}); }}\n",
    ),
    "googletest": (
        '#include <gtest/gtest.h>\n#include "stack.h"\n',
        "TEST(Stack, test_{method}_{n})" + CPP_BODY + "EXPECT_EQ({ask}, {right}); }}\n",
    ),
    "pytest": (
        "from stack import Stack\n",
        "def test_{method}_{n}():\n    s = Stack()\n    for i in range({n}): s.push(i + 1)\n"
        "    {act}\n    assert {ask} == {right}\n",
    ),
}
PLAINLY = {
    "catch2": "g++ -I. {tests} stack.cpp -o tests && ./tests",
    "googletest": "g++ -I. {tests} stack.cpp -lgtest_main -lgtest -pthread -o tests && ./tests",
    # No other plugin is loaded, so the baseline is the same whatever else is installed.
    "pytest": f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 {sys.executable} -m pytest -q {{tests}}",
}
GOALS = {"catch2": 0.5, "googletest": 0.5, "pytest": 1}
# Catch2 takes so long to build plainly that its class is smaller.
SIZES = {"catch2": 60, "googletest": 200, "pytest": 200}


def write_assignment(framework: str, folder: Path) -> Path:
    """Returns the file of tests."""
    is_python = framework == "pytest"
    start, test = TEST_FILES[framework]
    tests = folder / ("test_stack.py" if is_python else "test_stack.cpp")
    cases = (
        test.format(method=method, n=n, act=act, ask=ask, right=right(n))
        for method, (act, ask, right) in TRIALS.items()
        for n in range(2, 2 + TESTS_PER_METHOD)
    )
    tests.write_text(start + "".join(cases))
    checks = "".join(
        f"  - {{id: {method}, kind: tests, file: {tests.name}, select: [test_{method}_*]}}\n"
        for method in METHODS
    )
    top = "language: python\nsubmit: [stack.py]" if is_python else "submit: [stack.h, stack.cpp]"
    (folder / "spec.yaml").write_text(f"format: 1\nname: stack\n{top}\nchecks:\n{checks}")
    return tests


def student_files(framework: str, number: int) -> dict[str, str]:
    methods = METHODS[:-1] if number % 10 == 9 else METHODS
    start = "1" if number % 4 == 3 else "0"
    if framework == "pytest":
        lines = [f"class Stack:\n    owner = {number}\n    def __init__(self): self.items = []"]
        lines += [f"    def {name}{PYTHON_METHODS[name]}" for name in methods]
        return {"stack.py": "\n".join(lines).replace("START", start) + "\n"}
    header = f"#pragma once\n#include <vector>\nclass Stack {{\n  int student{number} = 0;\n"
    header += "  std::vector<int> items;\n public:\n"
    source = '#include <iostream>\n#include "stack.h"\n'
    for name in methods:
        result, parameters, body = CPP_METHODS[name]
        header += f"  {result} {name}{parameters};\n"
        source += f"{result} Stack::{name}{parameters} {{ {body.replace('START', start)} }}\n"
    return {"stack.h": header + "};\n", "stack.cpp": source}


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and of the processor."""

    def now() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    before = now()
    work()
    after = now()
    return after[0] - before[0], after[1] - before[1]


def run_plainly(framework: str, tests: Path, students: Sequence[Path], jobs: int) -> None:
    def run(student: Path) -> None:
        copy = shutil.copytree(student, tests.parent / "plain" / student.name)
        shutil.copy(tests, copy)
        command = PLAINLY[framework].format(tests=tests.name)
        ran = subprocess.run(command, shell=True, cwd=copy, capture_output=True, check=False)
        if student.name == "student000" and ran.returncode:
            sys.exit(f"A right program fails when run plainly: {ran.stderr.decode()}")

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(run, students))


def measure(framework: str, folder: Path, size: int, jobs: int) -> list[object]:
    tests = write_assignment(framework, folder)
    students = [folder / "class" / f"student{number:03}" for number in range(size)]
    for number, student in enumerate(students):
        student.mkdir(parents=True)
        for name, text in student_files(framework, number).items():
            (student / name).write_text(text)
    grade = [GRADER, "grade", "spec.yaml", "class", "-o", "out", "--jobs", str(jobs)]
    env = {**os.environ, "GRADER_CACHE": str(folder / "cache")}
    # Half of the baseline runs on each side, so a drift in the machine's speed cancels out.
    first = timed(lambda: run_plainly(framework, tests, students[::2], jobs))
    ours = timed(
        lambda: subprocess.run(grade, cwd=folder, env=env, capture_output=True, check=True)
    )
    second = timed(lambda: run_plainly(framework, tests, students[1::2], jobs))
    clock, processor = first[0] + second[0], first[1] + second[1]
    return [framework, ours[0], clock, ours[0] / clock, ours[1] / processor, GOALS[framework]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frameworks", nargs="*", default=list(GOALS))
    parser.add_argument("--size", type=int)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    table = []
    for framework in options.frameworks:
        with tempfile.TemporaryDirectory() as name:
            size = options.size or SIZES[framework]
            table.append(measure(framework, Path(name), size, options.jobs))
    headers = ["Framework", "Seconds", "Plainly", "Ratio", "Ratio of processor time", "Goal"]
    print(tabulate(table, headers, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
