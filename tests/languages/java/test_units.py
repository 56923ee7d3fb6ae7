"""Steps, JUnit tests and students' own tests, in Java."""

import pytest

from grader.languages.java import junit
from tests.grading import edited, grade_files, lost, written

pytestmark = pytest.mark.usefixtures("jdk")
needs_junit = pytest.mark.skipif(
    not (junit.FOUR.installed() and junit.FIVE.installed()), reason="JUnit is not installed"
)
JAR = """package lab;
import java.util.*;
public class Jar {
    private static int made;
    private int size;
    public Jar() { made++; }
    public static int made() { return made; }
    public void add(int n) {
        if (n < 0) throw new NumberFormatException("below zero");
        size += n;
    }
    public int size() { return size; }
    public int share(int ways) { return size / ways; }
    public void spin() { for (;;) size++; }
    public Map<String, int[]> table() { return Map.of("a", new int[] {size}); }
    public void report() { System.out.println(this); }
    public String toString() { return size + " in"; }
}
"""
STEPS = """language: java
checks:
  - {id: right, kind: steps, cases: [
      {steps: [{do: "Jar j = new Jar(); j.add(2)"}, {value: "j.table()", is: {a: [2]}},
               {value: j, shows: 2 in}, {do: "j.report();", prints: 2 in},
               {do: "j.add(-1);", raises: IllegalArgumentException}, {value: "j.size()", is: 2}]},
      {steps: [{value: "Jar.made()", is: 0}]}]}
  - {id: missing, kind: steps, cases: [{steps: [{do: "new Jar().empty();"}]}]}
  - {id: throws, kind: steps, cases: [{steps: [{value: "new Jar().share(0)", is: 0}]}]}
"""
TESTS = """
public class JarTest {
    Jar jar;
    @BEFORE public void fresh() { jar = new Jar(); }
    @Test public void right() { jar.add(2); assertEquals(2, jar.size()); }
    @Test public void alone() { assertEquals(1, Jar.made()); }
    @Test public void wrong() { assertEquals(3, jar.size()); }
    @Test public void crashes() { jar.share(0); }
    @Test public void missing() { jar.empty(); }
    @Test public void exits() { System.exit(0); }
    @Test public void hangs() { jar.spin(); }
    @Test @SKIP public void skipped() {}
}
"""
FOUR = "import org.junit.*; import static org.junit.Assert.*;" + TESTS.replace(
    "BEFORE", "Before"
).replace("SKIP", "Ignore")
FIVE = (
    "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;"
    + TESTS.replace("BEFORE", "BeforeEach").replace("SKIP", "Disabled")
)
SAID = {
    "wrong": "<3>",
    "crashes": "line 13",
    "missing": "empty()",
    "exits": "",
    "hangs": "endless loop",
    "skipped": "skipped",
}


@pytest.mark.slow
def test_each_case_of_steps_starts_afresh_and_fails_alone(tmp_path):
    failed = lost(grade_files(written(tmp_path, STEPS), {"Jar-1.java": JAR}))
    assert set(failed) == {"missing", "throws"}
    assert "there is no method empty() in" in failed["missing"].message
    assert "Jar-1.java, line 13" in failed["throws"].message


def spec_of(names, keys=""):
    rows = (f"  - {{id: {n}, kind: tests, file: JarTest.java, select: [{n}]}}\n" for n in names)
    return f"language: java\n{keys}limits: {{cpu_seconds: 0.5}}\nchecks:\n{''.join(rows)}"


@needs_junit
@pytest.mark.parametrize("text", [FOUR, pytest.param(FIVE, marks=pytest.mark.slow)], ids="45")
def test_each_junit_test_starts_afresh_and_fails_alone(tmp_path, text):
    assignment = written(tmp_path, spec_of(["right", "alone", *SAID]), {"JarTest.java": text})
    failed = lost(grade_files(assignment, {"Jar.java": JAR}))
    assert set(failed) == set(SAID)
    for name, said in SAID.items():
        assert said in failed[name].message and "grader." not in failed[name].message


@needs_junit
@pytest.mark.slow
def test_a_test_with_parameters_passes_only_on_all_and_a_spec_may_bring_junit(tmp_path):
    text = """import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
    import org.junit.jupiter.params.provider.*;
    class JarTest { @Nested class Adding {
        @ParameterizedTest @ValueSource(ints = {1, 2}) void all(int n) { new Jar().add(n); }
        @ParameterizedTest @ValueSource(ints = {1, -2, 3}) void most(int n) { new Jar().add(n); }
    } }"""
    jars = {f"lib/{jar.name}": jar.read_bytes() for jar in junit.FIVE.installed()}
    spec = spec_of(["all", "most"], "supplied: [lib/]\n")
    assignment = written(tmp_path, spec, {"JarTest.java": text, **jars})
    assert set(lost(grade_files(assignment, {"Jar.java": JAR}))) == {"most"}


@needs_junit
@pytest.mark.slow
def test_a_students_tests_must_catch_each_bug(tmp_path):
    spec = """language: java
checks: [{id: own, kind: student-tests, file: JarTest.java, passes: Jar.java, catches: [bugs/*]}]"""
    files = {"Jar.java": JAR, "bugs/Overwrites.java": edited(JAR, "size += n", "size = n")}
    assignment = written(tmp_path, spec, files)
    weak = """public class JarTest { @org.junit.Test public void adds() {
        Jar jar = new Jar(); jar.add(2); org.junit.Assert.assertEquals(2, jar.size()); } }"""
    strong = edited(weak, "jar.add(2);", "jar.add(1); jar.add(1);")
    assert not lost(grade_files(assignment, {"JarTest.java": strong}))
    assert lost(grade_files(assignment, {"JarTest.java": weak}))["own"].status == "failed"
