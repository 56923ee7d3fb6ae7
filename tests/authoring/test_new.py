import pytest

from grader.spec import bundled_names, load_assignment

PYTHON = """
    def count_words(text): return len(text.split())
    def average(nums): return sum(nums) / len(nums)
    def is_even(n: int): return n % 2 == 0
    def clear(values): values[0] = 99
    def show(x): print(x)
    def _private(x): return x
    if __name__ == "__main__":
        show(average([1]))
    """
C = """
    #define N 4
    static int helper(int a) { return a; }
    double first(const double a[N]) { return a[0]; }
    void fill(int *a, int size, int value, long *last) { while (size--) *last = a[size] = value; }
    char initial(const char *name) { return name[0]; }
    struct point { int x; };
    int show(struct point p) { return p.x; }
    """
CPP = """
    #include <string>
    #include <vector>
    void order(int &a, int& b) { if (a > b) std::swap(a, b); }
    bool none(const std::vector<double> &v, int unchanged[2]) { return v.empty(); }
    std::string greet(std::string name, char end = '!') { return name + end; }
    template <class T> T show(T t) { return t; }
    int main() {}
    """


def described(check):
    marks = {"reference": "&", "length_of": "#"}
    types = (p["type"] + "".join(marks.get(key, "") for key in p) for p in check["parameters"])
    return f"{check.get('returns', 'void')} {check['function']}({', '.join(types)})"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "source", "wanted"),
    [
        (
            "lab.py",
            PYTHON,
            [
                "int count_words(string)",
                "double average(int[])",
                "bool is_even(int)",
                "void clear(int[]&)",
            ],
        ),
        (
            "lab.c",
            C,
            [
                "double first(double[4])",
                "void fill(int[]&, int#, int, long&)",
                "char initial(string)",
            ],
        ),
        (
            "lab.cpp",
            CPP,
            [
                "void order(int&, int&)",
                "bool none(vector<double>, int[2])",
                "string greet(string, char)",
            ],
        ),
    ],
)
def test_functions_get_checks_that_work_at_once(course, file, source, wanted):
    course.write(file, source)
    course.run("new", "lab", "--from", file)
    assert [described(check) for check in course.load("specs/lab.yaml")["checks"]] == wanted
    course.run("verify", "specs/lab.yaml")


@pytest.mark.parametrize(
    ("source", "first"),
    [
        ("print('Hi,', input('Name: '))", {"stdin": "hello", "stdout": "Hi, hello"}),
        ("a, b = map(int, input().split())\nprint(a * b)", {"stdin": "3 7", "stdout": "21"}),
        ("print(sum(iter(lambda: int(input()), 0)))", {"stdin": "3\n7\n0", "stdout": "10"}),
        ("import sys\nprint(sum(map(int, sys.stdin)))", {"stdin": "3\n7\n1", "stdout": "11"}),
        ("import sys\nprint(sys.argv[2])", {"args": ["hello", "Level"], "stdout": "Level"}),
        ("print('Hello')", {"name": "no-input", "stdout": "Hello"}),
    ],
)
@pytest.mark.slow
def test_a_program_gets_recorded_cases_in_a_short_spec(course, source, first):
    course.write("lab.py", source)
    course.run("new", "lab", "--from", "lab.py")
    assert course.load("specs/lab.yaml")["checks"][0]["cases"][0] == first
    lines = course.read("specs/lab.yaml").splitlines()
    assert len([line for line in lines if line and not line.startswith("#")]) < 25
    assert (course.folder / "specs" / lines[0].partition("$schema=")[2]).is_file()


@pytest.mark.slow
def test_a_program_that_takes_no_sample_gets_a_spec_to_finish(course):
    course.write("lab.py", "import json\nprint(json.loads(input())['a'])")
    assert "No sample input suited" in course.run("new", "lab", "--from", "lab.py")
    course.replace("specs/lab.yaml", '"your input"', """'{"a": 1}'""")
    course.run("record", "specs/lab.yaml")


@pytest.mark.parametrize("name", bundled_names())
def test_a_copy_stands_alone_under_its_new_name(course, name):
    course.run("new", "mine", "--copy", name)
    copy = load_assignment(course.folder / "specs" / "mine.yaml")
    assert (copy.name, copy.max_score) == ("mine", load_assignment(name).max_score)
    spec = course.load("specs/mine.yaml")
    for path in (spec["handout"], spec["solution"], spec["starter"], *spec["classes"][0].values()):
        assert (course.folder / "specs" / path).exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["taken", "--from", "lab.py"], "reference/taken is already there"),
        (["../up", "--from", "lab.py"], "will not do for a name"),
        (["lab", "--from", "absent.py"], "absent.py"),
        (["lab", "--from", "notes.txt"], "holds no .cpp, .c, .py or .java file"),
        (["lab", "--from", "broken.py"], "does not build"),
        (["lab", "--from", "lab.py", "--kind", "function"], "no function"),
        (["--copy", "skank"], "Did you mean 'skunk'?"),
        (["lab"], "one of --from"),
    ],
)
def test_a_refusal_writes_nothing(course, arguments, words):
    for name in ("lab.py", "notes.txt", "reference/taken/solution.py"):
        course.write(name, "print(1)")
    course.write("broken.py", "print(")
    before = course.snapshot()
    assert words in course.run("new", *arguments, status=2)
    assert course.snapshot() == before
