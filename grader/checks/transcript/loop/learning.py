"""Finding the lexicon under which a program's output makes the most sense.

A line in the sample's words is taken as it stands. Any other text only fills a gap that those
leave, and only if its values mostly fit there, so a banner or a scoreboard is never taken for play.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from grader.checks.transcript.config import FORMAT
from grader.checks.transcript.loop.cursor import TRUSTED
from grader.checks.transcript.loop.draw_lines import DrawLines
from grader.checks.transcript.loop.faults import Walk
from grader.checks.transcript.loop.lexicon import Dealing, Lexicon, Way
from grader.checks.transcript.loop.rulebook import Rulebook
from grader.checks.transcript.loop.sheets import Sheet, resemblance
from grader.checks.transcript.loop.walk import walk

_REFINEMENTS = 3
# A text that is usually there, with some of the line's words, need not fit often: its numbers
# may be what is wrong.
_SHARE_TO_BE_USUAL = 0.4
_TRUST_IF_ALIKE = 20
_TRUST_WITHOUT_VALUES = 90
_SHARE_THAT_GOES_ON = 0.75
_SHEETS_TO_TRY_ON = 5
_LEAST_GAIN = 3
_COST_OF_A_RULE = 10


def learn(book: Rulebook, sheets: Sequence[Sheet]) -> Lexicon:
    draws = DrawLines(book, sheets)
    plain = Dealing(talk=draws.talk)
    lexicon = _settle(book, sheets, plain)
    walks = [walk(book, sheet, lexicon) for sheet in sheets]
    faultless = any(own.draws for own in walks) and not any(own.faults for own in walks)
    if faultless or draws.are_all_in_place():
        return lexicon
    dealing = _find_dealing(book, sheets, draws)
    return lexicon if dealing == plain else _settle(book, sheets, dealing)


def _find_dealing(book: Rulebook, sheets: Sequence[Sheet], draws: DrawLines) -> Dealing:
    """Try each text that could be, or could only seem to be, a line with a random value."""
    ways, wordy = draws.reworded(), [shape for shape in draws.wordy() if shape not in draws.talk]
    sample = _covering(sheets, {*wordy, *(way.shape for way in ways)})
    best = Dealing(talk=draws.talk)
    sense = functools.cache(functools.partial(_sense, book, sample))

    def attempt(dealing: Dealing) -> None:
        nonlocal best
        if dealing != best and sense(dealing) >= sense(best) + _LEAST_GAIN:
            best = dealing

    attempt(replace(best, banner=draws.sample_game()))
    alike = [way for way in ways if resemblance(book.game.lines[way.line], way.shape)]
    for _ in range(2):
        before = best
        for shape in wordy:
            attempt(replace(best, talk=best.talk ^ {shape}))
        if not best.reworded:
            first = {way.shape: way for way in reversed(alike)}
            attempt(replace(best, reworded=frozenset(first.values())))
        for way in ways:
            others = {other for other in best.reworded if other.shape != way.shape or other == way}
            attempt(replace(best, reworded=frozenset(others ^ {way})))
        if best == before:
            break
    value = draws.never_shown(best)
    for text in () if value is None else draws.signs():
        attempt(replace(best, unprinted=value, signs=best.signs | {(text.shape, text.slots)}))
    return best


def _sense(book: Rulebook, sheets: Sequence[Sheet], dealing: Dealing) -> int:
    """Rules held, less a weight for those broken and for lines that are not there."""
    lexicon = _settle(book, sheets, dealing)
    walks = [walk(book, sheet, lexicon) for sheet in sheets]
    faults = [fault for own in walks for fault in own.faults]
    rules = sum(len({fault.rule for fault in own.faults} - {FORMAT}) for own in walks)
    slips = sum(fault.rule != FORMAT or fault.kind == "missing-line" for fault in faults)
    return sum(len(own.held) for own in walks) - _COST_OF_A_RULE * rules - slips


def _covering(sheets: Sequence[Sheet], shapes: set[str]) -> list[Sheet]:
    """A few sheets, among which each of the shapes is."""
    sample = list(sheets[-_SHEETS_TO_TRY_ON:])
    missing = shapes - {text.shape for sheet in sample for text in sheet.distinct}
    for sheet in sheets:
        if own := missing.intersection(text.shape for text in sheet.distinct):
            sample.append(sheet)
            missing -= own
    return sample


def _settle(book: Rulebook, sheets: Sequence[Sheet], dealing: Dealing) -> Lexicon:
    """The meaning of the other lines, once it is known which ones show random values."""
    texts = {text for sheet in sheets for text in sheet.distinct}
    printed = {event.name for text in texts for event in text.events}
    absent = frozenset(book.game.lines) - printed - set(book.game.shown_by)
    bare = frozenset(event.name for text in texts if text.bare for event in text.events)
    lexicon = Lexicon(dealing, absent=absent, bare=bare)
    walks = [walk(book, sheet, lexicon) for sheet in sheets]
    if all(text.bare for text in texts) and not any(w.votes.goes_on for w in walks):
        return lexicon
    gaps = {f.line for own in walks for f in own.faults if f.kind in ("missing-line", "stops")}
    gaps -= set(book.game.shown_by)
    if gaps or absent:
        walks = [walk(book, sheet, replace(lexicon, trusting=True)) for sheet in sheets]
        gaps |= absent
        found = _trust(book, walks, {})
        trust = frozenset(
            (way, rate) for way, rate in found if way.line in gaps or not way.reworded
        )
        lexicon = replace(lexicon, trust=trust, absent=absent - _lines_in(trust))
        walks = [walk(book, sheet, lexicon) for sheet in sheets]
    for _ in range(_REFINEMENTS):
        trust = _trust(book, walks, dict(lexicon.trust))
        better = Lexicon(dealing, trust, _goes_on(walks), absent - _lines_in(trust), bare)
        if better == lexicon:
            break
        lexicon = better
        walks = [walk(book, sheet, lexicon) for sheet in sheets]
    return lexicon


def _lines_in(trust: Iterable[tuple[Way, int]]) -> set[str]:
    return {way.line for way, _ in trust if way.reworded}


def _goes_on(walks: Iterable[Walk]) -> frozenset[tuple[tuple[str, ...], bool]]:
    votes: Counter[tuple[tuple[str, ...], bool]] = Counter()
    for own in walks:
        votes.update(own.votes.goes_on)
    return frozenset(
        (shapes, votes[shapes, True] >= _SHARE_THAT_GOES_ON * (count + votes[shapes, not right]))
        for (shapes, right), count in votes.items()
    )


def _rates(walks: Iterable[Walk]) -> dict[Way, int]:
    offered: dict[Way, float] = defaultdict(float)
    fitted: dict[Way, float] = defaultdict(float)
    for own in walks:
        for way, weight in own.votes.offered.items():
            # A text that shows no values is right only if it always stands for the same ones.
            offered[_slot_of(way) if way.means is not None else way] += weight
            fitted[way] += own.votes.fitted[way]
    return {
        way: 5 * round(20 * weight / offered[_slot_of(way) if way.means is not None else way])
        for way, weight in fitted.items()
        if way.shape
    }


def _weights(walks: Iterable[Walk]) -> dict[Way, float]:
    """How often each way was on offer. One with no shape counts each time that its line was due."""
    weights: dict[Way, float] = defaultdict(float)
    for own in walks:
        for way, weight in own.votes.offered.items():
            weights[way] += weight
    return weights


def _slot_of(way: Way) -> Way:
    return way._replace(means=())


def _trust(
    book: Rulebook, walks: Sequence[Walk], earlier: dict[Way, int]
) -> frozenset[tuple[Way, int]]:
    # What the first look found to be another line stays so, though it is not offered again.
    rates = {**earlier, **_rates(walks)}
    alike = {way: resemblance(book.game.lines[way.line], way.shape) for way in rates}
    best_of_line: dict[str, tuple[int, int]] = {}
    for way, rate in rates.items():
        best_of_line[way.line] = max(best_of_line.get(way.line, (0, 0)), (rate, alike[way]))
    # Each value of a text is one thing: the line that it fits best, if nothing fits that better.
    claims: dict[tuple[str, Any], tuple[int, int]] = {}
    for way, rate in rates.items():
        if rate >= TRUSTED and (rate >= best_of_line[way.line][0] - 10):
            key = way.shape, _place_of(way)
            claims[key] = max(claims.get(key, (0, 0)), (rate, alike[way]))
    trust = {}
    weights = _weights(walks)
    for way, rate in rates.items():
        outbid = claims.get((way.shape, _place_of(way)), (0, 0)) > (rate, alike[way])
        if not way.reworded:
            # Several lines in their own words may share one text.
            outbid &= any(
                own.reworded and own.shape == way.shape and rates[own] > rate for own in rates
            )
            if outbid or rate < TRUSTED:
                trust[way] = 0 if outbid else max(rate, 1)
            continue
        usual = weights[way] >= _SHARE_TO_BE_USUAL * weights[Way(way.line, "")]
        if not outbid and rate >= _least_trust(way, bool(alike[way]) and usual):
            trust[way] = rate
    return frozenset(trust.items())


def _place_of(way: Way) -> Any:
    """Which of its text's values a way takes. In the line's own words, they can only be all."""
    values = way.shape.count("#") + way.shape.count("@")
    return "all" if len(way.pick) in (0, values) else way.pick


def _least_trust(way: Way, likely: bool) -> int:
    if way.means is not None:
        return _TRUST_WITHOUT_VALUES
    return _TRUST_IF_ALIKE if likely else TRUSTED
