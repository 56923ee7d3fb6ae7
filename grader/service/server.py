"""Running the application on a socket."""

import fcntl
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from grader.errors import InputError
from grader.service.app import create_app
from grader.service.classroom import Classroom

_SECONDS_TO_FINISH_REQUESTS = 5


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Two servers would each grade the whole queue. The lock dies with the process."""
    with (folder / "server.lock").open("w") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError(f"Another server is already using {folder}.") from None
        yield


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Accepted connections inherit this. Without it each answer waits 40 ms between head and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(classroom: Classroom, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("grader").setLevel(logging.INFO)
    config = uvicorn.Config(
        create_app(classroom),
        log_level="warning",
        # Someone may paste a token into an address by mistake, so addresses are not logged.
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
    )
    uvicorn.Server(config).run([listener])
