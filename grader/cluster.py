"""A Dask cluster as a plain `Executor`."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, contextmanager
from typing import Any, ParamSpec, TypeVar

from grader.errors import InputError
from grader.version import __version__

_CONNECT_SECONDS = 10
_P = ParamSpec("_P")
_T = TypeVar("_T")


@contextmanager
def connect(address: str) -> Iterator[Executor]:
    """Jobs that are unfinished when the block ends are dropped. TLS is set in Dask's own config."""
    try:
        import distributed
    except ImportError as error:
        raise InputError(
            "--scheduler needs Dask, which is in the `cluster` extra. "
            "In the grader's folder, run: pip install '.[cluster]'"
        ) from error

    # Dask logs a traceback for each lost connection, which our callers report in a sentence.
    for part in ("client", "batched"):
        logging.getLogger(f"distributed.{part}").setLevel(logging.CRITICAL)
    dask_client: Any = distributed.Client
    if not address.strip():
        raise InputError("--scheduler needs an address, such as tls://HOST:8786.")
    try:
        client = dask_client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(
            f"Cannot connect to a Dask scheduler at {address}: {error}. "
            "Start one with `dask scheduler`, and give the address that it prints."
        ) from error
    with closing(client):
        _check_scheduler(client, address)
        if not client.nthreads():
            advice = f"Start some with `dask worker {address}`."
            print(f"grader: Waiting for workers. {advice}", file=sys.stderr)
        yield _Cluster(client)


def _check_scheduler(client: Any, address: str) -> None:
    """The scheduler unpickles each job too, and without the package every one fails obscurely."""
    try:
        theirs = client.run_on_scheduler(_installed_version)
    except ImportError:
        theirs = "none"
    if theirs != __version__:
        raise InputError(
            f"The scheduler at {address} needs grader {__version__} installed, and has {theirs}."
        )


def _installed_version() -> str:
    return __version__


class _Cluster(Executor):
    """Dask runs a dead worker's jobs again. Losing the scheduler cancels them."""

    def __init__(self, client: Any) -> None:
        self._client = client
        # Impure, or Dask would answer a second try with the first one's failure.
        self._executor = client.get_executor(pure=False)

    def submit(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        if self._client.status != "running":
            raise BrokenExecutor("the connection to the Dask scheduler was lost.")
        future: Future[_T] = self._executor.submit(fn, *args, **kwargs)
        return future
