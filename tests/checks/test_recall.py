import random

from grader.checks.transcript.recall import Recall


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
