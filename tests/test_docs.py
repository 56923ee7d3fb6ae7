import re
import shutil

import pytest

from grader.spec import load_assignment
from tests.grading import edited, grade_source
from tests.support import ROOT, run_grader

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COIN_SPEC = """\
format: 1
name: coin
transcript:
  referee: referee.py
  lines: {toss: "{side}, {heads} heads so far"}
  fields: {side: [Heads, Tails]}
  random: {min: 0, max: 1}
checks: [{id: count, kind: transcript}]
"""
COIN = """
#include <cstdio>
#include <cstdlib>
int main() {
    for (int toss = 0, heads = 0; toss < 20; toss++) {
        int tails = rand() % 2;
        heads += COUNTED;
        printf("%s, %d heads so far\\n", tails ? "Tails" : "Heads", heads);
    }
}
"""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_referee_works(tmp_path):
    page = (ROOT / "docs" / "referees.md").read_text()
    (tmp_path / "referee.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "coin.yaml").write_text(COIN_SPEC)
    coin = load_assignment(tmp_path / "coin.yaml")
    assert grade_source(coin, COIN.replace("COUNTED", "!tails")).score == 1
    wrong = grade_source(coin, COIN.replace("COUNTED", "1")).checks[0]
    assert wrong.message.startswith("After Tails, the count should be")


def test_the_recipe_for_a_kind_of_check_works(tmp_path):
    page = (ROOT / "docs" / "development.md").read_text()
    package = shutil.copytree(ROOT / "grader", tmp_path / "grader") / "checks" / "length"
    package.mkdir()
    modules = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for name, text in zip(("__init__.py", "authoring.py"), modules, strict=True):
        (package / name).write_text(text)
    table = package.parent / "__init__.py"
    table.write_text(edited(table.read_text(), "KINDS = (", 'KINDS = ("length",'))
    spec = "format: 1\nname: a\nlanguage: python\nchecks: [{id: a, kind: length, most: 1}]"
    (tmp_path / "a.yaml").write_text(spec)
    (tmp_path / "a.py").write_text("a = 1\nb = 2\n")
    assert run_grader("pack", "a.yaml", cwd=tmp_path).returncode == 0
    assert "Your program has 2 lines." in run_grader("check", "a.kit", "a.py", cwd=tmp_path).stdout
