"""What is read from Java source without a JDK."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.mutants import mutants_of
from grader.languages.java import JAVA
from grader.languages.java.source import code_only
from tests.grading import grade_files, lost, written

SHAPES = """import java.util.*;
import static java.lang.Math.max;
abstract class Shape implements Comparable<Shape> {
    private String name;
    public static final int SIDES = 4;
    public int size() { return name.length(); }
}
class Chain extends Shape {
    Chain next;
    private List<Integer> items = new ArrayList<>();
    public int size() { return super.size() + items.size(); }
    int depth() { return next == null ? 0 : 1 + next.depth(); }
    int pick(int n) { switch (n) { case 1: break; } return pick(n, max(n, 1)); }
    int pick(int n, int m) { items.sort(null); return n; } // Arrays.sort(x); for (;;)
    static void sort(int[] v) { Arrays.sort(v); System.out.println(new StringBuilder().reverse()); }
    public static void main(String[] args) { sort(null); }
}
"""


@pytest.mark.usefixtures("jdk")
@pytest.mark.parametrize(
    ("asked", "holds"),
    [
        ("require: [class, inheritance, interface, abstract-class, list, static-method]", True),
        ("forbid: [loop, break, global-variable, constructor, dictionary, generic]", True),
        ("within: Shape, require: [private-field], forbid: [public-field, inheritance]", True),
        ("within: Chain, forbid: [public-field]", False),
        ("within: depth, require: [recursion]", True),
        ("within: Chain.size, require: [recursion]", False),
        ("within: pick, require: [recursion]", False),
        ("within: sort, require: [recursion]", False),
        ("within: main, forbid_calls: [java.util.Arrays.sort]", False),
        ("within: pick, forbid_calls: [Arrays.sort]", True),
        ("require_calls: [Math.max, List.sort, System.out.println, StringBuilder.reverse]", True),
        ("forbid_calls: [ArrayList]", False),
        ("forbid_headers: [java.util.ArrayList]", False),
        ("require_headers: [java.util.*], forbid_headers: [java.util.Stack]", True),
    ],
)
def test_structure(tmp_path, asked, holds):
    assignment = written(tmp_path, f"language: java\nchecks: [{{id: s, kind: structure, {asked}}}]")
    assert bool(lost(grade_files(assignment, {"Chain.java": SHAPES}))) != holds


def test_mutants_change_numbers_and_keep_a_last_return():
    source = {"A.java": "class A { static long f(int n) { return Math.max(n, 2L); } }"}
    changed = {m.after.split("return ")[1] for m in mutants_of(source, JAVA, whole_program=False)}
    assert changed == {f"Math.{call}; }} }}" for call in ("min(n, 2L)", "max(n, 1L)", "max(n, 3L)")}


@given(st.lists(st.sampled_from([*SHAPES.split(), '"', "'", "/*", "\n", '"""', "\\"]), max_size=60))
def test_any_text_is_read_and_keeps_its_offsets(words):
    text = " ".join(words)
    assert [c == "\n" for c in code_only(text)] == [c == "\n" for c in text]
    assert JAVA.programs.find({"A.java": text}) == [["A.java"]]
    lines = text.count("\n") + 1
    assert all(use.location.line <= lines for use in JAVA.syntax.outline({"A": text}).constructs)
