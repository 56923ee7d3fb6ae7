"""Loading steps or tests, and the student's code with them, once for all the requests."""

from __future__ import annotations

import contextlib
import mmap
import os
import random
import signal
import sys

from .answering import ROOT, Answers, describe, frames, place_in
from .importing import StudentModules
from .loading import Loader

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from .supervisor import Work

# For the framework's own work, and for loose statements that are stopped and passed over.
_SPARE_SECONDS = 2


def load_and_serve(
    settings: dict[str, Any], loader: Loader, serve: Callable[[Work], NoReturn]
) -> NoReturn:
    """A child loads the code and then serves. If it dies first, every request is told why."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    has_loaded = mmap.mmap(-1, 1)
    if child := os.fork():
        status = os.waitpid(child, 0)[1]
        if has_loaded[0]:
            os._exit(0)
        said = "Your code ended the program as it was loaded."
        if os.WIFSIGNALED(status):
            hung = os.WTERMSIG(status) == signal.SIGVTALRM
            said = "It never ended. Look for an endless loop." if hung else "Python crashed."
        serve(lambda _, answers: answers.say("unloadable", said, ""))
    # With the student's folder off the path, where a file could pose as one of its modules.
    sys.path.remove(ROOT)
    runner = __import__(settings["runner"], globals(), level=1)
    sys.path.insert(0, ROOT)
    own = StudentModules(loader, settings["own"], settings["seconds"])

    def loaded(work: Work) -> NoReturn:
        def with_notes(request: list[Any], answers: Answers) -> None:
            for note in own.notes:
                answers.say("note", note)
            work(request, answers)

        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        own.loaded()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        # The student's code may have gone elsewhere, and the supervisor needs a folder to write in.
        os.chdir(ROOT)
        has_loaded[0] = 1
        serve(with_notes)

    signal.setitimer(signal.ITIMER_VIRTUAL, settings["seconds"] + _SPARE_SECONDS)
    random.seed(0)
    try:
        runner.load(settings, own, loaded)
    except BaseException as error:
        if has_loaded[0]:
            raise
        place = place_in(own.own, error)
        said = f"{_subject(error, place, settings.get('file'))} {describe(error).rstrip('.')}."
        sys.stdout = sys.__stdout__
        loaded(lambda _, answers: answers.say("unloadable", said, place))
    raise AssertionError("a runner serves, or raises")


def _subject(error: BaseException, place: str, tests: str | None) -> str:
    lines = [line for file, line in frames(error) if file == tests]
    if place or not tests:
        return "Your code"
    return f"Line {lines[-1]} of {tests}" if lines else f"Reading {tests}"
