"""Saying in words how output departs from what is expected."""

import re
from collections.abc import Sequence

from grader.checks.io.config import Expected, Matching
from grader.checks.io.faults import Fault
from grader.checks.io.matching import line_key, matches, number, tokens
from grader.checks.io.prompts import Piece, answers_only, whole
from grader.checks.io.showing import lines_of, text_against
from grader.diff import shared_start
from grader.text import listed, one_line, plural, shorten

# A sentence, and the id and title of the mistake if it is a known one.
_Finding = tuple[str, str | None, str | None]
_BYTES_SHOWN = 8
_LAST_LINE_END = "last-line-end", "The last line end is wrong"
_SPACING = "spacing", "Wrong spaces or line breaks"


def explain(
    file: str | None, expected: Expected, data: bytes, pieces: Sequence[Piece], matching: Matching
) -> Fault:
    subject = f"The file {file}" if file else "The output"
    if not data.strip() and expected.data.strip():
        if file:
            return Fault(f"{subject} is empty.", pieces=pieces, expected=expected)
        message = "Your program printed nothing."
        return Fault(message, "prints-nothing", "Prints nothing", None, pieces, expected)
    if expected.text is None:
        return Fault(f"{subject} is not as expected. {_in_bytes(expected.data, data)}")
    said, mistake, title = _finding(expected.text, pieces, matching)
    if matching.mode == "bytes" and expected.text == whole(pieces):
        said = f"It differs in its line ends or its encoding. {_in_bytes(expected.data, data)}"
    parts = [f"{subject} is not as expected.", said, *_rules(matching, is_told=bool(mistake))]
    return Fault(" ".join(filter(None, parts)), mistake, title, None, pieces, expected)


def _in_bytes(expected: bytes, actual: bytes) -> str:
    at = shared_start(expected, actual)
    sizes = f"It has {plural(len(actual), 'byte')}"
    sizes += "" if len(actual) == len(expected) else f", and should have {len(expected):,}"
    if at == min(len(expected), len(actual)):
        return f"{sizes}. Up to there it is right."
    got, wanted = (data[at : at + _BYTES_SHOWN].hex(" ") for data in (actual, expected))
    return f"{sizes}. From offset {at:,} it has {got}, in place of {wanted}."


def _rules(matching: Matching, *, is_told: bool) -> list[str]:
    said = []
    if matching.mode == "regex":
        said.append("It must fit the pattern marked '-'.")
    elif not matching.is_tolerant and is_told:
        said.append("Here it must match exactly.")
    elif matching.mode == "numeric":
        bounds = [f"{matching.tolerance:g}"] if matching.tolerance or not matching.relative else []
        bounds += [f"{matching.relative * 100:g}%"] if matching.relative else []
        said.append(f"Numbers may be off by {listed(bounds, 'or')}.")
    if matching.any_order:
        said.append("The lines may come in any order.")
    if phrases := [f'"{one_line(phrase)}"' for phrase in matching.only_lines_with]:
        said.append(f"Only the lines with {listed(phrases, 'or')} are compared here.")
    return said


def _finding(expected: str, pieces: Sequence[Piece], matching: Matching) -> _Finding:
    if matching.mode == "regex":
        return "", None, None
    if matching.ignore_prompts and whole(pieces).strip() and not answers_only(pieces).strip():
        return "Your program asks for input, but never prints an answer.", None, None
    prompts = [piece.prompt.strip() for piece in pieces if piece.prompt]
    if prompts and not matching.ignore_prompts and _right_but_for_prompts(expected, pieces):
        said = f"It has the prompt {_quoted(prompts[0])}, which this assignment does not want."
        return said, "unwanted-prompt", "Prints a prompt that is not wanted"
    wanted, got = text_against(expected, pieces, matching)
    return _of_form(wanted, got) or _of_lines(wanted, got, matching)


