import shutil

import pytest

from grader import engine
from grader.authoring.kit import make_kit
from grader.errors import InputError
from grader.languages.cpp import CPP
from grader.model import SourceFile, Submission
from grader.sandbox import open_sandbox
from grader.scoring import for_student
from grader.spec import load_bundle
from tests.grading import edited, grade_files, lost, written

slow = pytest.mark.slow
SPLIT = """
  - {id: safe, kind: memory, runs: [sum], forbid: [bad-access]}
  - {id: frees, kind: memory, runs: [sum], forbid: [leak]}
  - {id: defined, kind: memory, runs: [sum], forbid: [undefined]}
  - {id: sum, kind: io, cases: [{stdin: "3 1 2 3", stdout: "6"}, {stdin: "1 5", stdout: "5"}]}
"""
LIST_C = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct node { int value; struct node *next; };
struct node *head;
int main(void) {
    int count, sum = 0;
    scanf("%d", &count);
    while (count--) {
        struct node *made = malloc(sizeof(struct node));
        scanf("%d", &made->value);
        made->next = head;
        head = made;
    }
    for (struct node *at = head; at; at = at->next) sum += at->value;
    printf("%d\\n", sum);
    while (head) { struct node *gone = head; head = head->next; free(gone); }
    /* end */
    return 0;
}
"""
LIST_CPP = """#include <cstdio>
#include <cstdlib>
#include <vector>
struct Node { int value; Node *next; };
struct List {
    Node *head = nullptr;
    void push(int value) { head = new Node{value, head}; }
    ~List() { while (head) { Node *gone = head; head = head->next; delete gone; } }
};
std::vector<int> seen;
int main() {
    List list;
    int count, value, sum = 0;
    for (scanf("%d", &count); count--; seen.push_back(value)) scanf("%d", &value);
    for (int each : seen) list.push(each), sum += each;
    printf("%d\\n", sum);
    /* end */
}
"""
END = "/* end */"


@pytest.fixture(params=["gcc", pytest.param("clang", marks=slow)])
def compiler(request, monkeypatch):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    monkeypatch.setenv("CC", request.param)
    monkeypatch.setenv("CXX", {"gcc": "g++", "clang": "clang++"}[request.param])


def graded(folder, source, language="c", checks=SPLIT, top="", files=None):
    assignment = written(folder, f"language: {language}\n{top}\nchecks:{checks}", files)
    return grade_files(assignment, {f"list.{language}": source})


def sometimes(*rows):
    return [pytest.param(*row, marks=slow) for row in rows]


@pytest.mark.parametrize(
    ("old", "new", "loses", "said"),
    [
        (END, "", "", ""),
        ("free(gone);", "", "frees", "The node made at list.c:10 is never freed."),
        (END, "int *a = malloc(8); a[2] = 1; free(a);", "safe", "writes past the end"),
        (END, "int big = 2147483647; big += sum;", "defined", "2147483647 + 5 overflows"),
        *sometimes(
            ("while (head) {", "while (0) {", "frees", "list.c:10 is never freed"),
            ('"%d\\n", sum', '"%d\\n", sum + 1', "sum", ""),
            ("while (head) {", "exit(0); while (head) {", "", ""),
            (END, "char *p = malloc(4); exit(0);", "", ""),
            (END, "char *p = malloc(4); p = 0; exit(0);", "frees", "list.c:18"),
            (END, 'char *p = strdup("a");', "frees", "The memory made at list.c:18"),
            (END, "char *p = 0; size_t n; getline(&p, &n, stdin);", "frees", "list.c:18"),
            (END, "char *p = 0; size_t n; getline(&p, &n, stdin); free(p);", "", ""),
            (END, "setvbuf(stderr, malloc(99), _IOFBF, 99);", "", ""),
            (
                END,
                "int *p = malloc(4); free(p); sum = *p;",
                "safe",
                "read at list.c:18, after it was freed",
            ),
            (
                "head = head->next; free(gone);",
                "free(gone); head = head->next;",
                "safe",
                "after it",
            ),
            ("free(gone);", "free(gone); free(gone);", "safe", "freed a second time"),
            (END, "int *p = malloc(4); p[1] = 0;", "safe frees", "list.c:18"),
            (END, "int a[3], b[3]; a[3] = 0; b[0] = 0;", "safe", "'"),
            (END, "static int a[3]; int *p = a; sum = p[4];", "safe", "'a', at item 4"),
            (END, "char w[2]; rewind(stdin); fgets(w, 4, stdin);", "safe", "past the end of 'w'"),
            (END, 'char w[1]; rewind(stdin); scanf("%s", w);', "safe", "past the end of 'w'"),
            (END, "int *p; { int x = 1; p = &x; } sum = *p;", "safe", "'x' is read after"),
            (END, "unsigned m; m = 0xAAAAAAAA; return m & 2 ? 0 : 1;", "", ""),
            (END, "int unset, copy; copy = unset;", "", ""),
            (END, "int flag; return flag ? 0 : 1;", "defined", "'flag' is used before"),
            (END, "int none[sum - sum]; sum = 1 << 31;", "", ""),
        ),
    ],
)
def test_a_fault_in_c_costs_only_its_own_check(tmp_path, compiler, old, new, loses, said):
    failed = lost(graded(tmp_path, edited(LIST_C, old, new)))
    assert set(failed) == set(loses.split()), failed
    assert all(said in check.message for check in failed.values()), failed


@slow
@pytest.mark.parametrize(
    ("old", "new", "loses", "said"),
    [
        (END, "", "", ""),
        (END, "exit(0);", "", ""),
        ("delete gone;", "", "frees", "The node made at list.cpp:7 is never deleted."),
        (END, "delete new int[2];", "safe", "The array made at list.cpp:17 is released"),
        (END, "seen.reserve(9); sum = seen[4];", "safe", "An index is outside 'seen'"),
        (END, "new std::vector<int>(3);", "frees", "list.cpp:17 is never deleted"),
    ],
)
def test_a_fault_in_cpp_costs_only_its_own_check(tmp_path, compiler, old, new, loses, said):
    failed = lost(graded(tmp_path, edited(LIST_CPP, old, new), "cpp"))
    assert set(failed) == set(loses.split()), failed
    assert all(said in check.message for check in failed.values()), failed


@pytest.mark.parametrize(
    "body", ["oops", *sometimes(["abort();"], ["for (;;);"], ["*(volatile int *)0 = 1;"])]
)
def test_a_program_that_never_runs_to_its_end_does_not_pass(tmp_path, body):
    source = edited(LIST_C, "int count,", f"{body} int count,")
    result = graded(tmp_path, source, top="limits: {cpu_seconds: 0.2}")
    assert result.score == 0
    assert lost(result)["frees"].status == "skipped"


@slow
def test_a_program_that_is_slow_only_under_watch_passes(tmp_path):
    work = "int *a = calloc(99, 4); for (int i = 0; i < 9e6; i++) a[i % 99] ^= a[7]; free(a);"
    assert not lost(graded(tmp_path, edited(LIST_C, END, work), top="limits: {cpu_seconds: 0.1}"))


@slow
def test_a_warning_that_fails_the_build_fails_it_under_watch_too(tmp_path):
    strict = "build: {flags: [-Wall, -Werror]}"
    assert not lost(graded(tmp_path, LIST_C, top=strict))
    assert graded(tmp_path, edited(LIST_C, END, "int unused;"), top=strict).score == 0


@slow
def test_make_builds_are_watched(tmp_path, compiler):
    recipe = "list: list.c\n\t$(CC) -O2 -std=c99 -pedantic-errors -Werror -o list list.c\n"
    top = "build: {make: list}\nsupplied: [Makefile]"
    source = edited(LIST_C, "free(gone);", "(void)gone;")
    failed = lost(graded(tmp_path, source, top=top, files={"Makefile": recipe}))
    assert set(failed) == {"frees"}
    assert "list.c:10" in failed["frees"].message


@slow
@pytest.mark.parametrize("backend", ["bubblewrap", "landlock"])
def test_each_sandbox_is_watched_in(tmp_path, compiler, backend):
    try:
        sandbox = open_sandbox(backend)
    except Exception as lack:
        pytest.skip(str(lack))
    source = edited(LIST_C, END, "int *p = malloc(4); p[1] = 0;")
    assignment = written(tmp_path, f"language: c\nchecks:{SPLIT}")
    handed_in = Submission("student01", (SourceFile("list.c", source.encode()),))
    assert set(lost(engine.grade(assignment, handed_in, sandbox))) == {"safe", "frees"}


FUNCTIONS = """
  - id: twice
    kind: function
    function: twice
    parameters: [{name: word, type: string}]
    returns: string
    cases: [{args: [ab], returns: abab}]
  - {id: clean, kind: memory, runs: [twice]}
