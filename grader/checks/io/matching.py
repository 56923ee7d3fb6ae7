"""Comparing a program's output with the expected text."""

import itertools
import math
import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from grader.checks.cases import close_enough
from grader.checks.io.config import Matching
from grader.checks.words import plain
from grader.running.supervisor import RunRecord
from grader.text import decode_output

# A comma is part of a number only where it marks thousands.
_DIGITS = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:[.:]\d+)*|(?<![\w.])\.\d+"
_NUMBER = rf"(?:(?<![\w-])-)?(?:{_DIGITS})(?:e[-+]?\d+)?"
# Sentence punctuation is dropped; any other symbol may be the answer itself.
_TOKEN = re.compile(rf"{_NUMBER}|[^\W\d_]+|!=|\n|[^\s.,:;!?\"“”]")
# "Type a word" asks, but "Type: isosceles" answers.
_REQUEST = (
    r"(?:please|enter|type|input|give|choose|pick|press|select|insert|provide|tell me|"
    r"(?:take|make) a guess|what(?:'s| is)|which|how (?:many|much)|do you|would you)"
    r"\b(?![ \t]*[:=][ \t]*\S)"
)
_ASKS = re.compile(rf"[:?>]\s*$|^\W*{_REQUEST}", re.I)
_LIKELY_PROMPT = re.compile(rf"\b{_REQUEST}[^:?>\n]{{0,200}}[:?>\n]|\?".encode(), re.I)
_LAST_PAUSE = re.compile(r"press (?:any key|enter|return)\b[^\n]{0,60}\s*\Z", re.I)
_NUMBERED = re.compile(r"\s*\d+(?:[>:)]|st|nd|rd|th|\. \D)")
_SENTENCE_END = re.compile(r"(?<=[.!])\s+(?=\S)")


@dataclass(frozen=True)
class Piece:
    """Output between two reads of the keyboard, with the prompt that ends it set apart."""

    answer: str
    prompt: str = ""


def split_prompts(stdout: bytes, reads: Sequence[int]) -> list[Piece]:
    """A prompt is what stands on the line when the program reads, and lines above that ask."""
    pieces, start = [], 0
    for end in reads:
        if start < end <= len(stdout):
            text = _text(stdout[start:end])
            *lines, last = text.split("\n")
            cut = position = len(text) - len(last)
            for line in reversed(lines):
                position -= len(line) + 1
                if _asks(line):
                    cut = position
                elif line.strip():
                    break
            pieces.append(Piece(text[:cut], text[cut:]))
            start = end
    rest = _text(stdout[start:])
    # A pause made by system("pause") reads nothing here.
    pause = _LAST_PAUSE.search(rest, max(0, len(rest) - 200))
    return [*pieces, Piece(rest[: pause.start()], pause[0]) if pause else Piece(rest)]


def _asks(line: str) -> bool:
    return any(_ASKS.search(sentence) for sentence in _SENTENCE_END.split(line))


def pieces_of(record: RunRecord) -> list[Piece]:
    """A program that reads in a way that cannot be watched has its prompts found by wording."""
    if record.input_consumed and not record.reads:
        found = _LIKELY_PROMPT.finditer(record.stdout)
        return split_prompts(record.stdout, [prompt.end() for prompt in found])
    return split_prompts(record.stdout, [read.printed for read in record.reads])


def file_pieces(data: bytes) -> list[Piece]:
    return [Piece(_text(data))]


def _text(data: bytes) -> str:
    return decode_output(data).replace("\r\n", "\n")


def whole(pieces: Sequence[Piece]) -> str:
    return "".join(piece.answer + piece.prompt for piece in pieces)


def answers_only(pieces: Sequence[Piece]) -> str:
    """The output less its prompts. In "Too low. Guess again: ", the first sentence is an answer."""
    kept = []
    for piece in pieces:
        *before, _ = _SENTENCE_END.split(piece.prompt.strip().partition("\n")[0])
        sentences = list(itertools.takewhile(lambda sentence: not _asks(sentence), before))
        kept += [piece.answer, " ".join(sentences) + "\n" * bool(sentences)]
    return "".join(kept)


def _counts(line: str, matching: Matching) -> bool:
    """Whether a line holds one of the phrases, as whole words, or there are none."""

    def spaced(text: str) -> str:
        return f" {' '.join(_tokens(text.rstrip()))} "

    phrases = matching.only_lines_with
    return not phrases or any(spaced(phrase) in spaced(line) for phrase in phrases)


