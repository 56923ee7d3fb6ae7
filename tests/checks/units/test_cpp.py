"""Steps, Catch2, doctest and GoogleTest, on real C and C++ programs."""

import re

import pytest

from grader.languages.cpp import CPP
from tests.grading import edited, grade_files, lost, written

HEADER = """\
#include <iostream>
#include <stdexcept>
#include <vector>

struct Empty : std::out_of_range {
    Empty() : std::out_of_range("nothing there") {}
};

class List {
    struct Node { int value; Node *next; };
    Node *head = nullptr;
  public:
    ~List();
    void push(int value);
    int pop();
    void reverse();
    std::vector<int> items() const;
};
std::ostream &operator<<(std::ostream &out, const List &list);
"""
SOURCE = """\
#include "list.h"
List::~List() { while (head) pop(); }
void List::push(int value) { head = new Node{value, head}; }
int List::pop() {
    if (!head) throw Empty();
    Node old = *head;
    delete head;
    head = old.next;
    return old.value;
}
void List::reverse() { auto all = items(); while (head) pop(); for (int n : all) push(n); }
std::vector<int> List::items() const {
    std::vector<int> all;
    for (Node *node = head; node; node = node->next) all.push_back(node->value);
    return all;
}
std::ostream &operator<<(std::ostream &out, const List &list) {
    return out << list.items().size() << " items";
}
"""
MAIN = '#include "list.h"\nint main() { List list; list.reverse(); std::cin.get(); }\n'
STEPS = """\
checks:
  - id: push
    kind: steps
    cases:
      - steps:
          - {do: "List list; list.push(1); list.push(2)"}
          - {value: "list.items()", is: [2, 1]}
          - {value: list, shows: 2 items}
  - id: empty
    kind: steps
    cases: [{steps: [{do: "List list;"}, {value: "list.pop()", raises: std::logic_error}]}]
  - id: reverse
    kind: steps
    cases:
      - steps:
          - {do: "List list; list.push(1); list.push(2); list.reverse();"}
          - {value: "list.pop()", is: 1}
"""
CATCH = """\
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#include "list.h"

static void turn(List &list) { list.reverse(); }

TEST_CASE("push, twice [really]", "[push]") {
    List list;
    list.push(1);
    SECTION("again") {
        list.push(2);
        REQUIRE(list.items() == std::vector<int>{2, 1});
    }
}
TEST_CASE("empty") { List list; CHECK_THROWS_AS(list.pop(), std::out_of_range); }
TEST_CASE("reverse") {
    List list;
    list.push(1);
    list.push(2);
    turn(list);
    REQUIRE(list.pop() == 1);
}
"""
DOCTEST = (
    CATCH.replace("CATCH_CONFIG_MAIN", "DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN")
    .replace("<catch2/catch.hpp>", '"doctest.h"')
    .replace(', "[push]"', "")
    .replace("SECTION", "SUBCASE")
)
GOOGLETEST = """\
#include <gtest/gtest.h>
#include "list.h"

struct Lists : testing::Test {
    List list;
    void turn() { list.reverse(); }
};
struct Values : testing::TestWithParam<int> {};

TEST_P(Values, push) {
    List list;
    list.push(GetParam());
    EXPECT_EQ(list.items(), std::vector<int>{GetParam()});
}
INSTANTIATE_TEST_SUITE_P(Some, Values, testing::Values(1, 2));
TEST_F(Lists, empty) { EXPECT_THROW(list.pop(), std::out_of_range); }
TEST_F(Lists, reverse) {
    list.push(1);
    list.push(2);
    turn();
    ASSERT_EQ(list.pop(), 1);
}
int main(int argc, char **argv) { testing::InitGoogleTest(&argc, argv); return RUN_ALL_TESTS(); }
"""
FILES = {
    "catch2": CATCH,
    "catch3": CATCH.replace("catch.hpp", "catch_test_macros.hpp"),
    "doctest": DOCTEST,
    "googletest": GOOGLETEST,
}
TESTS = "checks:\n" + "".join(
    f"  - {{id: {id}, kind: tests, file: tests/list_test.cpp, select: ['{id}*']}}\n"
    for id in ("push", "empty", "reverse")
)
TOP = "submit: [list.h, list.cpp]\nlimits: {cpu_seconds: 0.4}\n"
slow = pytest.mark.slow


def need(name):
    found = CPP.tests.installed(re.sub(r"catch\d", "catch2", name)) or ""
    if not found or (name.startswith("catch") and f" {name[-1]}." not in found):
        pytest.skip(f"{name} is not installed")


