"""The Yahtzee scoring functions, and the wrong ones that students often write."""

from collections.abc import Sequence

Dice = Sequence[int]


def _counts(dice: Dice) -> list[int]:
    """How often each face that is there appears, fewest first."""
    return sorted(dice.count(face) for face in set(dice))


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in dice)


def three_of_a_kind(dice: Dice) -> int:
    return sum(dice) if _counts(dice)[-1] >= 3 else 0


def four_of_a_kind(dice: Dice) -> int:
    return sum(dice) if _counts(dice)[-1] >= 4 else 0


def five_of_a_kind(dice: Dice) -> int:
    return 50 if _counts(dice) == [5] else 0


def full_house(dice: Dice) -> int:
    return 25 if _counts(dice) == [2, 3] else 0


def small_straight(dice: Dice) -> int:
    return 30 if _has_run(dice, 4) else 0


def large_straight(dice: Dice) -> int:
    return 40 if _has_run(dice, 5) else 0


def sum_of_value(dice: Dice, value: int) -> int:
    return value * dice.count(value)


# Misconceptions. The spec says what a student is told about each.


def exactly_three(dice: Dice) -> int:
    return sum(dice) if 3 in _counts(dice) else 0


def exactly_four(dice: Dice) -> int:
    return sum(dice) if 4 in _counts(dice) else 0


def three_sums_matching(dice: Dice) -> int:
    return sum(face for face in dice if dice.count(face) >= 3)


def four_sums_matching(dice: Dice) -> int:
    return sum(face for face in dice if dice.count(face) >= 4)


def three_without_sixes(dice: Dice) -> int:
    return 0 if dice.count(6) >= 3 else three_of_a_kind(dice)


def four_without_sixes(dice: Dice) -> int:
    return 0 if dice.count(6) >= 4 else four_of_a_kind(dice)


def five_from_three_dice(dice: Dice) -> int:
    return 50 if _counts(dice)[-1] >= 3 else 0


def five_from_exactly_three_dice(dice: Dice) -> int:
    return 50 if 3 in _counts(dice) else 0


def five_returns_sum(dice: Dice) -> int:
    return sum(dice) if five_of_a_kind(dice) else 0


def five_alike_as_full_house(dice: Dice) -> int:
    return 25 if _counts(dice) in ([2, 3], [5]) else 0


def any_two_faces(dice: Dice) -> int:
    return 25 if len(set(dice)) == 2 else 0


def full_house_without_pair(dice: Dice) -> int:
    return 25 if 3 in _counts(dice) else 0


def duplicate_breaks_run(dice: Dice) -> int:
    ordered = sorted(dice)
    return 30 if _has_run(ordered[:4], 4) or _has_run(ordered[1:], 4) else 0


def run_from_lowest_die(dice: Dice) -> int:
    return 30 if set(range(min(dice), min(dice) + 4)) <= set(dice) else 0


def large_is_not_small(dice: Dice) -> int:
    return 0 if large_straight(dice) else small_straight(dice)


def any_four_faces(dice: Dice) -> int:
    return 30 if len(set(dice)) >= 4 else 0


def any_five_faces(dice: Dice) -> int:
    return 40 if len(set(dice)) == 5 else 0


def small_returns_true(dice: Dice) -> int:
    return int(small_straight(dice) > 0)


def large_returns_true(dice: Dice) -> int:
    return int(large_straight(dice) > 0)


def counts_the_dice(dice: Dice, value: int) -> int:
    return dice.count(value)


def skips_first_die(dice: Dice, value: int) -> int:
    return sum_of_value(dice[1:], value)


def skips_last_die(dice: Dice, value: int) -> int:
    return sum_of_value(dice[:-1], value)
