import pytest

from tests.support import run_grader

SOLUTION = """#include <cstdio>
void add(int &total, int n) { total += n; }
int main(int count, char **words) {
    if (count > 1 && !fopen(words[1], "r")) return puts("No such file"), 1;
    puts("Fine");
}
"""
ADD = (
    "function: add, returns: void, "
    "parameters: [{name: total, type: int}, {name: n, type: int, reference: true}]"
)


def write(folder, check):
    (folder / "real.csv").write_text("1,2\n")
    (folder / "lab.cpp").write_text(SOLUTION)
    head = "format: 1\nname: lab\nsolution: lab.cpp\n"
    (folder / "lab.yaml").write_text(f"{head}checks:\n  - {{id: a, {check}}}\n")


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("kind: io, cases: [{args: [a.csv], files: {b.csv: x}}]", "names the file b.csv"),
        ("kind: io, cases: [{args: [a.csv]}]", "use the same words"),
        ("kind: io, cases: [{args: [a.csv], files: {a.csv: real.csv}}]", "not that file's"),
        (f"kind: function, {ADD}, cases: [{{args: [1, 2]}}]", "can change 'total'"),
        ("kind: io, cases: [{args: [a.csv], files: {a.csv: x}}]", ""),
    ],
)
@pytest.mark.slow
def test_record_points_out_a_likely_slip(tmp_path, check, said):
    write(tmp_path, check)
    ran = run_grader("record", "lab.yaml", cwd=tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert (said in ran.stderr, bool(ran.stderr)) == (True, bool(said)), ran.stderr


@pytest.mark.slow
def test_pack_warns_if_the_solution_fails(tmp_path):
    write(tmp_path, "kind: io, cases: [{stdout: Wrong}]")
    assert "grader verify" in run_grader("pack", "lab.yaml", cwd=tmp_path).stderr
