"""A bound on the processor time that the grader itself spends reading a student's source."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from types import FrameType

READING_SECONDS = 5


class TooComplex(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            f"The source could not be read within the limit of {seconds:g} s. It may be far "
            "longer than the assignment needs, or hold something that is not code."
        )


@contextlib.contextmanager
def reading_limit() -> Iterator[None]:
    """Raises `TooComplex`, even from within a pattern. Only the main thread can be interrupted."""

    def give_up(number: int, frame: FrameType | None) -> None:
        raise TooComplex(READING_SECONDS)

    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getitimer(signal.ITIMER_VIRTUAL)[0]:
        yield
        return
    usual = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, READING_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
