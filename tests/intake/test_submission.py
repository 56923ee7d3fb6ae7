import io
import os
import struct
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import InputError
from grader.intake import limits, read_submission, read_upload
from tests.intake.packing import write_folder, zipped

CODE = "int main() {}\n"


def paths(submission):
    assert submission.problem is None
    return [file.path for file in submission.files]


def upload(files):
    return read_upload("student01", "work.zip", zipped(files))


@pytest.mark.parametrize(
    ("name", "student"),
    [("s1.cpp", "s1"), ("s1.CPP.txt", "s1"), ("one.student.cc", "one.student"), ("s1", "s1")],
)
def test_a_file_names_its_student(tmp_path, name, student):
    found = read_submission(write_folder(tmp_path, {name: CODE}) / name)
    assert (found.student, paths(found), found.notes) == (student, [name], ())


def test_the_current_folder_is_named_for_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(write_folder(tmp_path / "student.01", {"a.cpp": CODE}))
    assert read_submission(type(tmp_path)()).student == "student.01"


def test_a_missing_path_or_a_pipe_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_submission(tmp_path / "absent.cpp")
    os.mkfifo(tmp_path / "pipe.cpp")
    with pytest.raises(InputError, match="ordinary file"):
        read_submission(tmp_path / "pipe.cpp")


@pytest.mark.parametrize("packed", [False, True])
def test_tool_files_are_dropped_before_limits_apply(tmp_path, monkeypatch, packed):
    monkeypatch.setattr(limits, "MAX_BYTES", 1000)
    monkeypatch.setattr(limits, "MAX_FILES", 3)
    big = "x" * 5000
    files = {
        "P/main.cpp": CODE,
        "P/report.pdf": "%PDF",
        "P/._main.cpp": big,
        "P/game": b"\x7fELF" + big.encode(),
        "P/x64/Debug/P.log": big,
        "P/.vs/P/Browse.VC.db": big,
        "P/build/CMakeFiles/CMakeCXXCompilerId.cpp": big,
        "P/build/generated.cpp": big,
        "P/myenv/pyvenv.cfg": "",
        "P/myenv/lib/a.py": big,
        ".git/objects/pack": big,
        "__MACOSX/P/._main.cpp": big,
    }
    found = upload(files) if packed else read_submission(write_folder(tmp_path, files))
    assert paths(found) == ["P/main.cpp", "P/report.pdf"]
    assert ".git/" in found.notes[0]
    assert found.attention == ()


def test_sources_in_a_build_folder_are_kept_if_there_are_no_others():
    found = upload({"bin/main.cpp": CODE, "bin/main.exe": "MZ", "game.h": ""})
    assert paths(found) == ["bin/main.cpp", "game.h"]


def test_a_header_in_a_folder_named_debug_is_kept():
    assert paths(upload({"debug/log.h": "", "main.cpp": CODE})) == ["debug/log.h", "main.cpp"]


def test_links_and_pipes_are_never_opened(tmp_path):
    decoy = write_folder(tmp_path / "decoy", {"secret.cpp": "decoy"})
    folder = write_folder(tmp_path / "student01", {"main.cpp": CODE})
    (folder / "link.cpp").symlink_to(decoy / "secret.cpp")
    (folder / "linked").symlink_to(decoy)
    os.mkfifo(folder / "pipe.h")
    found = read_submission(folder)
    assert paths(found) == ["main.cpp"]
    assert [note.split()[0] for note in found.attention] == ["link.cpp", "linked", "pipe.h"]


def test_nested_archives_and_backslashes():
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("./c.h"))
    inner = zipped({"lab\\": "", "lab\\a.cpp": CODE, "lab\\more.tar.gz": tar.getvalue()})
    assert paths(upload({"inner.ZIP": inner})) == ["lab/a.cpp", "lab/more/c.h"]


def test_utf8_names_without_the_flag_are_read_and_composed():
    data = zipped({"cafeXX.cpp": CODE}).replace(b"XX", "\u0301".encode())
    assert paths(read_upload("s", "a.zip", data)) == ["café.cpp"]


