"""The one SQLite file that holds all of the service's state."""

import queue
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.errors import InputError

FILE_NAME = "grader.sqlite3"
MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    """Safe to share between threads, and to open from several processes."""

    def __init__(self, folder: Path, migrations: Path = MIGRATIONS) -> None:
        self.path = folder / FILE_NAME
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(mode=0o600, exist_ok=False)
        self._idle: queue.SimpleQueue[sqlite3.Connection] = queue.SimpleQueue()
        # SQLite's own wait for a lock is a sleep that grows, which is slow under load.
        self._writer = threading.Lock()
        self._transaction = threading.local()
        self._listeners: list[Callable[[], object]] = []
        try:
            self._migrate(sorted(migrations.glob("[0-9]*.sql")))
        except sqlite3.DatabaseError as error:
            raise InputError(f"{self.path} cannot be used: {error}.") from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Inside `writing`, this sees what the transaction has written."""
        if own := getattr(self._transaction, "connection", None):
            yield own
            return
        try:
            connection = self._idle.get_nowait()
        except queue.Empty:
            connection = self._connect()
        try:
            yield connection
        finally:
            self._idle.put(connection)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction, which is on disk by the time the block ends. An inner one joins it."""
        if own := getattr(self._transaction, "connection", None):
            yield own
            return
        with self._writer, self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            self._transaction.connection = connection
            try:
                yield connection
            finally:
                self._transaction.connection = None
        for listener in self._listeners:
            listener()

    @property
    def in_transaction(self) -> bool:
        return getattr(self._transaction, "connection", None) is not None

    def on_commit(self, listener: Callable[[], object]) -> None:
        """It is called in the writer's thread, so it should only pass the word on."""
        self._listeners.append(listener)

    def write(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self.writing() as connection:
            return connection.execute(statement, values)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=30, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _migrate(self, scripts: list[Path]) -> None:
        with self.writing() as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(scripts):
                raise InputError(
                    f"{self.path} was written by a newer grader (schema {version}; this one "
                    f"knows up to {len(scripts)}). Upgrade the grader."
                )
            for number, script in enumerate(scripts[version:], version + 1):
                for statement in _statements(script.read_text("utf-8")):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {number}")
        # This fails at once if another process is starting too, and then that process sets it.
        with suppress(sqlite3.OperationalError):
            self.rows("PRAGMA journal_mode = WAL")


def _statements(script: str) -> Iterator[str]:
    """Split a script here, since `executescript` would commit the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
