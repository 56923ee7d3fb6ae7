"""The rules of Pig, as a game loop. Each `mistake` is a usual bug, which then costs one check."""

from typing import Any

from grader.plugin import Table


def play(t: Table, rules: Any) -> None:
    person, computer = rules["person"], rules["computer"]
    target = rules["target"] + t.mistake("winning", "Exactly the target does not win")
    for wrong in (40, 60, 100):
        if t.mistake("winning", f"The game is played to {wrong}"):
            target = wrong
    totals, other = {person: 0, computer: 0}, {person: computer, computer: person}
    player, left_over = person, 0
    while True:
        named = t.shows("turn-order", "turn", f"It is {player}'s turn.", player=player)
        if not t.mistake("turn-order", "A turn is announced under the wrong name"):
            player = named
        before = totals[player]
        points, rule = take_turn(t, rules, player, before, left_over, target)
        why = "A turn with a 1 scores 0." if rule == "pig" else f"The turn's rolls make {points}."
        if t.mistake("scoring", "The total is printed as the turn's score"):
            t.shows(rule, "points", why, points=before + points)
        else:
            points = t.shows(rule, "points", why, points=points)
        if t.mistake("scoring", "The turn's score does not start again from 0"):
            left_over = points
        kept = 0 if t.mistake("scoring", "The total is not carried from turn to turn") else before
        total = kept + points
        why = f"{player} had {before} and gained {points}, which makes {total}."
        if t.mistake("scoring", "The total is printed before the turn is added to it"):
            t.shows(rule, "total", why, total=before)
        else:
            total = t.shows(rule, "total", why, total=total)
        wiped = rule == "pig" and t.mistake("pig", "A 1 wipes out the total once it is printed")
        if t.mistake("scoring", "Only a copy of the total is ever changed"):
            total = 0
        totals[player] = 0 if wiped else total
        if t.mistake("scoring", "The players share one total"):
            totals[other[player]] = total
        t.waits_for(f"{player} on exactly the target", total == target)
        t.waits_for(f"{player} one short of the target", total == target - 1)
        why = f"{player} has {total}, and {target} or more wins."
        if t.next_is("winning", "win", total >= target, why):
            t.shows("winning", "win", f"{player} has won.", player=player)
            return
        player = other[player]


def take_turn(t: Table, rules: Any, player: str, before: int, points: int, target: int) -> Any:
    """Returns what the turn is worth, and the rule that says so."""
    own = "choice" if player == rules["person"] else "hold"
    hold = rules["hold"] + t.mistake("hold", "The computer does not hold on exactly its limit")
    goal: float = target + t.mistake("hold", "The computer does not hold on exactly the target")
    if t.mistake("hold", "The computer does not hold when that would win"):
        goal = float("inf")
    keeps = not t.mistake("scoring", "A turn is worth only its last roll")
    rule, again = "scoring", t.next_is(own, "roll", True, "A turn starts with a roll.")
    while again:
        die = t.drawn("roll")["die"]
        if die == 1:
            t.waits_for(f"a 1 when {player} has points to lose", before > 0 and points > 0)
            rule, points = "pig", 0
            again = t.next_is("pig", "roll", False, "A 1 ends the turn.")
            continue
        points = points + die if keeps else die
        if own == "choice":
            why = f"{player} is asked after each roll that is not a 1."
            answer = t.asks("choice", why, "r", "r", "r", "h")
            again = t.next_is("choice", "roll", answer == "r", f"{player} typed {answer}.")
        else:
            enough = points >= hold or before + points >= goal
            why = f"{player} has {before}, and {points} this turn. He holds on {hold} or to win."
            again = t.next_is("pig" if rule == "pig" else "hold", "roll", not enough, why)
    return points, rule
