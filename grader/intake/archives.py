"""Zip, tar and 7z files as folders, with the quirks of the programs that write them."""

import importlib
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from typing import IO, cast

from grader.intake import limits
from grader.intake.limits import Refused, Unreadable, megabytes
from grader.intake.packing import HEAD_BYTES, Packing, packing_of
from grader.intake.tree import File, Folder, Item, Special, clean_name, in_memory, nest, reading

_DECOMPRESSORS = {Packing.GZIP: "gzip", Packing.BZIP2: "bz2", Packing.XZ: "lzma"}
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1
_DEFLATE64 = 9
_UNICODE_PATH_FIELD = 0x7075
_END_RECORD_REACH = 2**16 + 200


def open_archive(
    file: File, stack: ExitStack, index_limit: int = limits.MAX_ZIP_INDEX_BYTES
) -> Sequence[Item]:
    """The top level of an archive. Its files can be read until `stack` closes."""
    if not file.size:
        raise Unreadable("it is empty")
    with reading():
        stream = stack.enter_context(file.open())
    packing = packing_of(file.read(HEAD_BYTES))
    if packing is Packing.RAR:
        raise Unreadable("it is a RAR archive, and those are not opened. Make a zip instead")
    if packing in _DECOMPRESSORS:
        unpacking = importlib.import_module(_DECOMPRESSORS[packing]).open(stream)
        return nest(_compressed_members(file.name, _spool(unpacking, stack), stack))
    # The oldest form of tar has no mark.
    if packing is Packing.TAR or (not packing and file.name.lower().endswith(".tar")):
        return nest(_tar_members(_spool(stream, stack), stack))
    # Seeking backwards in a member of another archive would unpack it again each time.
    seekable = stream if file.place else _spool(stream, stack, file.size)
    if packing is Packing.SEVEN_ZIP:
        from grader.intake import sevenzip

        return nest(sevenzip.members(seekable, stack))
    return nest(_zip_members(seekable, stack, index_limit))


def _compressed_members(name: str, unpacked: IO[bytes], stack: ExitStack) -> list[Item]:
    """A tar's members, or the one file of something like `main.c.gz`."""
    is_tar = packing_of(unpacked.read(HEAD_BYTES)) is Packing.TAR or ".tar" in name.lower()
    unpacked.seek(0)
    if is_tar or name.lower().endswith((".tgz", ".tbz", ".tbz2", ".txz")):
        return _tar_members(unpacked, stack)
    data = unpacked.read(limits.MAX_BYTES + 1)
    limits.check_unpacked(len(data), limits.MAX_BYTES)
    return [in_memory(re.sub(r"(?i)(?<=.)\.(gz|bz2|xz)$", "", name), data)]


def _spool(
    stream: IO[bytes], stack: ExitStack, limit: int = limits.MAX_UNPACKED_BYTES
) -> IO[bytes]:
    import tempfile

    copy = stack.enter_context(tempfile.SpooledTemporaryFile(limits.MEGABYTE))  # noqa: SIM115
    while True:
        with reading():
            chunk = stream.read(limits.MEGABYTE)
        if not chunk:
            break
        copy.write(chunk)
        limits.check_unpacked(copy.tell(), limit)
    copy.seek(0)
    # Before Python 3.11 the wrapper lacks `seekable`, which zipfile asks for.
    return copy._file


def _zip_members(stream: IO[bytes], stack: ExitStack, index_limit: int) -> list[Item]:
    with reading():
        index_size = _index_size(stream)
    if index_size > index_limit:
        raise Refused(f"a zip's list of names is over the limit of {megabytes(index_limit)}")
    with reading():
        archive = stack.enter_context(zipfile.ZipFile(stream))
    members: list[Item] = []
    for info in archive.infolist():
        name = _zip_name(info)
        if name.endswith(("/", "\\")):
            members.append(Folder(name, list))
        elif stat.S_ISLNK(info.external_attr >> 16):
            members.append(Special(name, "a link"))
        else:
            members.append(File(name, info.file_size, partial(_open_member, archive, info)))
    return members


def _index_size(stream: IO[bytes]) -> int:
    """The size of the central directory, from the record at the zip's end."""
    stream.seek(max(0, stream.seek(0, 2) - _END_RECORD_REACH))
    tail = stream.read()
    end = tail.rfind(b"PK\5\6")
    if end < 0:
        raise Unreadable("it is cut short, or is not a zip file")
    if end >= 76 and tail.startswith(b"PK\6\6", end - 76):
        return int(struct.unpack_from("<Q", tail, end - 36)[0])
    return int(struct.unpack_from("<L", tail, end + 12)[0])


def _zip_name(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & _UTF8_NAME:
        return clean_name(info.filename)
    stored = info.orig_filename.encode("cp437")
    with suppress(UnicodeDecodeError):
        # macOS writes UTF-8 without saying so.
        return clean_name((_unicode_path(info.extra, stored) or stored).decode().split("\0")[0])
    return info.filename


def _unicode_path(extra: bytes, stored: bytes) -> bytes | None:
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH_FIELD and field[1:5] == struct.pack("<L", zlib.crc32(stored)):
            return field[5:]
    return None


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.flag_bits & _ENCRYPTED:
        raise Unreadable("it needs a password")
    if info.compress_type == _DEFLATE64:
        from grader.intake import deflate64

        return deflate64.open_member(archive, info)
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot bound the memory that the other methods take.
        raise Unreadable("it is packed with a method other than the usual deflate")
    return archive.open(info)


def _tar_members(stream: IO[bytes], stack: ExitStack) -> list[Item]:
    import tarfile

    with reading():
        archive = stack.enter_context(tarfile.TarFile(fileobj=stream))
        infos = list(islice(archive, limits.MAX_ENTRIES + 1))
    limits.check_names(len(infos))

    def open_member(info: tarfile.TarInfo) -> IO[bytes]:
        return cast("IO[bytes]", archive.extractfile(info))

    members: list[Item] = []
    for info in infos:
        name = clean_name(info.name)
        if info.isdir():
            members.append(Folder(name, list))
        elif info.isfile():
            members.append(File(name, info.size, partial(open_member, info)))
        else:
            members.append(Special(name, "a link or device"))
    return members
