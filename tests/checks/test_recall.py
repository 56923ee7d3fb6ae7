import random

import pytest

from grader.checks.transcript.recall import Recall
from tests.grading import grade_files, written

COIN = """language: python
transcript:
  referee: referee.py
  lines: {toss: "You got {side}"}
  random: {min: 0, max: 99}
checks: [{id: calm, kind: transcript}]
"""
REFEREE = """
from grader.plugin import Finding

class Referee:
    ignores_spelling = IGNORES
    def __init__(self, rules): self.runs = []
    def checks(self): return ["calm"]
    def draws(self, run): return []
    def watch(self, runs): self.runs += runs
    def unseen(self): return []
    def findings(self):
        run = self.runs[0]
        return [Finding("calm", False, run.case, 1, f"Judged: {run.lines[0].text[:3]}")]
"""


def test_answers_are_those_of_a_referee_that_heard_every_question(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path))
    chance, seen = random.Random(0), set()
    for _ in range(40):
        questions = tuple(chance.choice("ab") for _ in range(4))
        recall, heard = Recall("game"), []

        def hear(question, heard=heard):
            heard.append(question)
            return "".join(heard)

        answers = [recall.answer(q, lambda q=q: hear(q)) for q in questions]
        assert answers == ["".join(questions[: end + 1]) for end in range(4)]
        assert heard == ([] if questions in seen else list(questions))
        seen.add(questions)
    assert Recall("another game").answer("a", lambda: "its own") == "its own"


@pytest.mark.parametrize(("ignores", "judged"), [(True, "You"), (False, "YOU")])
def test_another_spelling_is_judged_anew_unless_the_referee_ignores_it(tmp_path, ignores, judged):
    coin = written(tmp_path, COIN, {"referee.py": REFEREE.replace("IGNORES", str(ignores))})

    def verdict(words):
        program = f"import random\nprint('{words}', random.randrange(100))\n"
        return grade_files(coin, {"coin.py": program}).checks[0]

    assert verdict("You got").message == "Judged: You"
    shouted = verdict("YOU GOT:")
    assert shouted.message == f"Judged: {judged}"
    assert shouted.diff[-1].text.startswith("YOU GOT:")
    assert verdict("Now you got").message == "Judged: Now"
