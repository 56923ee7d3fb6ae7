"""A 7z archive's members. They are packed as one stream, so all are unpacked at once."""

import io
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from typing import IO

import py7zr
import py7zr.archiveinfo
from py7zr.io import Py7zIO, WriterFactory

from grader.intake import limits
from grader.intake.limits import Unreadable
from grader.intake.tree import File, Folder, Item, Special, clean_name, leads_out, reading

# The list of names is unpacked on opening, and the library's own bound is far above ours.
py7zr.archiveinfo.MAX_HEADER_SIZE = limits.MAX_ZIP_INDEX_BYTES


def members(stream: IO[bytes], stack: ExitStack) -> list[Item]:
    with reading():
        try:
            archive = stack.enter_context(py7zr.SevenZipFile(stream))
        except py7zr.PasswordRequired:
            raise Unreadable("it needs a password") from None
        infos = archive.list()
    if archive.needs_password():
        raise Unreadable("it needs a password")
    limits.check_names(len(infos))
    limits.check_unpacked(sum(info.uncompressed for info in infos))
    others: dict[str, Item] = {}
    for info in infos:
        if info.is_directory:
            others[info.filename] = Folder(info.filename, list)
        elif not info.is_file or leads_out(info.filename):
            others[info.filename] = Special(info.filename, "a link or device")
    spool = _Spool(stack.enter_context(tempfile.TemporaryFile()))  # noqa: SIM115
    with reading():
        try:
            archive.extract(targets={i.filename for i in infos} - set(others), factory=spool)
        except py7zr.UnsupportedCompressionMethodError:
            raise Unreadable("it is packed with an unusual method; make a zip instead") from None
    files = [File(name, m.size(), m.open) for name, m in spool.members]
    return [replace(item, name=clean_name(item.name)) for item in (*files, *others.values())]


class _Member(Py7zIO):
    """A stretch of the one scratch file. py7zr writes each member whole before the next."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._start = self._end = scratch.tell()

    def write(self, s: bytes | bytearray) -> int:
        self._end += self._scratch.write(s)
        return len(s)

    def read(self, size: int | None = None) -> bytes:
        self._scratch.seek(self._start)
        return self._scratch.read(self.size())[:size]

    def seek(self, offset: int, whence: int = 0) -> int:
        return 0

    def flush(self) -> None:
        self._scratch.flush()

    def size(self) -> int:
        return self._end - self._start

    def open(self) -> IO[bytes]:
        return io.BytesIO(self.read())


class _Spool(WriterFactory):
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self.members: list[tuple[str, _Member]] = []

    def create(self, filename: str) -> Py7zIO:
        self.members.append((filename, _Member(self._scratch)))
        return self.members[-1][1]
