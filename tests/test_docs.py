import re

import pytest

from grader.spec import load_assignment
from tests.grading import grade_source
from tests.support import ROOT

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