@pytest.fixture(params=["steps", *(pytest.param(name, marks=slow) for name in FILES)])
def lab(request, tmp_path):
    if request.param == "steps":
        return written(tmp_path, TOP + STEPS)
    need(request.param)
    return written(tmp_path, TOP + TESTS, {"tests/list_test.cpp": FILES[request.param]})


def lost_by(lab, header=HEADER, source=SOURCE):
    return lost(grade_files(lab, {"list.h": header, "list.cpp": source, "main.cpp": MAIN}))


def without_reverse(text):
    return re.sub(r".*reverse.*\n", "", text)


def test_a_wrong_value_costs_its_check_and_is_shown(lab):
    found = lost_by(lab, source=edited(SOURCE, "all) push(n)", "all) push(n + 40)"))
    assert list(found) == ["reverse"]
    assert "41" in found["reverse"].message
    assert "pop (list.cpp, line 4)" in found["reverse"].message


def test_a_method_that_is_not_declared_costs_only_its_check(lab):
    found = lost_by(lab, without_reverse(HEADER), without_reverse(SOURCE))
    assert list(found) == ["reverse"]
    assert "no member named 'reverse'" in found["reverse"].message


@slow
def test_a_method_that_is_not_defined_costs_only_its_check(lab):
    found = lost_by(lab, source=without_reverse(SOURCE))
    assert list(found) == ["reverse"]
    assert "List::reverse(), which is declared but never defined" in found["reverse"].message


@slow
@pytest.mark.parametrize("fault", ["return *(volatile int *)0", "for (;;) {}", "exit(0)"])
def test_a_crash_a_hang_or_an_exit_costs_only_its_check(lab, fault):
    assert list(lost_by(lab, source=edited(SOURCE, "throw Empty()", fault))) == ["empty"]


@slow
def test_a_students_own_assertion_macro_earns_nothing(lab):
    macros = "".join(f"#undef {m}\n#define {m}(...)\n" for m in ("REQUIRE", "ASSERT_EQ"))
    wrong = edited(SOURCE, "all) push(n)", "all) push(n + 40)")
    assert list(lost_by(lab, HEADER + macros, wrong)) == ["reverse"]


@slow
def test_the_students_own_compile_error_is_told_as_theirs(lab):
    found = lost_by(lab, header=edited(HEADER, "int pop();", "int pop()"))
    assert {check.mistake for check in found.values()} == {"does-not-compile"}
    assert "list.h, line 15" in found["push"].message


STACK = """\
#pragma once
#include <string>
template <class T> class Stack {
    T items[9];
    int count = 0;
  public:
    void push(T item) { items[count++] = item; }
    T top() const { return items[count - 1]; }
    T doubled() const { return top() * 2; }
    bool operator==(const Stack &other) const { return count == other.count; }
};
"""
STACK_TESTS = """\
#include <gtest/gtest.h>
#include "stack.h"
using namespace std;
struct Queues : testing::Test { Queue<int> queue; };
TEST_F(Queues, Empty) { EXPECT_TRUE(queue.empty()); }
TEST(Stacks, Numbers) { Stack<int> s; s.push(2); EXPECT_EQ(s.doubled(), 4); EXPECT_EQ(s, s); }
TEST(Stacks, Words) { Stack<string> s; s.push("a"); EXPECT_EQ(s.doubled(), "aa"); }
TEST(Stacks, WordsAgain) { Stack<string> s; s.push("b"); EXPECT_EQ(s.doubled(), "bb"); }
TEST(Stacks, Order) { Stack<int> a, b; EXPECT_LE(a, b); }
TEST(Stacks, Death) { EXPECT_DEATH(abort(), ""); }
TEST(Stacks, Prints) {
    testing::internal::CaptureStdout();
    std::cout << 1;
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "1");
}
TEST(Stacks, Seed) { srand(1); EXPECT_EQ(rand(), 1804289383); }
TEST(Stacks, DISABLED_Later) {}
TEST(Stacks, Skips) { GTEST_SKIP(); }
template <class T> struct Typed : testing::Test {};
using Types = testing::Types<int, Queue<int>>;
TYPED_TEST_SUITE(Typed, Types);
TYPED_TEST(Typed, Made) { TypeParam made; (void)made; }
"""


@slow
def test_each_test_of_a_header_only_template_stands_alone(tmp_path):
    need("googletest")
    names = re.findall(r"^\w*TEST\w*\(\w+, (\w+)\) ", STACK_TESTS, re.MULTILINE)
    checks = "".join(f"  - {{id: {n}, kind: tests, file: t.cpp, select: {n}}}\n" for n in names)
    spec = f"build: {{flags: [-Wall, -Werror]}}\nchecks:\n{checks}"
    found = lost(grade_files(written(tmp_path, spec, {"t.cpp": STACK_TESTS}), {"stack.h": STACK}))
    assert {id: check.status for id, check in found.items()} == dict.fromkeys(
        ["Empty", "Words", "WordsAgain", "Order", "DISABLED_Later", "Skips", "Made"], "failed"
    )
    assert "'Queue'" in found["Empty"].message
    assert "stack.h, line 9" in found["WordsAgain"].message