def _right_but_for_prompts(expected: str, pieces: Sequence[Piece]) -> bool:
    return matches(expected, pieces, Matching()) and not matches(
        expected, pieces, Matching(ignore_prompts=False)
    )


def _of_form(wanted: str, got: str) -> _Finding | None:
    """A difference that leaves the answer itself right."""
    if wanted.rstrip("\n") == got.rstrip("\n"):
        if not got.endswith("\n") and wanted.endswith("\n"):
            return "Only its last line end is missing: print \\n at the end.", *_LAST_LINE_END
        more = "too many" if len(got) > len(wanted) else "too few"
        return f"It is right but for {more} line ends (\\n) at the very end.", *_LAST_LINE_END
    if [line.rstrip() for line in lines_of(wanted)] == [line.rstrip() for line in lines_of(got)]:
        return "Only the spaces at the ends of lines differ.", *_SPACING
    if "".join(wanted.split()) == "".join(got.split()):
        ours, theirs = (re.sub(r"[^\S\n]", "", text).rstrip() for text in (wanted, got))
        return f"Only the {'spaces' if ours == theirs else 'line breaks'} differ.", *_SPACING
    if "".join(wanted.lower().split()) == "".join(got.lower().split()):
        return "The words are right, but not the capitals.", "capitals", "Wrong capitals"
    plain = Matching()
    if tokens(wanted.strip(), plain) == tokens(got.strip(), plain):
        return "The words are right, but not the punctuation.", "punctuation", "Wrong punctuation"
    return None


def _of_lines(wanted: str, got: str, matching: Matching) -> _Finding:
    def counted(text: str) -> list[str]:
        return [line for line in lines_of(text) if line_key(matching, line) != ()]

    ours, theirs = counted(wanted), counted(got)
    at = shared_start(*([line_key(matching, line) for line in side] for side in (ours, theirs)))
    if at == len(theirs) < len(ours):
        return (
            f"It stops too soon, with {plural(len(ours) - at, 'line')} still to come.",
            None,
            None,
        )
    if at == len(ours) < len(theirs):
        return f"It goes on for {plural(len(theirs) - at, 'line')} too many.", None, None
    if at == len(ours):
        return "", None, None
    if len(ours) > len(theirs) and ours[at + 1] == theirs[at]:
        return f"The line {_quoted(ours[at])} is missing.", None, None
    if len(theirs) > len(ours) and theirs[at + 1] == ours[at]:
        return f"The line {_quoted(theirs[at])} should not be there.", None, None
    if sorted(ours) == sorted(theirs):
        return "The lines are right, but not their order.", "order", "Lines in the wrong order"
    return _of_words(ours[at], theirs[at])


def _of_words(wanted: str, got: str) -> _Finding:
    if re.search(r"[\0-\x08\x0e-\x1a\x7f]", got):
        return "It holds characters that cannot be seen, shown here with a backslash.", None, None
    ours, theirs = wanted.split(), got.split()
    pairs = [(a, b) for a, b in zip(ours, theirs, strict=False) if a != b]
    if len(ours) != len(theirs) or len(pairs) != 1:
        return "", None, None
    want, word = pairs[0]
    if want[-1] == word[-1] in ",;:" and min(len(want), len(word)) > 1:
        want, word = want[:-1], word[:-1]
    value, given = number(want), number(word)
    if value is not None and given is not None and _differs_in_digits(want, value, word, given):
        said = f"{_quoted(word)} should be written as {_quoted(want)}."
        return said, "number-format", "Writes a number in another form"
    return f"It has {_quoted(word)} in place of {_quoted(want)}.", None, None


def _differs_in_digits(want: str, value: float, word: str, given: float) -> bool:
    places = len(want.partition(".")[2])
    return value == given or (
        len(word.partition(".")[2]) > places and round(given, places) == value
    )


def _quoted(text: str) -> str:
    return f'"{shorten(one_line(text), 60)}"'