def _compared(pieces: Sequence[Piece], matching: Matching) -> Sequence[Piece]:
    def kept(text: str) -> str:
        return "".join(line for line in text.splitlines(True) if _counts(line, matching))

    if not matching.only_lines_with:
        return pieces
    return [Piece(kept(piece.answer), kept(piece.prompt)) for piece in pieces]


def expectation(pieces: Sequence[Piece], matching: Matching) -> str:
    """The expected text that accepts this output, with no prompts where they are ignored."""
    pieces = _compared(pieces, matching)
    literal = replace(matching, mode="exact") if matching.mode == "regex" else matching
    as_typed = "".join(p.answer + p.prompt + "\n" * bool(p.prompt) for p in pieces)
    texts = [*[answers_only(pieces)] * matching.ignore_prompts, whole(pieces)]
    text = next((text for text in texts if matches(text, pieces, literal)), as_typed)
    if matching.mode == "regex":
        return re.sub(r"[][\\.^$*+?{}|()]", r"\\\g<0>", text.strip())
    if matching.mode == "exact":
        return text
    return "".join(f"{line}\n" for line in _picture(text))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(plain(text).lower())


def line_key(matching: Matching, line: str) -> Hashable:
    """Equal for lines that match, near enough to align a diff; () for a line that is ignored."""
    if not _counts(line, matching):
        return ()
    if matching.mode in ("exact", "regex"):
        return line
    if matching.mode == "tolerant":
        return tuple(_tokens(line))
    step = matching.tolerance or 1e-9
    return tuple(t if (n := _number(t)) is None else round(n / step, 0) for t in _tokens(line))


def matches(expected: str, pieces: Sequence[Piece], matching: Matching) -> bool:
    pieces = _compared(pieces, matching)
    texts = [whole(pieces), *[answers_only(pieces)] * matching.ignore_prompts]
    if matching.mode == "regex":
        return any(re.fullmatch(expected.strip("\n"), text.strip(), re.M) for text in texts)
    if matching.mode == "exact":
        # YAML makes a last line end easy to lose, so one may be there or not.
        return any(text.removesuffix("\n") == expected.removesuffix("\n") for text in texts)
    if expected.strip() and not any(char.isalnum() for char in expected):
        # In a picture made of symbols, the spaces are the answer.
        return any(_picture(text) == _picture(expected) for text in texts)
    return _follows(_tokens(expected.strip()), pieces, matching)


def _picture(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def _number(token: str) -> float | None:
    try:
        value = float(token.replace(",", "")) if token[-1].isdigit() else math.inf
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _same(expected: str, actual: str, matching: Matching) -> bool:
    if expected == actual or matching.mode != "numeric":
        return expected == actual
    want, got = _number(expected), _number(actual)
    return want is not None and got is not None and close_enough(want, got, matching.tolerance)


def _follows(wanted: Sequence[str], pieces: Sequence[Piece], matching: Matching) -> bool:
    """Walk the output, keeping every position in `wanted` that it could have reached."""
    wanted = [t for i, t in enumerate(wanted) if t != "\n" or (i and wanted[i - 1] != "\n")]
    while wanted and wanted[-1] == "\n":
        wanted = wanted[:-1]

    def step(positions: set[int], token: str) -> set[int]:
        reached = {
            at + 1 for at in positions if at < len(wanted) and _same(wanted[at], token, matching)
        }
        if token == "\n":
            reached |= {at for at in positions if at in (0, len(wanted)) or wanted[at - 1] == "\n"}
        return reached

    positions = {0}
    for piece in pieces:
        for token in _tokens(piece.answer):
            positions = step(positions, token)
            if not positions:
                return False
        # Any ending of a prompt may be left out, but not from a number, which may be an answer.
        numbered = matching.ignore_prompts and _NUMBERED.match(piece.prompt)
        left_early = set(positions) if numbered else set()
        for token in _tokens(piece.prompt):
            if matching.ignore_prompts and not token[-1].isdigit():
                left_early |= positions
            left_early |= positions if token == "\n" else set()
            positions = step(positions, token)
        positions |= left_early
        if piece.prompt:
            # The Enter that the user types ends the line on a real terminal.
            positions |= step(positions, "\n")
    return len(wanted) in positions