def test_a_name_on_disk_that_is_not_utf8(tmp_path):
    write_folder(tmp_path, {os.fsdecode(b"caf\xe9.cpp"): CODE})
    assert paths(read_submission(tmp_path)) == ["café.cpp"]


def with_central_field(data, offset, layout, value):
    patched = bytearray(data)
    struct.pack_into(layout, patched, data.index(b"PK\1\2") + offset, value)
    return bytes(patched)


def test_a_small_deflate64_member_is_read():
    data = with_central_field(zipped({"a.cpp": CODE}), 10, "<H", 9)
    assert read_upload("s", "a.zip", data).files[0].data == CODE.encode()


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth else zipped({"a.cpp": CODE})


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: zipped({"a.cpp": CODE})[:-10], "damaged"),
        (lambda: b"not a zip", "not a zip"),
        (lambda: zipped({}), "no files"),
        (lambda: zipped({"a.exe": "MZ"}), "only a.exe"),
        (lambda: zipped({"a.cpp": CODE, "../b.cpp": CODE}), "leads out"),
        (lambda: zipped({"a.cpp": CODE, "x\\..\\..\\b.cpp": CODE}), "leads out"),
        (lambda: zipped({"/decoy/a.cpp": CODE}), "leads out"),
        (lambda: zipped({"C:\\a.cpp": CODE}), "leads out"),
        (lambda: zipped({"a.cpp": bytes(limits.MAX_BYTES + 1)}), "limit of 32 MB"),
        (lambda: zipped({f"{n}.cpp": "" for n in range(2001)}), "2,000 files"),
        (lambda: zipped({"d/" * 2000 + "a.cpp": CODE}), "folders are nested"),
        (lambda: zipped({"n" * 300 + ".cpp": CODE}), "too long"),
        (lambda: zipped({"a": "", "a/b.cpp": CODE}), "both a file and a folder"),
        (lambda: nested(4), "archives are nested"),
        (lambda: zipped({"a.cpp": CODE}, zipfile.ZIP_BZIP2), "method"),
        (lambda: with_central_field(zipped({"a.cpp": CODE}), 8, "<H", 1), "password"),
        (lambda: with_central_field(zipped({"a.cpp": bytes(10**6)}), 24, "<L", 10), "damaged"),
    ],
)
def test_a_bad_zip_is_a_problem_with_its_reason(build, reason):
    found = read_upload("student01", "work.zip", build())
    assert found.files == ()
    assert reason in found.problem


def test_a_corrupt_zip_beside_a_program_only_needs_a_look():
    found = upload({"main.cpp": CODE, "old.zip": "junk"})
    assert paths(found) == ["main.cpp"]
    assert "old.zip could not be read" in found.attention[0]


def test_a_large_video_does_not_cost_the_program():
    found = upload({"main.cpp": CODE, "demo.mp4": bytes(limits.MAX_BYTES + 1)})
    assert paths(found) == ["main.cpp"]
    assert "demo.mp4" in found.attention[0]


@pytest.mark.parametrize("name", ["../../a.cpp", "C:\\Users\\s\\a.cpp", "/a.cpp"])
def test_an_upload_keeps_only_its_base_name(name):
    assert paths(read_upload("s", name, b"x")) == ["a.cpp"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 10**4), st.integers(0, 255)), max_size=4))
def test_any_damage_to_a_zip_is_a_value(flips):
    data = bytearray(zipped({"a/main.cpp": CODE, "b.zip": zipped({"c.h": "int c;"})}))
    for at, byte in flips:
        data[at % len(data)] = byte
    found = read_upload("s", "a.zip", bytes(data))
    assert bool(found.files) != bool(found.problem)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(["..", ".", "/", "\\", "a", "C:", ".zip", " "]), min_size=1))
def test_no_member_name_gives_a_path_outside(pieces):
    found = upload({"".join(pieces): zipped({"a.cpp": CODE}), "b.cpp": CODE})
    assert not any({"", ".", ".."} & set(file.path.split("/")) for file in found.files)
