"""Writing files so that a reader, or a crash, never meets half of one."""

import os
from pathlib import Path


def write_atomically(path: Path, data: bytes | str, *, durable: bool = False) -> None:
    """Replace `path` in one step. With `durable`, the contents also survive a power cut."""
    content = data.encode(errors="replace") if isinstance(data, str) else data
    if path.exists() and not path.is_file():
        # A device such as /dev/stdout must be written to, not replaced.
        path.write_bytes(content)
        return
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
