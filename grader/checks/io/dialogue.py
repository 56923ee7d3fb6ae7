"""Judging a conversation step by step, from when the program would have waited for each line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.io.config import Case, Step
from grader.checks.io.faults import Fault
from grader.checks.io.matching import holds
from grader.checks.io.prompts import Piece, text_of
from grader.running.supervisor import AT_END, RunEnding, RunRecord
from grader.text import one_line, shorten

_UNWATCHED = (
    "It reads input in a way that cannot be watched, so its dialogue was judged as a whole."
)


@dataclass(frozen=True)
class _Turn:
    step: Step
    # The last line typed by now, and what was printed since the last step.
    typed: str | None
    printed: str
    waits: bool


def transcript(case: Case, record: RunRecord, lines_typed: int | None = None) -> str:
    """The conversation as a terminal would show it, up to the wait after so many lines."""
    waits, start = _waits(case, record), 0
    shown: list[str] = []
    for number, line in enumerate(text_of(case.stdin).splitlines()):
        if number == lines_typed or number >= len(waits):
            break
        shown += text_of(record.stdout[start : waits[number]]), f"«{line}»\n"
        start = waits[number]
    end = waits[len(shown) // 2] if len(shown) // 2 < len(waits) else len(record.stdout)
    return "".join([*shown, text_of(record.stdout[start:end])])


def _waits(case: Case, record: RunRecord) -> list[int]:
    """How much had been printed when each line was wanted, and one past the last if that was."""
    waits: list[int] = []
    for read in record.reads:
        number = case.stdin.count(b"\n") + 1 if read.line == AT_END else read.line
        if len(waits) < number <= len(case.stdin) + 1:
            # One read may take several lines.
            waits += [waits[-1] if waits else read.printed] * (number - 1 - len(waits))
            waits.append(read.printed)
    return waits


def _turns(case: Case, record: RunRecord) -> list[_Turn]:
    waits = _waits(case, record)
    turns: list[_Turn] = []
    lines = start = 0
    typed = None
    for step in case.dialogue:
        if step.typed is not None:
            typed = step.typed
            if turns:
                start = waits[lines] if lines < len(waits) else len(record.stdout)
            lines += typed.count("\n") + 1
        end = waits[lines] if lines < len(waits) else len(record.stdout)
        turns.append(_Turn(step, typed, text_of(record.stdout[start:end]), lines < len(waits)))
    return turns


def fault_in_dialogue(case: Case, record: RunRecord) -> Fault | None:
    """The first step that goes wrong. A crash is for the caller to tell."""
    if record.input_consumed and not record.reads:
        return _fault_in_whole(case, record)
    turns, lines, reads = _turns(case, record), 0, bool(_waits(case, record))
    ended = record.ending is RunEnding.EXIT
    for number, turn in enumerate(turns):
        fault = None
        if turn.step.typed is not None:
            if not reads:
                fault = _ended_early(turns[number - 1].typed if number else None)
            lines += turn.step.typed.count("\n") + 1
        reads = turn.waits
        fault = fault or _fault_at(turn, turns[:number], case)
        if fault and (ended or turn.waits):
            return replace(fault, pieces=[Piece(transcript(case, record, lines))])
    return None


def _after(typed: str | None) -> str:
    if typed is None:
        return "At the start,"
    return f'After "{shorten(one_line(typed), 60)}" was typed,' if typed else "After a blank line,"


def _ended_early(typed: str | None) -> Fault:
    wanted = "read a line" if typed is None else "ask again"
    message = f"{_after(typed)} your program should {wanted}, but it ended."
    return Fault(message, "ends-early", "Ends when it should ask again")


def _fault_at(turn: _Turn, earlier: Sequence[_Turn], case: Case) -> Fault | None:
    step = turn.step
    if step.see is not None and not _shows(turn, earlier, case):
        quoted = shorten(one_line(step.see.strip()), 200)
        did = "did not" if turn.printed.strip() else "printed nothing"
        return Fault(f'{_after(turn.typed)} your program should print "{quoted}", but it {did}.')
    if step.then == "asks-again" and not turn.waits:
        return _ended_early(turn.typed)
    if step.then == "ends" and turn.waits:
        message = f"{_after(turn.typed)} your program should end, but it waited for more input."
        return Fault(message, "asks-again", "Asks again when it should end")
    return None


def _shows(turn: _Turn, earlier: Sequence[_Turn], case: Case) -> bool:
    wanted, matching = turn.step.see or "", case.matching
    if not holds(wanted, turn.printed, matching):
        return False
    if matching.mode == "regex":
        return True
    # "not prime" holds "prime", and is no answer where that is wanted.
    if holds(f"not {wanted}", turn.printed, matching):
        return False
    # Nor is a reply that lists every answer, whatever is typed.
    return not any(
        other.step.typed not in (None, turn.step.typed)
        and turn.step.typed is not None
        and other.printed.endswith(turn.printed)
        and other.step.see is not None
        and _are_alternatives(wanted, other.step.see)
        for other in earlier
    )


def _are_alternatives(one: str, other: str) -> bool:
    """Such as "Too low" and "Too high"."""
    left, right = one.lower().split(), other.lower().split()
    differing = sum(a != b for a, b in zip(left, right, strict=False))
    return len(left) == len(right) > 1 and differing == 1


def _fault_in_whole(case: Case, record: RunRecord) -> Fault | None:
    printed = text_of(record.stdout)
    for step in case.dialogue:
        if step.see is not None and not holds(step.see, printed, case.matching):
            message = (
                f'Your program should print "{shorten(one_line(step.see), 200)}", but did not.'
            )
            return Fault(message, pieces=[Piece(printed)], doubt=_UNWATCHED)
    return None
