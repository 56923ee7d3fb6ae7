"""Each recipe, as printed, passes a right program and charges one mistake to one check."""

import json
import re
from typing import NamedTuple

import pytest

from grader.reports.text import details
from grader.spec import load_assignment
from tests.grading import edited, grade_files, lost
from tests.support import ROOT

PAGE = (ROOT / "docs" / "recipes.md").read_text()
RECIPES = {re.search(r"(?m)^name: (.*)", text)[1]: text for text in PAGE.split("\n## ")[1:]}
SPEC = re.compile(r"```yaml\n(.*?)```", re.DOTALL)
FILE = re.compile(r"\n`(\S+)`(, in hexadecimal)?:\n\n```\w+\n(.*?)```", re.DOTALL)
QUICK = ("minutes", "quarter", "shelf")


class Trial(NamedTuple):
    file: str
    right: str
    mistake: tuple[str, str]
    loses: str
    said: str


TRIALS = {
    "minutes": Trial(
        "minutes.py",
        "n = int(input('How long? '))\nprint(n // 60, 'h', n % 60, 'min')",
        ("n % 60", "n % 60 or 60"),
        "converts-hidden",
        "10 h 60 min",
    ),
    "mirror": Trial(
        "mirror.py",
        """
from string import ascii_lowercase as small, ascii_uppercase as big
print(input("Text: ").translate(str.maketrans(small + big, small[::-1] + big[::-1])))
""",
        ("big[::-1]", "small[::-1]"),
        "capitals",
        "zya",
    ),
    "squeeze": Trial(
        "squeeze.c",
        r"""
#include <stdio.h>
int main(void) {
    int c, last = '\n';
    for (; (c = getchar()) != EOF; last = c)
        if (c != ' ' || last != ' ') putchar(c);
    return 0;
}
""",
        ("return 0;", r"if (last != '\n') putchar('\n');"),
        "ends",
        "line",
    ),
    "largest": Trial(
        "largest.py",
        "print(max([*map(int, input().split())]))",
        ("[*", "[0, *"),
        "secret",
        "-2",
    ),
    "quarter": Trial(
        "quarter.py",
        """
while not (text := input("Month: ")).isdigit() or not 1 <= int(text) <= 12:
    print("Try again.")
print("Quarter", (int(text) + 2) // 3)
""",
        ("1 <=", "0 <="),
        "refuses",
        "again",
    ),
    "lines": Trial(
        "lines.py",
        """
import sys
if len(sys.argv) != 2:
    print("Usage: lines FILE", file=sys.stderr)
    sys.exit(2)
try:
    print(len(open(sys.argv[1]).readlines()))
except OSError:
    sys.exit("Cannot read " + sys.argv[1])
""",
        (", file=sys.stderr", ""),
        "usage",
        "standard error",
    ),
    "invert": Trial(
        "invert.c",
        """
#include <stdio.h>
int main(int argc, char **argv) {
    FILE *in = fopen(argv[1], "rb"), *out = fopen(argv[2], "wb");
    for (int c; (c = fgetc(in)) != EOF;) fputc(~c, out);
    return fclose(out);
}
""",
        ("int c;", "signed char c;"),
        "inverts",
        "out.raw",
    ),
    "sphere": Trial(
        "sphere.py",
        "print('Volume:', 4 / 3 * 3.1416 * float(input('Radius: ')) ** 3)",
        ("4 / 3", "4 // 3"),
        "volume",
        "Volume",
    ),
    "factors": Trial(
        "factors.py",
        "n = int(input('Number: '))\na = next(a for a in range(2, n) if n % a == 0)\n"
        "print(n // a, a)",
        ("range(2", "range(1"),
        "product",
        "Both numbers must be above 1.",
    ),
    "gcd": Trial(
        "gcd.c",
        "int gcd(int a, int b) { return a == 0 ? b : gcd(b % a, a); }",
        ("a == 0 ? b", "b % a == 0 ? a"),
        "zero",
        "zero",
    ),
    "pixel": Trial(
        "pixel.c",
        """
#include "pixel.h"
static int capped(int n) { return n > 255 ? 255 : n; }
void brighten(Pixel *p, int by) {
    *p = (Pixel){capped(p->red + by), capped(p->green + by), capped(p->blue + by)};
}
int main(void) { return 0; }
""",
        ("n > 255", "n > 256"),
        "stops-at-255",
        "255 0 255",
    ),
    "shelf": Trial(
        "shelf.py",
        """
class Shelf:
    def __init__(self, room):
        self.room, self.books = room, []

    def add(self, title):
        if len(self.books) >= self.room:
            raise ValueError("full")
        self.books.append(title)

    def titles(self):
        return sorted(self.books)
""",
        (">=", ">"),
        "full",
        "ValueError",
    ),
    "median": Trial(
        "averages.py",
        """
def median(values):
    if not values:
        raise ValueError("no values")
    half = len(values) // 2
    return (sorted(values)[half] + sorted(values)[~half]) / 2
""",
        (") / 2", ") // 2"),
        "middle",
        "3.5",
    ),
    "scaling": Trial(
        "scaling.ipynb",
        json.dumps(
            {
                "nbformat": 4,
                "nbformat_minor": 4,
                "metadata": {},
                "cells": [
                    {"cell_type": kind, "metadata": {}, "source": source}
                    for kind, source in [
                        ("markdown", "Take away each column's mean."),
                        ("code", "%matplotlib inline\nimport numpy as np"),
                        ("code", "def centre(table):\n    return table - np.mean(table, axis=0)"),
                    ]
                ],
            }
        ),
        (", axis=0", ""),
        "centre",
        "-9.75",
    ),
    "backwards": Trial(
        "backwards.c",
        """
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    scanf("%d", &n);
    int *values = malloc(n * sizeof *values);
    for (int i = 0; i < n; i++) scanf("%d", &values[i]);
    while (n--) printf("%d ", values[n]);
    free(values);
}
""",
        ("free(values);", ""),
        "frees",
        "backwards.c:7",
    ),
    "teens": Trial(
        "test_ages.py",
        """
from ages import is_teen
def test_edges():
    assert is_teen(13)
    assert not is_teen(20)
""",
        ("20", "30"),
        "finds-bugs",
        "oldest",
    ),
    "neat": Trial(
        "neat.py",
        "def say_hello():\n    print('Hello')\n\n\nsay_hello()\n",
        ("say_hello", "sayHello"),
        "lint",
        "sayHello",
    ),
}


@pytest.mark.parametrize(
    "name",
    [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in RECIPES],
)
def test_a_recipe_tells_right_from_wrong(tmp_path, name):
    (tmp_path / "spec.yaml").write_text(SPEC.search(RECIPES[name])[1])
    for path, is_hexadecimal, text in FILE.findall(RECIPES[name]):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(bytes.fromhex(text) if is_hexadecimal else text.encode())
    assignment, trial = load_assignment(tmp_path / "spec.yaml"), TRIALS[name]

    right = grade_files(assignment, {trial.file: trial.right})
    assert (lost(right), right.score) == ({}, assignment.max_score)

    wrong = lost(grade_files(assignment, {trial.file: edited(trial.right, *trial.mistake)}))
    assert list(wrong) == [trial.loses]
    assert trial.said in details(wrong[trial.loses])
