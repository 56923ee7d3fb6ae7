"""Finding the dice on lines in other words that do not start with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from .other_words import Gist, adds_up

# Where the two dice and their value stand: first, after a counter, or with the value ahead.
_ORDERS = ((0, 1, 2), (1, 2, 3), (1, 2, 0))
_FEWEST_TO_TELL = 3
_SHARE_TO_FIT = 0.7


def dice_first(gists: Iterable[Gist]) -> dict[str, tuple[int, ...]]:
    """For each shape of line that needs it, the order in which its numbers add up as a roll."""
    fits: dict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)
    lines: Counter[str] = Counter()
    for gist in gists:
        lines[gist.shape] += 1
        for order in _ORDERS if len(gist.players) < 2 else ():
            if max(order) < len(gist.numbers):
                numbers = tuple(gist.numbers[place] for place in order)
                fits[gist.shape][order] += max(numbers[:2]) <= 6 and adds_up(numbers)
    best = {shape: counts.most_common(1)[0] for shape, counts in fits.items()}
    return {
        shape: order
        for shape, (order, count) in best.items()
        if order != _ORDERS[0] and count >= max(_FEWEST_TO_TELL, _SHARE_TO_FIT * lines[shape])
    }


def reordered(gist: Gist, order: tuple[int, ...] | None) -> Gist:
    numbers = gist.numbers
    if order and max(order) < len(numbers):
        numbers = (*(numbers[place] for place in order), *numbers[max(order) + 1 :])
    elif gist.says_skunk and numbers[:2] != numbers[1:3] == (1, 1):
        numbers = numbers[1:]
    else:
        return gist
    return replace(gist, numbers=numbers, could_be_roll=bool(order) or gist.could_be_roll)
