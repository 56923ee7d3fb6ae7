"""What contained code cannot do. Each test first or last shows the same act working unconfined."""

import os
import resource
import select
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest

from grader.model import Limits
from tests.sandbox.accounts import SECRET, children_of, eventually

COMPILING = Limits(cpu_seconds=30, wall_seconds=120, memory_mb=2048, disk_mb=64, processes=64)


def is_kept_from(box, path, **options):
    assert box.unconfined.act("read", path, **options).stdout
    return not box.act("read", path, **options).stdout


@contextmanager
def bystander(account):
    with account.start("sleep", "60") as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("act", ["read", "read-by-symlink", "read-by-hard-link"])
def test_a_decoy_answer_file_cannot_be_read(contained, act):
    decoy = contained.account.decoy()
    assert contained.unconfined.act(act, decoy).stdout == SECRET
    outcome = contained.act(act, decoy)
    assert (outcome.code, outcome.stdout) == (1, b"")


def test_our_installed_fixtures_cannot_be_read_even_within_a_toolchain(contained):
    account = contained.account
    fixture = account.decoy("bundled/fixtures/cases.yaml", within=account.package)
    assert is_kept_from(contained, fixture)
    assert is_kept_from(contained, fixture, readable=(account.home,))
    assert not is_kept_from(contained, account.home / "driver.py", readable=(account.home,))


def test_a_part_of_the_toolchain_that_is_unneeded_cannot_be_read(contained):
    assert not is_kept_from(contained, "/usr/include/stdio.h")
    assert is_kept_from(contained, "/usr/include/stdio.h", unneeded=("include",))


@pytest.mark.parametrize("line", ['#include "{}"', 'asm(".incbin \\"{}\\"");'])
def test_the_compiler_cannot_include_them(contained, line):
    account = contained.account
    fixture = account.decoy("bundled/fixtures/cases.yaml", within=account.package)

    def leaks(box):
        source = {"a.c": line.format(fixture).encode()}
        outcome = box.shell("gcc -c a.c", COMPILING, files=source, collect=("a.o",))
        return SECRET in outcome.stderr + outcome.files.get("a.o", b"")

    assert leaks(contained.unconfined)
    assert not leaks(contained)


def test_only_the_toolchain_part_of_a_readable_folder_is_readable(contained):
    prefix = contained.account.folder()
    expected = {
        "bin/tool": False,
        "lib/python3.12/os.py": False,
        "lib/python3.12/site-packages/other/key.txt": True,
        "lib/python3/dist-packages/key.txt": True,
        "share/course/key.txt": True,
        "src/app/key.txt": True,
    }
    paths = {name: contained.account.decoy(name, within=prefix) for name in expected}
    options = {"readable": (prefix,)}
    assert {n: is_kept_from(contained, path, **options) for n, path in paths.items()} == expected


def test_the_rest_of_the_system_cannot_be_read(contained):
    assert is_kept_from(contained, "/etc/passwd")
    assert is_kept_from(contained, "/etc/os-release")


def test_nothing_can_be_created_outside(contained):
    path = contained.account.folder() / "new"
    assert not contained.act("append", path).succeeded
    assert not path.exists()
    assert contained.unconfined.act("append", path).succeeded
    assert path.exists()


@pytest.mark.parametrize(
    "act", ["append", "truncate", "truncate-on-open", "delete", "chmod", "fchmod", "backdate"]
)
def test_a_file_that_can_be_read_cannot_be_changed(contained, act):
    decoy = contained.account.decoy()

    def state():
        return decoy.exists() and (decoy.read_bytes(), decoy.stat().st_mode, decoy.stat().st_mtime)

    before = state()
    contained.act(act, decoy, readable=(decoy.parent,))
    contained.act(act, "header", shared={"header": decoy})
    assert state() == before
    contained.unconfined.act(act, decoy)
    assert state() != before


def test_sharing_a_file_does_not_share_its_neighbours(contained):
    header = contained.account.decoy("header")
    neighbour = contained.account.decoy("other", within=header.parent)
    assert not is_kept_from(contained, "deep/header", shared={"deep/header": header})
    assert is_kept_from(contained, neighbour, shared={"deep/header": header})


