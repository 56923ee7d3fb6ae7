"""Right games of Pig lose nothing, whatever is printed around their lines."""

import random

import pytest

from grader.checks.transcript.config import Case
from grader.checks.transcript.loop.rehearsal import rehearse
from grader.checks.transcript.loop.rulebook import rulebook_for
from grader.checks.transcript.loop.sheets import Close, sheet_of
from grader.checks.transcript.loop.umpire import Umpire, Watched
from tests.grading import bundled

STATUS = [
    "Ann: {Ann} Bob: {Bob}", "Ann total: {Ann}, Bob total: {Bob}", "Total: {total}", "{player}",
    "{player} needs {needed} to win", "Round {round}", "Total so far: {total}", "-----",
]  # fmt: skip
RUNNING = [
    "Turn score: {points}", "Turn total: {points}", "Turn score: {points}, total: {total}",
    "{player} has {points} this turn", "Roll {rolls}", "[{die}]", "Total if you hold: {would}",
    "{player} rolled a {die}", "If {player} holds on {would} of 50, {player} wins",
]  # fmt: skip
# What may be printed after each moment of a game, and how each line may be dressed.
TALK = {
    "start": [
        "First to 50 wins",
        "If you rolled 1, turn score: 0",
        "Ann wins or Bob wins",
        *STATUS,
    ],
    "turn": STATUS,
    "roll": RUNNING,
    "one": ["Pig!", "You rolled 1, so your turn is over", "{player} loses {lost} points"],
    "hold": ["{player} holds", "{player} banks {points}", "Holding on {points}"],
    "total": STATUS,
    "win": ["Final: Ann {Ann}, Bob {Bob}", "Game over after {round} turns", "Total: {total}"],
}
DRESS = {
    "turn": ["== {} ==", "{} (total {total})", "Round {round}: {}"],
    "roll": ["Roll {rolls}: {}", "{} (turn total {points})", "{player}: {}"],
    "points": ["{player}'s {}", "{} points", "Final {}"],
    "total": ["{player}'s {}", "{} of 50", "New {}"],
    "win": ["Congratulations, {}!", "{} with {total} points", "{} the game"],
}
PROMPTS = ["r/h? ", "Turn score: {points}. Again? ", "Total {total}, roll or hold?\n", "", "> "]


class Style:
    def __init__(self, seed):
        chance = random.Random(seed)
        self.talk = {
            at: chance.sample(lines, chance.choice([0, 0, 1, 2])) for at, lines in TALK.items()
        }
        self.dress = {name: chance.choice(["{}", "{}", *forms]) for name, forms in DRESS.items()}
        self.ends = {name: chance.choice(["\n", "\n", "\n", ". "]) for name in DRESS}
        if self.talk["one"]:
            # A roll cannot be told from talk of it on the same line.
            self.ends["roll"] = "\n"
        self.prompt = chance.choice(PROMPTS)

    def sheet(self, book, case):
        state = dict.fromkeys(["Ann", "Bob", "points", "round", "rolls", "die", "lost"], 0)
        state["player"], printed, waits, typed, draws = "Ann", "", [], [], 0

        def say(form, *line):
            total = state[state["player"]]
            sums = {"total": total, "would": total + state["points"], "needed": 50 - total}
            return form.format(*line, **state, **sums)

        def talk(moment):
            return "".join(f"{say(form)}\n" for form in self.talk.get(moment, ()))

        printed += talk("start")
        for event in rehearse(book.game, case).story:
            if isinstance(event, str):
                printed += say(self.prompt)
                waits.append((len(printed), len(typed)))
                typed.append(event)
                continue
            moment = event.name
            if moment == "turn":
                state.update(event.fields, points=0, rolls=0, round=state["round"] + 1)
            elif moment == "roll":
                die, draws = event.fields["die"], draws + 1
                points, moment = (0, "one") if die == 1 else (state["points"] + die, "roll")
                state.update(die=die, lost=state["points"], points=points, rolls=state["rolls"] + 1)
            elif moment == "total":
                state[state["player"]] = event.fields["total"]
            elif moment == "points" and state["points"]:
                printed += talk("hold")
            line = say(self.dress[event.name], book.game.write(event))
            printed += line + self.ends[event.name] + talk(moment)
        given = printed.encode(), tuple(waits), tuple(typed)
        return sheet_of(book, *given, Close.EXITED, draws, "", (), ())


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=pytest.mark.slow if seed > 5 else ()) for seed in range(100)]
)
def test_talk_is_never_taken_for_play(seed):
    book, style = rulebook_for(bundled("pig").checks[0].config.game), Style(seed)
    cases = [*book.game.cases, *map(Case.seeded, range(4))]
    runs = [Watched(case, style.sheet(book, case), 1) for case in cases]
    umpire = Umpire(book)
    umpire.study([run.sheet for run in runs])
    umpire.watch(runs)
    faults = [
        (
            f.check,
            f.message,
            [
                run.sheet.texts[max(0, f.line - 5) : f.line + 2]
                for run in runs
                if run.case.name == f.case
            ],
        )
        for f in umpire.findings()[0]
        if not f.held
    ]
    assert not faults, faults[0]
