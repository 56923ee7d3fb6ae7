"""What the grader and its warden say to each other."""

import marshal
from io import BufferedIOBase
from types import SimpleNamespace

_LENGTH_BYTES = 8


class MachineFault(Exception):
    """The run says nothing about the program, because the machine let it down."""


class Job(SimpleNamespace):
    """A command and how to contain it, in values that `marshal` can carry."""

    backend: str
    bubblewrap: str
    landlock_abi: int
    seccomp: bool
    listener: bool
    # Where on the host to make the scratch space.
    folder: str

    argv: tuple[str, ...]
    env: dict[str, str]
    stdin: bytes
    # Named pipes to be its standard input and output, or none.
    pipes: tuple[str, ...]
    files: dict[str, bytes]
    executables: tuple[str, ...]
    shared: dict[str, str]
    collect: tuple[str, ...]

    readable: tuple[str, ...]
    hidden: tuple[str, ...]
    links: dict[str, str]

    cpu_seconds: float
    wall_seconds: float
    memory_bytes: int
    reserves_addresses: bool
    output_bytes: int
    disk_bytes: int
    processes: int


class Report(SimpleNamespace):
    """How a run went. The collected files follow it on the stream, in the order of `sizes`."""

    ending: str
    code: int
    stdout: bytes
    stderr: bytes
    cpu_seconds: float
    sizes: dict[str, int]


def send(stream: BufferedIOBase, message: SimpleNamespace) -> None:
    data = marshal.dumps(vars(message))
    stream.write(len(data).to_bytes(_LENGTH_BYTES, "little"))
    stream.write(data)
    stream.flush()


def receive(stream: BufferedIOBase, message: SimpleNamespace) -> None:
    """Fill in `message`. Raises the `MachineFault` that the other side sent instead, if it did."""
    length = int.from_bytes(read_exactly(stream, _LENGTH_BYTES), "little")
    fields = marshal.loads(read_exactly(stream, length))
    if "fault" in fields:
        raise MachineFault(fields["fault"])
    vars(message).update(fields)


def read_exactly(stream: BufferedIOBase, length: int) -> bytes:
    data = stream.read(length)
    if len(data) < length:
        raise EOFError
    return data
