"""Every way that work is packed, under any name."""

import bz2
import gzip
import io
import lzma
import struct
import tarfile
import zipfile
import zlib

import inflate64
import py7zr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.intake import limits, read_upload
from grader.intake.download import open_download
from tests.intake.packing import write_folder, zipped

# Its second half repeats its first from further back than plain deflate can reach.
LONG = "".join(f"# {n * n * 7919:x}\n" for n in range(4000)).encode() * 2
FILES = {"lab/main.py": LONG, "lab/empty.txt": b"", "lab/données.txt": b"1 2"}


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return packed.getvalue()


def seven_zipped(files, **options):
    packed = io.BytesIO()
    with py7zr.SevenZipFile(packed, "w", **options) as archive:
        for name, data in files.items():
            archive.writestr(data, name)
    return packed.getvalue()


def deflated64(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            deflater = inflate64.Deflater()
            archive.writestr(name, deflater.deflate(data) + deflater.flush())
            info = archive.getinfo(name)
            info.compress_type, info.file_size, info.CRC = 9, len(data), zlib.crc32(data)
    return packed.getvalue()


PACKED = {
    "a.7z": seven_zipped(FILES),
    "a.zip": deflated64(FILES),
    "a.tar": tarred(FILES),
    "a.tar.gz": gzip.compress(tarred(FILES)),
    "a.tar.bz2": bz2.compress(tarred(FILES)),
    "a.tar.xz": lzma.compress(tarred(FILES)),
}


def contents(name, data):
    found = read_upload("student01", name, data)
    return found.problem or {file.path: file.data for file in found.files}


@pytest.mark.parametrize("kind", PACKED)
@pytest.mark.parametrize("name", [None, "homework", "a.zip", "a.tar", "a.rar", "a.py", "a.pdf"])
def test_an_archive_is_opened_whatever_it_is_called(kind, name):
    assert contents(name or kind, PACKED[kind]) == FILES


def test_a_misnamed_archive_inside_another():
    assert contents("a", zipped({"b": PACKED["a.7z"]})) == FILES
    assert contents("main.py.gz", gzip.compress(LONG)) == {"main.py": LONG}


def test_packed_data_beside_a_program_stays_packed():
    files = {"main.ipynb": b"{}", "data/words.gz": gzip.compress(b"a"), "b.jar": zipped({"c": ""})}
    assert contents("a.zip", zipped(files)) == files
    assert list(contents("essay.docx", zipped({"word/document.xml": ""}))) == ["essay.docx"]


def with_size(data, size):
    patched = bytearray(data)
    struct.pack_into("<L", patched, data.index(b"PK\1\2") + 24, size)
    return bytes(patched)


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: b"Rar!\x1a\x07\x01\x00", "Make a zip instead"),
        (lambda: seven_zipped(FILES, password="p"), "password"),
        (lambda: seven_zipped(FILES, password="p", header_encryption=True), "password"),
        (lambda: PACKED["a.7z"][:-20], "damaged"),
        (lambda: PACKED["a.tar.xz"][:-200], "damaged"),
        (lambda: with_size(PACKED["a.zip"], 10), "damaged"),
        (lambda: with_size(PACKED["a.zip"], len(LONG) + 1), "damaged"),
        (lambda: lzma.compress(bytes(limits.MEGABYTE)) * 101, "limit of 100 MB"),
    ],
)
def test_an_archive_that_cannot_be_opened_says_why(build, reason):
    assert reason in contents("work", build())


@pytest.mark.slow
def test_a_7z_past_the_limit_is_refused_from_its_list():
    quick = [{"id": py7zr.FILTER_ZSTD, "level": 1}]
    data = seven_zipped({"a.py": bytes(limits.MAX_UNPACKED_BYTES + 1)}, filters=quick)
    assert "limit of 100 MB" in contents("a.7z", data)


@pytest.mark.slow
@given(st.sampled_from(list(PACKED)), st.integers(0, 10**6), st.integers(1, 255))
def test_any_damage_is_a_value(kind, at, change):
    data = bytearray(PACKED[kind])
    data[at % len(data)] ^= change
    found = read_upload("student01", kind, bytes(data))
    assert bool(found.files) != bool(found.problem)


def test_a_class_in_an_archive_with_no_extension(tmp_path):
    work = {"student01.tar.xz": PACKED["a.tar.xz"], "student02": PACKED["a.zip"]}
    write_folder(tmp_path, {"download": seven_zipped(work)})
    with open_download(tmp_path / "download") as download:
        found = {handin.person.label: len(handin.read().files) for handin in download.handins}
    assert found == {"student01": 3, "student02": 3}