"""
TWICE = """#include <stdlib.h>
#include <string.h>
char *twice(const char *word) {
    char *both = malloc(2 * strlen(word) + 1);
    return strcat(strcpy(both, word), word);
}
"""


@slow
def test_what_a_function_returns_is_no_leak(tmp_path):
    assert not lost(graded(tmp_path, TWICE, checks=FUNCTIONS))
    for old, new in ((" + 1", ""), ("return", "malloc(1); return")):
        assert set(lost(graded(tmp_path, edited(TWICE, old, new), checks=FUNCTIONS))) == {"clean"}
    assert graded(tmp_path, "int other;", checks=FUNCTIONS).score == 0


HIDDEN = """
  - id: sum
    kind: io
    cases: [{stdin: "1 5", stdout: "5"}, {stdin: "1 4242", stdout: "4242", hidden: true}]
  - {id: secret, kind: io, hidden: true, cases: [{stdin: "1 77", stdout: "77"}]}
  - {id: clean, kind: memory, runs: [sum, secret], points: 3}
"""


def test_hidden_cases_make_a_hidden_twin_that_stays_out_of_kits(tmp_path):
    source = edited(LIST_C, END, "if (sum > 99) { int a[2]; a[sum % 4] = 0; }")
    result = graded(tmp_path, source, checks=HIDDEN)
    assert {id: check.max_score for id, check in lost(result).items()} == {"clean-hidden": 2}
    assert not lost(for_student(result))
    kit = make_kit(written(tmp_path, f"language: c\nchecks:{HIDDEN}"))
    assert [check.id for check in load_bundle(kit.bundle).checks] == ["sum", "clean"]
    assert not any(b"4242" in data or b"secret" in data for data in kit.bundle.files.values())


def test_replay_tells_each_fault_with_its_case(tmp_path):
    assignment = written(tmp_path, f"language: c\nchecks:{SPLIT}")
    source = SourceFile("list.c", edited(LIST_C, "free(gone);", "").encode())
    sandbox = open_sandbox("auto", allow_unconfined=True)
    shown = engine.replay(assignment, Submission("student01", (source,)), sandbox, "frees", False)
    assert shown.remarks == ("In sum-2: The node made at list.c:10 is never freed.",)


@pytest.mark.parametrize(
    ("language", "runs", "said"),
    [
        ("c", "sun", r"spec.yaml:\d+: no check has the id 'sun'. Did you mean"),
        ("c", "safe", "'safe' is a memory check, with no cases"),
        ("python", "sum", "no such check for Python"),
    ],
)
def test_a_bad_spec_is_refused_at_its_line(tmp_path, language, runs, said):
    checks = f"{SPLIT}  - {{id: more, kind: memory, runs: [{runs}]}}"
    with pytest.raises(InputError, match=said):
        written(tmp_path, f"language: {language}\nchecks:{checks}")


STACK = """struct Node { int value; Node *next; };
class Stack {
    Node *top = nullptr;
  public:
    ~Stack() { while (top) pop(); }
    void push(int value) { top = new Node{value, top}; }
    int pop() { Node old = *top; delete top; top = old.next; return old.value; }
};
"""
HARNESSED = {
    "steps": "{id: it, kind: steps, cases: [{steps: [{do: 'Stack s; s.push(1); s.push(2)'}, "
    "{value: 's.pop()', is: 2}]}]}",
    "tests": "{id: it, kind: tests, file: it.cpp}",
}
TEST_FILE = """#include <doctest/doctest.h>
#include "stack.h"
TEST_CASE("pop") { Stack *s = new Stack; s->push(1); s->push(2); REQUIRE(s->pop() == 2); delete s; }
"""


@slow
@pytest.mark.parametrize("kind", HARNESSED)
def test_steps_and_unit_tests_are_watched(tmp_path, kind):
    if kind == "tests" and not CPP.part("tests").installed("doctest"):
        pytest.skip("doctest is not installed")
    spec = f"checks: [{HARNESSED[kind]}, {{id: clean, kind: memory, runs: [it]}}]"
    assignment = written(tmp_path, spec, {"it.cpp": TEST_FILE})

    def losses(old, new):
        return lost(grade_files(assignment, {"stack.h": edited(STACK, old, new)}))

    assert set(losses("return old.value", "return 0")) == {"it"}
    leaky = losses("delete top;", "")
    assert set(leaky) == {"clean"}
    assert leaky["clean"].message.startswith("The node made at stack.h:6 is never deleted.")
