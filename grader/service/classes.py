"""The classes on one server. Each has a database of its own, so none can see into another."""

import threading
from collections.abc import Callable

from grader.service.classroom import Classroom
from grader.service.database import FILE_NAME, Database

MAIN = 0


class Classes:
    def __init__(self, main: Classroom) -> None:
        self.main = main
        self._folder = main.database.path.parent / "classes"
        self._lock = threading.Lock()
        self._by_number = {MAIN: main}
        found = (path.parent.name for path in self._folder.glob(f"*/{FILE_NAME}"))
        for number in sorted(int(name) for name in found if name.isdecimal()):
            self.get(number)

    def all(self) -> dict[int, Classroom]:
        return self._by_number

    def get(self, number: int) -> Classroom:
        """It is made if there is none."""
        with self._lock:
            if number not in self._by_number:
                classroom = self.main.sibling(Database(self._folder / str(number)))
                # A new dictionary, as other threads may be going through the old one.
                self._by_number = {**self._by_number, number: classroom}
            return self._by_number[number]

    def number_of(self, classroom: Classroom) -> int:
        return next(number for number, each in self._by_number.items() if each is classroom)

    def holding_token(self, token: str) -> Classroom:
        return self._holding(lambda each: each.accounts.by_token(token))

    def holding_session(self, session: str) -> Classroom:
        return self._holding(lambda each: each.accounts.by_session(session))

    def close(self) -> None:
        for classroom in self._by_number.values():
            classroom.database.close()

    def _holding(self, knows: Callable[[Classroom], object]) -> Classroom:
        """A secret that no class knows goes to the main one, which refuses it."""
        others = (each for each in self._by_number.values() if each is not self.main)
        return next(filter(knows, others), self.main)
