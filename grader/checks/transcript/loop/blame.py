"""Charging each cause once, though it shows under several rules."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from grader.checks.transcript.config import FORMAT
from grader.checks.transcript.loop.faults import Fault, Mistake
from grader.checks.transcript.loop.rulebook import Rulebook

# The faults of a case if the loop makes these mistakes too, and how many calls then held.
Replay = Callable[[str, frozenset[Mistake]], tuple[Sequence[Fault], int]]
Faults = Mapping[str, Sequence[Fault]]

_SHARE_LEFT = 0.75
_CASES_TO_SCREEN = 2
# Mistakes are tried on the first cases, up to this many calls on the table in all.
_MOST_CALLS = 2500
# A wrong decision may come this many lines before the wrong number that gives its cause away.
_LINES_TO_SHOW = 30
_SHARE_CUT_SHORT = 0.4


@dataclass
class Blame:
    mistakes: frozenset[Mistake] = frozenset()
    # For each of the loop's own mistakes that the program makes, the case and fault that show it.
    examples: dict[Mistake, tuple[str, Fault]] = field(default_factory=dict)
    # What those leave unexplained.
    faults: dict[str, list[Fault]] = field(default_factory=dict)
    # The rules whose faults are put down to another's wrong numbers, and that other.
    excused: dict[str, str] = field(default_factory=dict)


def find_blame(book: Rulebook, cases: Sequence[str], replay: Replay) -> Blame:
    blame = Blame()
    sizes = itertools.accumulate(replay(case, blame.mistakes)[1] for case in cases)
    sample = [case for case, size in zip(cases, sizes, strict=True) if size < _MOST_CALLS]
    # A fault that is rare may be in none of the first cases.
    sample += [case for case in cases[len(sample) :] if _broken(replay(case, blame.mistakes)[0])][
        :_CASES_TO_SCREEN
    ]
    while found := _best_mistake(book, sample, replay, blame.mistakes):
        mistake, example = found
        blame.mistakes |= {mistake}
        blame.examples[mistake] = example
    # While some numbers are still wrong, a mistake that leaves its own rule broken is a likeness.
    left = [fault for case in sample for fault in replay(case, blame.mistakes)[0]]
    if any(fault.kind == "wrong-value" and _rests_on_numbers(book, fault) for fault in left):
        broken = {fault.rule for fault in left}
        blame.examples = {own: at for own, at in blame.examples.items() if own[0] not in broken}
    blame.mistakes = frozenset(blame.examples)
    blame.faults = {case: list(replay(case, blame.mistakes)[0]) for case in cases}
    named = {rule for rule, _ in blame.mistakes}
    blame.excused = _follow_from_numbers(book, blame.faults, named)
    return blame


def _broken(faults: Sequence[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.rule != FORMAT]


def _best_mistake(
    book: Rulebook, cases: Sequence[str], replay: Replay, known: frozenset[Mistake]
) -> tuple[Mistake, tuple[str, Fault]] | None:
    """The mistake that explains the most faults, and breaks no further rule in any game."""
    before = {case: _broken(replay(case, known)[0]) for case in cases}
    by_rule: dict[str, list[str]] = defaultdict(list)
    for case, faults in before.items():
        for rule in dict.fromkeys(fault.rule for fault in faults):
            by_rule[rule].append(case)
    screen = {case for own in by_rule.values() for case in own[:_CASES_TO_SCREEN]}
    ranked = []
    for mistake in book.mistakes:
        tried = known | {mistake}

        def helps(case: str, tried: frozenset[Mistake] = tried) -> bool:
            faults, held = replay(case, tried)
            return len(_broken(faults)) < len(before[case]) and held >= replay(case, known)[1]

        if mistake in known or not any(map(helps, screen)):
            continue
        after = {case: _broken(replay(case, tried)[0]) for case in cases}
        if _explains(before, after, mistake[0]):
            left = sum(map(len, after.values()))
            ranked.append((left, mistake[0] not in by_rule, mistake, after))
    if not ranked:
        return None
    _, _, mistake, after = min(ranked, key=lambda row: row[:2])
    gone = [(case, f) for case, faults in before.items() for f in faults if f not in after[case]]
    return mistake, min(gone, key=lambda pair: (pair[1].rule != mistake[0], pair[1].number))


def _explains(before: Faults, after: Faults, rule: str) -> bool:
    def count(faults: Faults, wanted: str) -> int:
        return sum(fault.rule == wanted for own in faults.values() for fault in own)

    for case, faults in before.items():
        if {fault.rule for fault in after[case]} - {fault.rule for fault in faults}:
            return False
    rules = {fault.rule for faults in (before, after) for own in faults.values() for fault in own}
    if any(count(after, other) > count(before, other) for other in rules - {rule}):
        return False
    return any(count(after, other) < _SHARE_LEFT * count(before, other) for other in rules)


def _follow_from_numbers(book: Rulebook, faults: Faults, named: set[str]) -> dict[str, str]:
    """The rules that are broken only in games whose numbers have gone wrong under another."""
    by_rule: dict[str, list[tuple[str, Fault]]] = defaultdict(list)
    for case, own in faults.items():
        for fault in _broken(own):
            by_rule[fault.rule].append((case, fault))
    excused: dict[str, str] = {}
    # Where two rules have the same line wrong, the cause is in the one that governs more numbers.
    lines: set[str] = set()
    causes: set[str] = set()
    for cause in sorted(by_rule, key=lambda rule: -book.reach[rule]):
        wrong = [
            (case, fault)
            for case, fault in by_rule[cause]
            if fault.kind == "wrong-value"
            and _rests_on_numbers(book, fault)
            and fault.line not in lines
        ]
        if cause in excused or not wrong:
            continue
        causes.add(cause)
        own_lines = {fault.line for _, fault in wrong}
        lines |= own_lines
        first = {
            case: fault.number
            for case, own in faults.items()
            for fault in reversed(own)
            if fault.kind == "wrong-value" and fault.line in own_lines
        }
        for rule in by_rule.keys() - causes - named - excused.keys():
            if _follows(book, by_rule[rule], own_lines, first):
                excused[rule] = cause
    return dict(sorted(excused.items()))


def _follows(
    book: Rulebook, faults: Sequence[tuple[str, Fault]], lines: set[str], first: Mapping[str, int]
) -> bool:
    """`lines` are those that a cause has wrong, and `first` is where it shows in each case."""
    unexplained = [
        fault
        for case, fault in faults
        if not (fault.kind == "wrong-value" and fault.line in lines)
        and first.get(case, math.inf) >= fault.number + _LINES_TO_SHOW
    ]
    # A wrong number may end a game before it is ever printed.
    cut_short = all(f.kind == "goes-on" and f.line in book.last_lines for f in unexplained)
    few = len(unexplained) <= _SHARE_CUT_SHORT * len(faults)
    return cut_short and few and all(_rests_on_numbers(book, fault) for _, fault in faults)


def _rests_on_numbers(book: Rulebook, fault: Fault) -> bool:
    if fault.asked is None:
        return fault.kind in ("plays-on", "ends-early", "trouble")
    return fault.asked[:3] in book.rests_on_numbers
