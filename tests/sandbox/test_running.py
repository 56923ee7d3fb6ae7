"""What an honest program can rely on, in every back end."""

import multiprocessing
import os
import shutil
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from grader.model import Limits
from grader.sandbox import Command, Ending, open_sandbox, wardens
from grader.sandbox.choice import kernel
from tests.sandbox.accounts import Box, Driver
from tests.sandbox.test_denials import COMPILING

HELLO = b'#include "header.h"\nint main() { puts("hello"); }'


def test_bytes_pass_through_untouched(any_box):
    data = b"\xff\xfe\x1b[2J\x1b]0;title\x07\0\r\n" * 20_000
    outcome = any_box.shell("tee /dev/stderr", stdin=data)
    assert outcome.succeeded
    assert outcome.stdout == outcome.stderr == data


def test_input_that_is_never_read_is_harmless(main_box):
    assert main_box.shell(":", stdin=bytes(1 << 20)).succeeded


def test_files_go_in_and_come_out(any_box):
    outcome = any_box.shell(
        'cat "a b/é.txt" > "a b/out"; printf "$NAME" > "$TMPDIR/name"; head -c 9 /dev/urandom',
        files={"a b/é.txt": b"contents"},
        env={"NAME": "value"},
        collect=("a b/out", "name", "absent"),
    )
    assert outcome.files == {"a b/out": b"contents", "name": b"value"}
    assert len(outcome.stdout) == 9


def test_links_and_pipes_are_not_collected(any_box):
    decoy = any_box.account.decoy()
    outcome = any_box.shell(
        f"ln -s {decoy} link && ln -s {decoy.parent} folder && mkfifo fifo && mkdir empty",
        collect=("link", f"folder/{decoy.name}", "fifo", "empty"),
    )
    assert (outcome.succeeded, outcome.files) == (True, {})


@pytest.mark.parametrize("status", [3, 127, 137, 139, 255])
def test_an_exit_status_is_not_taken_for_a_signal(main_box, status):
    outcome = main_box.act("exit", status)
    assert (outcome.ending, outcome.code) == (Ending.EXITED, status)


@pytest.mark.parametrize("number", [signal.SIGABRT, signal.SIGKILL, signal.SIGPIPE, signal.SIGINT])
def test_a_programs_own_signal_is_its_own_failure(any_box, number):
    outcome = any_box.act("raise", int(number))
    assert (outcome.ending, outcome.code) == (Ending.SIGNALLED, number)


def test_addresses_are_the_same_on_every_run(main_box):
    if not kernel().fixed_addresses:
        pytest.skip("this machine does not let address randomisation be turned off")
    first = main_box.act("address").stdout
    assert first.startswith(b"0x")
    assert main_box.act("address").stdout == first


def test_the_end_of_one_child_never_fails_the_start_of_the_next(main_box):
    outcome = main_box.shell("for n in 1 2 3 4 5 6 7 8 9; do : | : | : | echo $n; done")
    assert (outcome.stdout, outcome.stderr) == (b"1\n2\n3\n4\n5\n6\n7\n8\n9\n", b"")


def test_the_program_runs_at_the_graders_priority(main_box):
    assert int(main_box.shell("nice").stdout) == os.nice(0)


def test_a_program_cannot_wait_on_its_own_output(contained):
    outcome = contained.act("read", "/dev/stdout")
    assert (outcome.ending, outcome.code) == (Ending.EXITED, 1)


@pytest.mark.parametrize("name", ["bubblewrap", "landlock"])
def test_root_can_share_a_file_from_someone_elses_home(accounts, program, name):
    box, header = Box(accounts("root"), program, name), accounts("ordinary").decoy()
    assert box.act("read", "header", shared={"header": header}).stdout == header.read_bytes()
    assert not box.act("read", accounts("ordinary").decoy(), shared={"header": header}).stdout


