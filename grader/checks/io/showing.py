"""What a student is shown of an io case: its input, and a diff in which the fault stands out."""

import contextlib
import functools
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from grader import diff
from grader.checks.io.config import Case, Expected, Matching, is_binary
from grader.checks.io.matching import PatternTooSlow, in_order_of, line_key, matches
from grader.checks.io.prompts import (
    WORDED_PROMPT,
    Piece,
    answers_only,
    text_of,
    told_in,
    whole,
    words_in,
)
from grader.model import DiffLine
from grader.text import one_line, plural, shorten

_MOST_SHOWN = 2000
# From 0 to 100: how like a part of the expected text a prompt must be to be meant as that.
_ALIKE = 75
_MOST_SEARCHED = 20_000
_MOST_PROMPTS = 100


def given(case: Case, most: int) -> list[str]:
    """All that the program was given, with up to `most` lines of each part."""
    shown = []
    if case.dialogue:
        shown.append("What was typed is shown «like this».")
    elif case.stdin or not case.arguments:
        shown += block("Input", case.stdin, most)
        if case.stdin and not case.stdin.endswith(b"\n") and not is_binary(case.stdin):
            shown.append("The input ends there, with no line end.")
    if case.arguments:
        shown.append(f"Arguments: {one_line(shlex.join(case.arguments))}")
    for name, data in case.files.items():
        shown += block(f"File {one_line(name)}", data, most)
    if case.draws:
        shown.append(f"Random values: {', '.join(map(str, case.draws))}")
    return shown


def block(label: str, data: bytes, most: int) -> list[str]:
    if is_binary(data):
        return [f"{label}: {plural(len(data), 'byte')} that are not text"]
    texts = lines_of(text_of(data))
    lines = [shorten(one_line(line), 40 * most) or "(blank line)" for line in texts[:most]]
    if len(texts) <= 1:
        return [f"{label}: {''.join(lines) or '(empty)'}"]
    if len(texts) > most:
        lines.append(f"… and {plural(len(texts) - most, 'more line')}")
    return [f"{label}:", *(f"  {line}" for line in lines)]


def lines_of(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def rows(expected: Expected | None, pieces: Sequence[Piece], matching: Matching) -> list[DiffLine]:
    if expected is None or expected.text is None:
        lines = lines_of(whole(pieces))[:_MOST_SHOWN]
        return [diff.context(number, line) for number, line in enumerate(lines, 1)]
    wanted, got = text_against(expected.text, pieces, matching)
    found = diff.compare(lines_of(wanted), lines_of(got), functools.partial(line_key, matching))
    if all(row.mark == " " for row in found) and wanted != got:
        with contextlib.suppress(PatternTooSlow):
            if not matches(expected.text, pieces, matching):
                # Output that is wrong is never shown with no difference marked.
                return _strictly(wanted, got, matching)
    return found


def _strictly(wanted: str, got: str, matching: Matching) -> list[DiffLine]:
    key = functools.partial(line_key, replace(matching, mode="exact"))
    if lines_of(wanted) == lines_of(got):
        return diff.compare(wanted.splitlines(True), got.splitlines(True))
    return diff.compare(lines_of(wanted), lines_of(got), key)


def text_against(expected: str, pieces: Sequence[Piece], matching: Matching) -> tuple[str, str]:
    """The two texts to set side by side, so that they differ only where the program is wrong."""
    got = _with_wanted_prompts(expected, pieces) if matching.ignore_prompts else whole(pieces)
    wanted = in_order_of(expected, got, matching)
    if matching.mode not in ("regex", "numeric"):
        return wanted, got
    lines = lines_of(wanted)
    # One line of a pattern need not be a pattern by itself.
    for index, (want, line) in enumerate(zip(lines, lines_of(got)[:_MOST_SHOWN], strict=False)):
        try:
            if matching.mode == "regex":
                re.compile(want)
            lines[index] = line if matches(want, [Piece(line)], matching) else want
        except re.error:
            continue
        except PatternTooSlow:
            break
    return "".join(f"{line}\n" for line in lines), got


def _with_wanted_prompts(expected: str, pieces: Sequence[Piece]) -> str:
    """The output with the prompts that the expected text has too, however they are spelt."""
    prompts = {piece.prompt for piece in pieces if piece.prompt}
    if not prompts or len(prompts) > _MOST_PROMPTS:
        return answers_only(pieces)
    from rapidfuzz import fuzz

    start = expected[:_MOST_SEARCHED]
    wanted, lines = " ".join(words_in(start)), [words_in(line) for line in start.split("\n")]
    said = {prompt: " ".join(words_in(prompt)) for prompt in prompts}
    fitting = (prompt for prompt in prompts if len(said[prompt]) <= len(wanted))
    alike = {prompt for prompt in fitting if fuzz.partial_ratio(said[prompt], wanted) >= _ALIKE}
    asked = {" ".join(words_in(found[0])) for found in WORDED_PROMPT.finditer(start)} - {""}
    if any(all(fuzz.partial_ratio(words, said[p]) < _ALIKE for p in alike) for words in asked):
        # The expected text asks for something in words that are like none of the program's.
        alike = prompts

    def kept(prompt: str) -> str:
        if prompt not in alike:
            clause = re.split("[,;]", prompt)[0]
            is_answer = clause != prompt and any(n[:1] == words_in(clause)[:1] for n in lines if n)
            return told_in(prompt) or (f"{clause}\n" if is_answer else "")
        on_own_line = any(fuzz.ratio(said[prompt], " ".join(line)) >= _ALIKE for line in lines)
        return f"{prompt.rstrip()}\n" if on_own_line and re.search(r"[:?>] *\n", start) else prompt

    shown = {prompt: kept(prompt) for prompt in prompts}
    return "".join(piece.answer + shown.get(piece.prompt, "") for piece in pieces)
