"""Telling a program's prompts from its answers, by when it read and by their wording."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.io.config import Case, Vocabulary
from grader.running.supervisor import Read, RunRecord
from grader.text import decode_output

# "Type a word" asks, but "Type: isosceles" answers.
_REQUEST = (
    r"(?:please|enter|type|input|give|choose|pick|press|select|insert|provide|tell me|"
    r"(?:take|make) a guess|what(?:'s| is)|which|how (?:many|much)|do you|would you)"
    r"\b(?![ \t]*[:=][ \t]*\S)"
)
_REQUESTS = re.compile(rf"^\W{{0,40}}{_REQUEST}", re.IGNORECASE)
WORDED_PROMPT = re.compile(rf"\b{_REQUEST}[^:?>\n]{{0,200}}[:?>\n]|\?", re.IGNORECASE)
_LABEL = re.compile(r"[:=] ?(?=[^\W\d_])|[:=] (?=\S)")
_LAST_PAUSE = re.compile(r"press (?:any key|enter|return)\b[^\n]{0,60}\s*\Z", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!])\s+(?=\S)")
NUMBERED = re.compile(r"\s*\d+(?:[>:)]|st|nd|rd|th|\. \D)")
_WORD = re.compile(r"[^\W\d_]+")
# Less than this between two reads is a filter passing characters on.
_SHORTEST_PROMPT = 3


@dataclass(frozen=True)
class Piece:
    """Output up to a prompt, and that prompt."""

    answer: str
    prompt: str = ""
    # If false, the prompt is a guess. It is forgiven a student, but `record` keeps it.
    is_sure: bool = True


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def text_of(data: bytes) -> str:
    return decode_output(data).replace("\r\n", "\n")


def pieces_of(record: RunRecord, case: Case) -> list[Piece]:
    splitter = _Splitter(case.stdin, case.vocabulary)
    if record.input_consumed and not record.reads:
        return splitter.split_by_wording(record.stdout)
    return splitter.split(record.stdout, record.reads)


def whole(pieces: Sequence[Piece]) -> str:
    return "".join(piece.answer + piece.prompt for piece in pieces)


def answers_only(pieces: Sequence[Piece], *, keep_guesses: bool = False) -> str:
    kept = (p.prompt if keep_guesses and not p.is_sure else told_in(p.prompt) for p in pieces)
    return "".join(piece.answer + rest for piece, rest in zip(pieces, kept, strict=True))


def told_in(prompt: str) -> str:
    """In "Too low. Guess again: ", the first sentence is an answer. So is a bare number."""
    if re.search(r"\d", prompt) and not (words_in(prompt) or NUMBERED.match(prompt)):
        return prompt
    *before, _ = _SENTENCE_END.split(prompt.strip().partition("\n")[0])
    sentences = list(itertools.takewhile(lambda sentence: not _asks(sentence), before))
    # "Side (e.g. 4)" has no sentence that ends.
    is_whole = sentences and not re.search(r"\([^)]*$|\b\w\.\w\.$", sentences[-1])
    return f"{' '.join(sentences)}\n" if is_whole else ""


def is_pause(text: str) -> bool:
    return bool(_LAST_PAUSE.search(text, max(0, len(text) - 200)))


def _asks(line: str) -> bool:
    sentences = _SENTENCE_END.split(line.rstrip())
    return any(s.endswith((":", "?", ">")) or _REQUESTS.search(s) for s in sentences)


def _asking_lines(text: str) -> int:
    """Where the lines that ask begin, among the whole lines that end the text."""
    start = position = len(text)
    for line in reversed(text.split("\n")[:-1]):
        position -= len(line) + 1
        if _asks(line):
            start = position
        elif line.strip():
            break
    return start


class _Splitter:
    def __init__(self, typed: bytes, vocabulary: Vocabulary) -> None:
        self._typed = typed
        self._vocabulary = vocabulary
        self._typed_words: set[str] | None = None
        # Whether the program asked before its first read, when it had nothing to answer.
        self._prompts = False
        # Whether it seems to put each prompt on a line of its own, in words that do not ask.
        self._by_lines = False

    def split(self, stdout: bytes, reads: Sequence[Read]) -> list[Piece]:
        reads = [read for read in reads if 0 <= read.printed <= len(stdout)]
        starts = [0, *(read.printed for read in reads)]
        spans = [(a, read) for a, read in zip(starts, reads, strict=False) if a <= read.printed]
        waits = [stdout[a : read.printed] for a, read in spans if read.line > 0]
        self._by_lines = all(text.endswith(b"\n") and text.strip() for text in waits)
        pieces, done = [], 0
        for number, (start, read) in enumerate(spans):
            text = text_of(stdout[start : read.printed])
            known = text_of(stdout[max(start, read.printed - read.prompt_size) : read.printed])
            cut, is_sure = self._prompt_in(text, len(known), read, is_first=not number)
            self._prompts |= not number and is_sure and bool(text[cut:].strip())
            if text[cut:].strip() and start >= done:
                pieces.append(Piece(text_of(stdout[done:start]) + text[:cut], text[cut:], is_sure))
                done = read.printed
        return [*pieces, _last_piece(text_of(stdout[done:]))]

    def _prompt_in(self, text: str, known: int, read: Read, *, is_first: bool) -> tuple[int, bool]:
        """Where the prompt starts in what was printed since the last read, and if that is sure."""
        line_start = text.rfind("\n", 0, len(text) - known) + 1
        cut = _asking_lines(text[:line_start])
        prompt, on_line = text[cut:], text[line_start:]
        if not prompt.strip():
            return self._line_prompt(text, read), False
        if known or is_first:
            return cut, True
        if read.line <= 0 and len(prompt) < _SHORTEST_PROMPT and not prompt.startswith("> "):
            return len(text), True
        asks = cut < line_start or _asks(on_line) or on_line.rstrip().endswith("=")
        if self._prompts and (asks or read.line > 0):
            return cut, True
        words = set(words_in(prompt))
        if words <= self._words_typed() and (words or not asks):
            return len(text), True
        if any(map(_REQUESTS.search, prompt.split("\n"))):
            return cut, True
        is_new = not words or words - self._words_typed() - set(self._vocabulary.words)
        return cut if is_new or asks else len(text), False

    def _line_prompt(self, text: str, read: Read) -> int:
        start = text.rstrip().rfind("\n") + 1
        words = words_in(text[start:])
        is_prompt = self._by_lines and read.line > 0 and not set(words) <= self._words_typed()
        return start if is_prompt and " ".join(words) not in self._vocabulary.lines else len(text)

    def _words_typed(self) -> set[str]:
        if self._typed_words is None:
            self._typed_words = set(words_in(text_of(self._typed)))
        return self._typed_words

    def split_by_wording(self, stdout: bytes) -> list[Piece]:
        """For a program whose reads cannot be watched: a request, a question, or a bare label."""
        text = text_of(stdout)
        worded = {found.end() for found in WORDED_PROMPT.finditer(text)}
        labels = (found.end() for found in _LABEL.finditer(text))
        # There cannot be more prompts than values to type.
        ends = sorted({*worded, *itertools.islice(labels, len(self._typed.split()))})
        pieces, start = [], 0
        for end in ends:
            line_start = max(text.rfind("\n", start, end) + 1, start)
            cut = start + _asking_lines(text[start:line_start])
            if text[cut:end].strip() and not set(words_in(text[cut:end])) <= self._words_typed():
                pieces.append(Piece(text[start:cut], text[cut:end], end in worded))
                start = end
        return [*pieces, _last_piece(text[start:])]


def _last_piece(rest: str) -> Piece:
    # A pause made by system("pause") reads nothing here.
    pause = _LAST_PAUSE.search(rest, max(0, len(rest) - 200))
    return Piece(rest[: pause.start()], pause[0]) if pause else Piece(rest)