def test_no_descriptor_is_inherited(main_box):
    script = "for n in 0 3 4 5 6 7 8 9; do if (: <&$n) 2>/dev/null; then echo $n; fi; done"
    assert main_box.shell(script).stdout == b"0\n"


@pytest.mark.parametrize(
    ("compiler", "linker"),
    [
        ("g++", "gold"),
        ("clang++", "lld"),
        pytest.param("g++", "bfd", marks=pytest.mark.slow),
        pytest.param("g++", "mold", marks=pytest.mark.slow),
    ],
)
def test_a_program_builds_and_runs(main_box, compiler, linker):
    if not all(shutil.which(tool, path=os.defpath) for tool in (compiler, f"ld.{linker}")):
        pytest.skip(f"needs {compiler} and {linker}")
    header = main_box.account.decoy()
    header.write_text("#include <cstdio>\n")
    built = main_box.shell(
        f"{compiler} -c a.cpp && {compiler} -fuse-ld={linker} a.o -o program",
        COMPILING,
        files={"a.cpp": HELLO},
        shared={"header.h": header},
        collect=("program",),
    )
    assert (built.code, built.stderr) == (0, b"")
    run = Command(("./program",), Limits(), files=built.files, executables=("program",))
    assert main_box.run(run).stdout == b"hello\n"


def test_python_has_its_standard_library(main_box):
    if not Path("/usr/bin/python3").exists():
        pytest.skip("needs the system's Python")
    script = "import random, shutil; shutil.copy2('a', 'b'); print(open('b').read())"
    command = Command(("python3", "-c", script), Limits(10, 60), files={"a": b"copied"})
    outcome = main_box.run(command)
    assert (outcome.stdout, outcome.stderr) == (b"copied\n", b"")


def test_a_toolchain_in_a_private_home_runs_through_a_link(contained):
    folder = contained.account.folder()
    (folder / "real").mkdir()
    (folder / "real/tool").write_bytes(contained.program)
    (folder / "real/tool").chmod(0o755)
    (folder / "link").symlink_to("real")
    contained.account.own(folder)
    command = Command((f"{folder}/link/tool", "exit", "7"), Limits(), readable=(folder / "link",))
    assert contained.run(command).code == 7


def echo(name, number):
    command = Command(("cat",), Limits(), stdin=b"%d" % number)
    return int(open_sandbox(name).run(command).stdout)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["threads", *multiprocessing.get_all_start_methods()])
def test_runs_in_parallel_do_not_mix(method):
    name = open_sandbox(allow_unconfined=True).name
    assert echo(name, 0) == 0
    if method == "threads":
        pool = ThreadPoolExecutor(4)
    else:
        pool = ProcessPoolExecutor(2, multiprocessing.get_context(method))
    with pool:
        assert list(pool.map(echo, [name] * 12, range(12))) == list(range(12))
    assert echo(name, 1) == 1


def test_concurrent_runs_are_different_users(user_box):
    other = Driver(user_box.account)
    command = Command(("id", "-u"), Limits())
    users = {int(user_box.run(command, driver).stdout) for driver in (other, None)}
    other.close()
    assert len(users - {0}) == 2


def test_the_plain_back_end_needs_nothing_of_linux(monkeypatch, program):
    without_linux = "from warden import linux; linux.PRESENT = False; del linux.LIBC; from warden"
    wardens.dismiss_idle()
    monkeypatch.setattr(wardens, "_START", wardens._START.replace("from warden", without_linux))
    plain, box = open_sandbox("none"), Box(None, program, "none")
    try:
        assert plain.run(box.command("exit", 3)).code == 3
        spun = plain.run(box.command("spin", 200, limits=Limits(cpu_seconds=0.1)))
        assert spun.ending is Ending.CPU_LIMIT
        stopped = plain.run(box.command("stop", limits=Limits(wall_seconds=0.1)))
        assert stopped.ending is Ending.WALL_LIMIT
    finally:
        wardens.dismiss_idle()