POINT = """\
#include <stdlib.h>
typedef struct { int x; float y; char name[8]; unsigned flag : 1; int grid[2][2]; } Point;
Point *make(int x) { Point *p = calloc(1, sizeof *p); p->x = x; p->y = 0.1f; return p; }
void fill(int *to, int count) { while (count--) to[count] = count; }
int main(void) { return missing(); }
"""
POINT_STEPS = """\
language: c
build: {standard: c99}
checks:
  - id: made
    kind: steps
    cases:
      - steps:
          - {do: 'Point *p = make(3); strcpy(p->name, "ab"); p->grid[1][0] = 5'}
          - {value: p->x, is: 3}
          - {value: p->y, is: 0.1}
          - {value: p->name, is: ab}
          - {value: "p->name[0]", is: a}
          - {value: p->flag + 0, is: false}
          - {value: p->grid, is: [[0, 0], [5, 0]]}
          - {value: "p != NULL", is: true}
          - {value: "(Point *)NULL", is: null}
          - {do: "int a[3]; fill(a, 3);"}
          - {value: a, is: [0, 1, 2]}
          - {do: 'printf("%d\\n", p->x); free(p);', prints: "3"}
  - {id: absent, kind: steps, cases: [{steps: [{value: "area(2)", is: 4}]}]}
  - {id: pointer, kind: steps, cases: [{steps: [{value: "make(1)", is: null}]}]}
"""


@pytest.mark.slow
def test_steps_in_c_give_fields_arrays_and_pointers(tmp_path):
    found = lost(grade_files(written(tmp_path, POINT_STEPS), {"point.c": POINT}))
    assert list(found) == ["absent", "pointer"]
    assert "there is no function 'area'" in found["absent"].message
    assert "is a pointer that is not NULL; it should be null" in found["pointer"].message


@slow
def test_steps_in_cpp_give_nested_values(tmp_path):
    values = {
        'std::map<int, std::vector<string>>{{1, {"a"}}}': "{1: [a]}",
        "std::make_tuple(1.5, 'c', std::set<int>{2, 1})": "[1.5, c, [2, 1]]",
        "std::make_pair(std::optional<int>(), std::unique_ptr<int>())": "[null, null]",
        "std::vector<bool>{true}[0]": "true",
        "std::vector<bool>{true, false}": "[true, false]",
        "18446744073709551615ull": "18446744073709551615",
        '"text"': "text",
        "Bag()": "[7, 8]",
        "Colour::blue": "1",
    }
    steps = "".join(
        f"        - value: |\n            {code}\n          is: {right}\n"
        for code, right in values.items()
    )
    steps += "        - {do: 'throw 4', raises: int}\n"
    source = "enum class Colour { red, blue };\n"
    source += (
        "struct Bag { int n[2] = {7, 8}; int *begin() { return n; } int *end() { return n + 2; } };"
    )
    lab = written(
        tmp_path, f"checks:\n  - id: all\n    kind: steps\n    cases:\n      - steps:\n{steps}"
    )
    assert not lost(grade_files(lab, {"bag.cpp": source}))


@slow
def test_c_is_tested_from_cpp_and_compiled_as_c(tmp_path):
    need("googletest")
    tests = '#include <gmock/gmock.h>\n#include "make.h"\n'
    tests += "TEST(A, B) { EXPECT_THAT(*make(), testing::Eq(0)); }"
    spec = "language: c\nsupplied: [make.h]\nchecks: [{id: all, kind: tests, file: t.cpp}]"
    lab = written(tmp_path, spec, {"t.cpp": tests, "make.h": "int *make(void);\n"})
    source = "#include <stdlib.h>\nint *make(void) { int *new = calloc(1, 4); return new; }\n"
    assert not lost(grade_files(lab, {"make.c": source + "int main() { return 1; }"}))


def test_a_missing_framework_is_our_error_and_never_a_zero(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.languages.cpp.harness.frameworks._installed", lambda *_: None)
    lab = written(tmp_path, TOP + TESTS, {"tests/list_test.cpp": DOCTEST + "// missing\n"})
    result = grade_files(lab, {"list.h": HEADER, "list.cpp": SOURCE})
    assert result.score is None
    assert {check.status for check in result.checks} == {"error"}
    assert "sudo apt install doctest-dev" in result.checks[0].message
