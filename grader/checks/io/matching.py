"""Comparing a program's output with the expected text."""

import functools
import math
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from grader.checks.cases import close_enough
from grader.checks.io.config import Matching
from grader.checks.io.prompts import NUMBERED, Piece, answers_only, whole
from grader.checks.words import plain

# A comma is part of a number only where it marks thousands.
_DIGITS = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:[.:]\d+)*|(?<![\w.])\.\d+"
_NUMBER = rf"(?:(?<![\w-])-)?(?:{_DIGITS})(?:e[-+]?\d+)?"
_APOSTROPHE = re.compile("['’]")
PATTERN_SECONDS = 0.5


class PatternTooSlow(Exception):
    """A pattern could not be matched against this output within `PATTERN_SECONDS`."""


def tokens(text: str, matching: Matching) -> list[str]:
    if "punctuation" in matching.compare:
        text = "'".join(map(plain, _APOSTROPHE.split(text)))
    else:
        text = plain(text)
    text = text if "capitals" in matching.compare else text.lower()
    return _token_pattern(matching.compare).findall(text)


@functools.cache
def _token_pattern(compare: tuple[str, ...]) -> re.Pattern[str]:
    # Sentence punctuation is dropped; any other symbol may be the answer itself.
    symbol = r"\S" if "punctuation" in compare else r"[^\s.,:;!?\"“”]"
    spaces = r"|(?<![ \t])[ \t]+(?=\S)" if "spacing" in compare else ""
    return re.compile(rf"{_NUMBER}|[^\W\d_]+|!=|\n|{symbol}{spaces}", re.IGNORECASE)


def counts(line: str, matching: Matching) -> bool:
    """Whether a line holds one of the phrases, as whole words, or there are none."""

    def spaced(text: str) -> str:
        return f" {' '.join(tokens(text.rstrip(), Matching()))} "

    phrases = matching.only_lines_with
    return not phrases or any(spaced(phrase) in spaced(line) for phrase in phrases)


def _counted(text: str, matching: Matching) -> str:
    return "".join(line for line in text.splitlines(True) if counts(line, matching))


def _compared(pieces: Sequence[Piece], matching: Matching) -> Sequence[Piece]:
    if not matching.only_lines_with:
        return pieces
    return [
        Piece(_counted(p.answer, matching), _counted(p.prompt, matching), p.is_sure) for p in pieces
    ]


def readings(pieces: Sequence[Piece], matching: Matching) -> list[str]:
    """The texts that the output may be taken as: the whole of it, or that less its prompts."""
    texts = [whole(pieces)]
    if matching.ignore_prompts and any(piece.prompt for piece in pieces):
        texts += answers_only(pieces, keep_guesses=True), answers_only(pieces)
    return list(dict.fromkeys(texts))


def expectation(pieces: Sequence[Piece], matching: Matching) -> str:
    """The expected text that accepts this output, with no prompts where they are ignored."""
    pieces = _compared(pieces, matching)
    literal = replace(matching, mode="exact") if matching.mode == "regex" else matching
    text = answers_only(pieces, keep_guesses=True)
    if not (matching.ignore_prompts and matches(_tidied(text, matching), pieces, literal)):
        text = whole(pieces)
    if matching.mode == "regex":
        return re.sub(r"[][\\.^$*+?{}|()]", r"\\\g<0>", text.strip())
    return _tidied(text, matching)


def _tidied(text: str, matching: Matching) -> str:
    return "".join(f"{line}\n" for line in _picture(text)) if matching.is_tolerant else text


def line_key(matching: Matching, line: str) -> Hashable:
    """Equal for lines that match, whatever their numbers' values; () for one that is ignored."""
    if not counts(line, matching):
        return ()
    if not matching.is_tolerant:
        return line
    found = tokens(line, matching)
    if matching.mode == "numeric":
        return tuple(token if (value := number(token)) is None else value for token in found)
    return tuple(found)


def matches(expected: str, pieces: Sequence[Piece], matching: Matching) -> bool:
    """Raises `PatternTooSlow`."""
    if matching.mode != "regex" and whole(pieces) == expected:
        return True
    pieces = _compared(pieces, matching)
    texts = readings(pieces, matching)
    if matching.mode == "regex":
        return any(fits(expected.strip("\n"), text.strip(), wholly=True) for text in texts)
    if any(_is_same(in_order_of(expected, text, matching), text, matching) for text in texts):
        return True
    has_prompts = any(piece.prompt for piece in pieces)
    if not (has_prompts and matching.is_tolerant) or is_picture(expected):
        return False
    return _follows(_wanted(tokens(expected, matching)), pieces, matching)


def _is_same(expected: str, text: str, matching: Matching) -> bool:
    if matching.mode == "bytes":
        return text == expected
    if matching.mode == "exact":
        # YAML makes a last line end easy to lose, so one may be there or not.
        return text.removesuffix("\n") == expected.removesuffix("\n")
    if is_picture(expected):
        return _picture(text) == _picture(expected)
    wanted, got = _wanted(tokens(expected, matching)), _wanted(tokens(text, matching))
    return wanted == got or _all_same(wanted, got, matching)


