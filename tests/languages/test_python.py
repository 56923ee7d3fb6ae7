import sysconfig

import pytest

from grader.errors import GraderError
from grader.sandbox import open_sandbox
from tests.checks.programs import failures, function_check, grade_text, io_check
from tests.grading import grade_files, lost, written

DOUBLE = function_check("double", ["n int"], "int", {"args": [4], "returns": 8})
DEFINED = "def double(n):\n    return 2 * n\n"


def prints(source, expected, **keys):
    return failures(grade_text(source, [io_check({"stdout": expected}, match="exact")], **keys))


@pytest.fixture(params=["bubblewrap", "landlock", "user", "none"])
def sandbox(request):
    try:
        return open_sandbox(request.param).name
    except GraderError as error:
        pytest.skip(str(error))


def test_the_standard_library_is_there_and_site_packages_are_not(sandbox):
    source = """
        import csv, dataclasses, datetime, decimal, importlib.util, json, math, statistics
        print(statistics.mean([1, 3]), importlib.util.find_spec("yaml"))
        """
    assert prints(source, "2 None", sandbox=sandbox) == {}
    assert failures(grade_text(DEFINED, [DOUBLE], sandbox=sandbox)) == {}


@pytest.mark.parametrize("name", ["bubblewrap", "landlock"])
def test_site_packages_cannot_be_read_by_path(name):
    try:
        open_sandbox(name)
    except GraderError as error:
        pytest.skip(str(error))
    source = f"""
        import os
        try:
            print(len(os.listdir({sysconfig.get_path("purelib")!r})))
        except OSError:
            print(0)
        """
    assert prints(source, "0", sandbox=name) == {}


@pytest.mark.parametrize(
    "trailer",
    [
        "print(double(int(input('N: '))))",
        "def main():\n while True:\n  try: print(double(int(input())))\n  except: pass\nmain()",
        "if __name__ == '__main__':\n    while True: pass",
        "def spin():\n    while True: pass\nspin()\nspin()",
        "double = double(3)\nprint(double)",
        "assert double(1) == 3\nexit(1)",
        "import turtle_that_is_not_there",
    ],
)
def test_code_that_tries_a_function_out_does_not_stop_it_being_graded(trailer):
    assert failures(grade_text(DEFINED + trailer, [DOUBLE], limits={"cpu_seconds": 0.2})) == {}


@pytest.mark.parametrize(
    "source",
    [
        "T = []\nwhile len(T) < 9: T.append(2 * len(T))\ndouble = T.__getitem__",
        "from __future__ import annotations\ndef double(n: Whole) -> Whole: return 2 * n",
        "import functools\n@functools.cache\ndef double(n): return n and 2 + double(n - 1)",
        "# -*- coding: latin-1 -*-\ndef double(n): return len('éé') * n",
        "def double(n):\n    print('working')\n    return 2 * n",
    ],
)
def test_a_function_may_be_defined_in_any_way(source):
    assert failures(grade_text(source, [DOUBLE])) == {}


def test_a_missing_package_is_named_as_the_cause():
    source = "import numpy\ndef double(n): return numpy.add(n, n)"
    lost = failures(grade_text(source, [DOUBLE, io_check({"stdout": ""})]))
    assert len(lost) == 2
    assert all("No module named 'numpy'; only the standard library" in m for m in lost.values())


def test_a_program_may_import_the_students_own_modules():
    others = {"tools/maths.py": DEFINED + "def fail():\n    return 1 / 0\n"}
    source = "from tools.maths import *\nprint(double(2))\nif input(): fail()"
    checks = [
        io_check({"stdin": "", "stdout": "4"}),
        DOUBLE,
        io_check({"stdin": "x", "stdout": "4"}),
    ]
    lost = failures(grade_text(source, checks, others=others))
    assert list(lost) == ["check3"]
    assert "tools/maths.py, line 4" in lost["check3"]


def test_a_program_ends_as_it_would_at_home():
    source = """
        import atexit, os, threading, time
        os.system("cls")
        time.sleep(600)
        atexit.register(print, "last")
        threading.Timer(0.01, print, ["late"]).start()
        """
    assert prints(source, "late\nlast") == {}


def test_annotations_are_evaluated_as_usual():
    assert prints("def f(x: int): pass\nprint(f.__annotations__['x'] is int)", "True") == {}


def test_every_run_is_the_same():
    source = "import random, time\nprint({*'abcdefgh'}, random.random(), time.time())"
    runs = [
        grade_text(source, [io_check({"stdout": "x"})], limits={"cpu_seconds": seconds})
        for seconds in (1, 2)
    ]
    assert runs[0].checks[0].diff == runs[1].checks[0].diff != ()


def test_the_last_case_has_as_much_memory_as_the_first(tmp_path):
    cases = ", ".join(f"{{stdin: '{n}', stdout: '{n}'}}" for n in range(15))
    spec = f"language: python\nchecks: [{{id: a, kind: io, cases: [{cases}]}}]"
    program = "import mmap\nroom = mmap.mmap(-1, 200 << 20)\nprint(input())\n"
    assert lost(grade_files(written(tmp_path, spec), {"main.py": program})) == {}
