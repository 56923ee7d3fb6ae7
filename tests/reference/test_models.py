import itertools
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader import engine
from grader.checks.function.tables import table_of
from grader.checks.transcript.reading import Reader
from grader.checks.transcript.steering import Steering
from grader.model import SourceFile, Submission
from grader.plugin import Run
from grader.running.supervisor import RunRequest
from grader.sandbox import open_sandbox
from tests.grading import bundled, grade_source, lost, solution
from tests.support import ROOT


def skunk():
    return bundled("skunk").checks[0].config.game


def modelled(draws):
    game = skunk()
    return "".join(f"{game.write(e)}\n" for e in game.model.module().play(iter(draws), game.rules))


def test_the_model_and_the_solution_print_the_handouts_game():
    case = skunk().cases[0]
    assert (case.name, len(case.draws)) == ("handout", 2 * 76)
    assert case.output.endswith(
        "That's 10 points for your turn\nCurly won the game with 104 points\n"
    )
    assert modelled(case.draws) == case.output
    submission = Submission("student01", (SourceFile("a.cpp", solution("skunk").encode()),))
    program = engine.open_program(bundled("skunk"), submission, open_sandbox(allow_unconfined=True))
    (record,) = program.run(
        program.build(), [RunRequest(script=Steering(skunk()).script(case.draws))]
    )
    assert record.stdout.decode() == case.output


@pytest.mark.parametrize("name", ["skunk", "yahtzee"])
def test_the_solution_scores_100_with_nothing_to_say(name):
    result = grade_source(name, solution(name))
    assert (result.score, result.notes, result.attention, lost(result)) == (100, (), (), {})


def test_the_scripted_cases_alone_reach_every_situation_but_the_tests_of_chance():
    game = skunk()
    referee, reader = game.new_referee(), Reader(game.lines, game.fields)
    referee.watch([Run(c.name, reader.read(modelled(c.draws).splitlines())) for c in game.cases])
    assert [wanted for wanted in referee.unseen() if "combination of values" not in wanted] == []


def broken_in(text):
    game = skunk()
    referee, lines = game.new_referee(), Reader(game.lines, game.fields).read(text.splitlines())
    referee.watch([Run("case", lines)])
    return {finding.check for finding in referee.findings() if finding.held is False}


def random_game(seed):
    chance = random.Random(seed)
    return modelled(chance.randint(1, 6) for _ in itertools.count())


@given(st.integers())
def test_the_referee_finds_no_fault_in_any_game_of_the_model(seed):
    assert broken_in(random_game(seed)) == set()


@given(st.integers(), st.integers(0))
def test_the_referee_notices_any_one_changed_figure(seed, choice):
    text = random_game(seed)
    figures = list(re.finditer(r"(?:That's|=|with) (\d+)", text))
    figure = figures[choice % len(figures)]
    assert broken_in(f"{text[: figure.start(1)]}{int(figure[1]) + 1}{text[figure.end(1) :]}")


@given(st.integers(), st.lists(st.tuples(st.integers(0), st.text(max_size=30)), max_size=12))
def test_the_referee_survives_any_damage_to_a_game(seed, damage):
    lines = random_game(seed).splitlines()
    for position, text in damage:
        lines[position % len(lines)] = text or lines[position // 7 % len(lines)]
    assert broken_in("\n".join(lines)) <= set(skunk().new_referee().checks())


def test_yahtzee_makes_every_call_and_scores_the_known_number_of_hands():
    tables = [table_of(check.config) for check in bundled("yahtzee").checks]
    assert sum(len(table.calls) for table in tables) == 93_312
    scoring = [sum(answer != "0 " for answer in table.answers()) for table in tables[:6]]
    assert scoring == [1656, 156, 6, 300, 1200, 240]


def test_the_engine_knows_no_assignment():
    files = [
        path for path in (ROOT / "grader").rglob("*") if path.is_file() and path.suffix != ".pyc"
    ]
    named = re.compile(rb"larry|curly|yahtzee|full.?house", re.IGNORECASE)
    assert [path for path in files if named.search(path.read_bytes())] == []
