"""Scripted draws in io checks suit every fair way of drawing, and excuse no unfair one."""

import pytest

from tests.grading import edited, grade_files, lost
from tests.support import ROOT

GAME = (ROOT / "reference/guessing-game/solution.py").read_text()
DRAW = "random.randint(LOWEST, HIGHEST)"


def lost_with(draw):
    return set(lost(grade_files("guessing-game", {"game.py": edited(GAME, DRAW, draw)})))


@pytest.mark.parametrize(
    ("draw", "expected"),
    [
        (f"[random.choice('abc'), {DRAW}][1]", set()),
        (f"[{DRAW} for _ in range(3)][2]", set()),
        ("next(n for n in iter(lambda: random.getrandbits(7), -1) if 1 <= n <= 100)", set()),
        ("random.randrange(100, 0, -1)", set()),
        ("random.randrange(100)", {"range"}),
        ("int(random.random() * 99) + 1", {"range"}),
    ],
)
@pytest.mark.slow
def test_a_way_of_drawing_costs_only_what_is_wrong_with_it(draw, expected):
    assert lost_with(draw) == expected


@pytest.mark.parametrize("draw", ["random.randint(0, 100)", "random.randint(1, 50)", "42"])
@pytest.mark.slow
def test_another_range_does_not_pass(draw):
    assert "range" in lost_with(draw)


@pytest.mark.slow
def test_a_way_of_drawing_that_cannot_be_steered_is_flagged():
    source = edited(GAME, DRAW, "random.randint(0, 9) * 10 + random.randint(1, 10)")
    assert "cannot steer" in grade_files("guessing-game", {"game.py": source}).attention[0]


@pytest.mark.slow
@pytest.mark.parametrize("count", ["used - 1", "used + 1", "TRIES - used"])
def test_a_miscount_costs_one_check(count):
    source = edited(GAME, "{used}", f"{{{count}}}")
    result = grade_files("guessing-game", {"game.py": source})
    assert (set(lost(result)), result.attention) == ({"winning"}, ())