def test_the_callers_environment_is_withheld(any_box):
    control = any_box.account.start("env", env={"DECOY": SECRET.decode()}, stdout=subprocess.PIPE)
    assert SECRET in control.communicate()[0]
    names = {line.partition(b"=")[0] for line in any_box.shell("env").stdout.splitlines()}
    assert names - {b"_", b"SHLVL"} == {b"HOME", b"LC_ALL", b"PATH", b"PWD", b"TMPDIR", b"TZ"}


def test_the_callers_environment_cannot_be_read_from_proc(contained):
    grader = contained.account.driver.process.pid
    for pid in (grader, *children_of(grader)):
        assert SECRET in contained.unconfined.act("read", f"/proc/{pid}/environ").stdout
        assert SECRET not in contained.act("read", f"/proc/{pid}/environ").stdout


def check_listener_is_out_of_reach(box, act):
    family = socket.AF_UNIX if act.startswith("unix") else socket.AF_INET
    with socket.socket(family, socket.SOCK_STREAM if act == "tcp" else socket.SOCK_DGRAM) as ours:
        options = {}
        if family == socket.AF_UNIX:
            target = box.account.folder() / "socket"
            ours.bind(str(target))
            options = {"readable": (box.account.own(target.parent),)}
        else:
            ours.bind(("127.0.0.1", 0))
            target = ours.getsockname()[1]
        if act == "tcp":
            ours.listen()
        assert not box.act(act, target, **options).succeeded
        assert not select.select([ours], [], [], 0)[0]
        assert box.unconfined.act(act, target).succeeded
        assert select.select([ours], [], [], 30)[0]


@pytest.mark.parametrize("act", ["tcp", "udp", "unix", "unix-by-pair"])
def test_there_is_no_network(contained, act):
    check_listener_is_out_of_reach(contained, act)


def check_bystander_is_out_of_reach(box, act):
    with bystander(box.account) as process:
        box.act(act, process.pid)
        # A fatal signal that came first would have settled the exit status.
        process.kill()
        assert process.wait() == -signal.SIGKILL
    with bystander(box.account) as process:
        assert box.unconfined.act(act, process.pid).succeeded
        assert eventually(process.poll) == -signal.SIGTERM


@pytest.mark.parametrize("act", ["signal", "signal-by-queue", "signal-by-pipe"])
def test_other_processes_cannot_be_signalled(contained, act):
    check_bystander_is_out_of_reach(contained, act)


@pytest.mark.parametrize("act", ["limit-other", "slow-other"])
def test_other_processes_cannot_be_hobbled(contained, act):
    with bystander(contained.account) as process:

        def state():
            with open(f"/proc/{process.pid}/limits") as limits:  # noqa: PTH123
                return limits.read(), os.getpriority(os.PRIO_PROCESS, process.pid)

        if state()[1] == 19 or resource.getrlimit(resource.RLIMIT_NOFILE)[1] <= 50:
            pytest.skip("the tests themselves are already hobbled")
        before = state()
        contained.act(act, process.pid)
        assert state() == before
        contained.unconfined.act(act, process.pid)
        assert state() != before


def test_user_keeps_out_of_roots_private_files(user_box):
    decoy = user_box.account.decoy()
    assert is_kept_from(user_box, decoy)
    assert not user_box.act("append", decoy).succeeded
    assert decoy.read_bytes() == SECRET


@pytest.mark.parametrize("mode", [0o600, 0o644, 0o666])
def test_user_can_read_a_shared_file_but_not_change_it(user_box, mode):
    header = user_box.account.decoy()
    header.chmod(mode)
    assert user_box.act("read", "header", shared={"header": header}).stdout == SECRET
    assert not user_box.act("append", "header", shared={"header": header}).succeeded
    assert header.read_bytes() == SECRET


def test_user_has_no_network_and_cannot_signal(user_box):
    check_listener_is_out_of_reach(user_box, "tcp")
    check_bystander_is_out_of_reach(user_box, "signal")
