"""Zip members packed with Deflate64, which Windows and 7-Zip write and `zipfile` cannot read."""

import copy
import io
import zipfile
import zlib
from typing import IO, Any

import inflate64

from grader.intake.limits import Unreadable

# The library takes no limit on its output, and this much input makes at most 8 MB.
_STEP_BYTES = 256


def open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    as_stored: Any = copy.copy(info)
    as_stored.compress_type = zipfile.ZIP_STORED
    as_stored.file_size, as_stored.CRC = info.compress_size, None
    return io.BufferedReader(_Inflating(archive.open(as_stored), info))


class _Inflating(io.RawIOBase):
    def __init__(self, packed: IO[bytes], info: zipfile.ZipInfo) -> None:
        self._packed = packed
        self._wanted = info.file_size, info.CRC
        self._inflater = inflate64.Inflater()
        self._ready = io.BytesIO()
        self._size = self._checksum = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._ready.readinto(buffer)):
            packed = b"" if self._inflater.eof else self._packed.read(_STEP_BYTES)
            if not packed and (self._size, self._checksum) == self._wanted:
                return 0
            data = self._inflater.inflate(packed) if packed else b""
            self._size += len(data)
            if not packed or self._size > self._wanted[0]:
                raise Unreadable("it is damaged")
            self._checksum = zlib.crc32(data, self._checksum)
            self._ready = io.BytesIO(data)
        return count

    def close(self) -> None:
        self._packed.close()
        super().close()