def _all_same(wanted: Sequence[str], got: Sequence[str], matching: Matching) -> bool:
    pairs = zip(wanted, got, strict=False)
    return len(wanted) == len(got) and all(_same(want, token, matching) for want, token in pairs)


def fits(pattern: str, text: str, *, wholly: bool) -> bool:
    import regex

    find = regex.fullmatch if wholly else regex.search
    try:
        return bool(find(pattern, text, regex.MULTILINE, timeout=PATTERN_SECONDS))
    except TimeoutError:
        raise PatternTooSlow from None


def holds(phrase: str, text: str, matching: Matching) -> bool:
    """Whether the phrase is somewhere in the text. Raises `PatternTooSlow`."""
    if matching.mode == "regex":
        return fits(phrase.strip("\n"), text, wholly=False)
    wanted, got = ([t for t in tokens(part, matching) if t != "\n"] for part in (phrase, text))
    if not (matching.is_tolerant and wanted) or is_picture(phrase):
        return phrase.rstrip("\n") in text
    starts = (at for at, token in enumerate(got) if _same(wanted[0], token, matching))
    return any(_all_same(wanted, got[at : at + len(wanted)], matching) for at in starts)


def in_order_of(expected: str, actual: str, matching: Matching) -> str:
    """Where order is free, the expected lines as the program has them, and then the missing."""
    if not matching.any_order:
        return expected
    key = functools.partial(line_key, matching)
    wanted, got = ([n for n in text.splitlines() if key(n) != ()] for text in (expected, actual))
    spare = Counter(map(key, wanted))
    placed: list[str | None] = []
    for line in got:
        placed.append(line if spare[key(line)] > 0 else None)
        spare[key(line)] -= 1
    missing = []
    for line in wanted:
        missing += [line] if spare[key(line)] > 0 else []
        spare[key(line)] -= 1
    # Lines whose numbers are only close pair off once both sides are sorted.
    gaps = [at for at, line in enumerate(placed) if line is None]
    gaps.sort(key=lambda at: _sorting(got[at], matching))
    missing.sort(key=lambda line: _sorting(line, matching))
    for at, line in zip(gaps, missing, strict=False):
        placed[at] = line
    lines = [*(line for line in placed if line is not None), *missing[len(gaps) :]]
    return "\n".join(lines) + ("\n" if expected.endswith("\n") else "")


def _sorting(line: str, matching: Matching) -> tuple[list[str], list[float]]:
    found = [(token, number(token)) for token in tokens(line, matching)]
    return [t for t, value in found if value is None], [v for _, v in found if v is not None]


def is_picture(expected: str) -> bool:
    """In a picture made of symbols, the spaces are the answer."""
    return bool(expected.strip()) and not any(char.isalnum() for char in expected)


def _picture(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def number(token: str) -> float | None:
    try:
        value = float(token.replace(",", "")) if token[-1].isdigit() else math.inf
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _same(expected: str, actual: str, matching: Matching) -> bool:
    if expected == actual or matching.mode != "numeric":
        return expected == actual
    want, got = number(expected), number(actual)
    if want is None or got is None:
        return False
    return close_enough(want, got, max(matching.tolerance, matching.relative * abs(want)))


def _wanted(found: Sequence[str]) -> list[str]:
    """Tokens, less those of blank lines."""
    kept = [t for i, t in enumerate(found) if t != "\n" or (i and found[i - 1] != "\n")]
    return kept[:-1] if kept[-1:] == ["\n"] else kept


def _follows(wanted: Sequence[str], pieces: Sequence[Piece], matching: Matching) -> bool:
    """Walk the output, keeping every position in `wanted` that it could have reached."""

    def step(positions: set[int], token: str) -> set[int]:
        reached = {
            at + 1 for at in positions if at < len(wanted) and _same(wanted[at], token, matching)
        }
        if token == "\n":
            reached |= {at for at in positions if at in (0, len(wanted)) or wanted[at - 1] == "\n"}
        return reached

    positions = {0}
    for piece in pieces:
        for token in tokens(piece.answer, matching):
            positions = step(positions, token)
            if not positions:
                return False
        # Any ending of a prompt may be left out, but not from a number that may be an answer.
        numbered = matching.ignore_prompts and NUMBERED.match(piece.prompt)
        left_early = set(positions) if numbered else set()
        asked = tokens(piece.prompt, matching)
        for token, following in zip(asked, [*asked[1:], ""], strict=False):
            if matching.ignore_prompts and (following.isalpha() or not token[-1].isdigit()):
                left_early |= positions
            left_early |= positions if token == "\n" else set()
            positions = step(positions, token)
        positions |= left_early
        if piece.prompt:
            # The Enter that the user types ends the line on a real terminal.
            positions |= step(positions, "\n")
    return len(wanted) in positions
