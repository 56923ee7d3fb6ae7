"""The machine's failures are never the student's, and leave nothing behind."""

import os
import shutil
import signal
from types import SimpleNamespace

import pytest

from grader.errors import InternalError
from grader.model import Limits
from grader.sandbox import Command
from tests.sandbox.accounts import Box, Driver, children_of, eventually, processes_with


@pytest.fixture
def lingering(main_box):
    """A grader of this test's own, in the middle of a run of two processes."""
    account = main_box.account
    temporary = account.base / os.urandom(4).hex()
    temporary.mkdir()
    driver = Driver(account, account.own(temporary))
    marker = os.urandom(8).hex()
    command = main_box.command("linger-with-child", marker, limits=Limits(wall_seconds=120))
    driver.ask(main_box.name, {}, command)
    eventually(lambda: len(processes_with(marker, b"./misbehave")) == 2)
    pair = processes_with(marker, b"./misbehave")
    yield SimpleNamespace(
        driver=driver,
        grader=driver.process.pid,
        warden=children_of(driver.process.pid)[0],
        program=next(pid for pid in pair if children_of(pid)),
        temporary=temporary,
        has_ended=lambda: not processes_with(marker),
        is_tidy=lambda: not list(temporary.iterdir()),
    )
    driver.close()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_nothing_outlives_the_grader(lingering, number):
    os.killpg(lingering.grader, number)
    eventually(lingering.has_ended)
    eventually(lingering.is_tidy)


def test_a_killed_warden_is_our_fault_and_is_replaced(main_box, lingering):
    os.kill(lingering.warden, signal.SIGKILL)
    with pytest.raises(InternalError, match="died"):
        lingering.driver.answer()
    eventually(lingering.has_ended)
    assert lingering.is_tidy()
    assert main_box.run(main_box.command("exit", 0), lingering.driver).succeeded


@pytest.mark.slow
def test_killing_both_ends_the_run_and_the_next_grader_tidies_up(main_box, lingering):
    for number in (signal.SIGSTOP, signal.SIGKILL):
        os.kill(lingering.warden, number)
        os.kill(lingering.grader, number)
    eventually(lingering.has_ended)
    assert lingering.is_tidy() == (main_box.name == "bubblewrap")
    successor = Driver(main_box.account, lingering.temporary)
    main_box.run(main_box.command("exit", 0), successor)
    successor.close()
    assert lingering.is_tidy()


@pytest.mark.slow
def test_tidying_up_spares_a_run_in_progress(main_box, lingering):
    before = list(lingering.temporary.iterdir())
    other = Driver(main_box.account, lingering.temporary)
    main_box.run(main_box.command("exit", 0), other)
    other.close()
    after = list(lingering.temporary.iterdir())
    os.kill(lingering.grader, signal.SIGKILL)
    assert after == before


def test_a_kill_from_outside_is_our_fault(main_box, lingering):
    os.kill(lingering.program, signal.SIGKILL)
    if main_box.name == "none":
        # With no filter, there is no telling who sent it.
        assert lingering.driver.answer().code == signal.SIGKILL
    else:
        with pytest.raises(InternalError, match="killed from outside"):
            lingering.driver.answer()
    assert lingering.has_ended()


@pytest.mark.parametrize("missing", ["/usr/bin/vanished-compiler", "vanished-compiler", "./absent"])
def test_a_missing_program_is_our_fault(any_box, missing):
    with pytest.raises(InternalError, match=missing):
        any_box.run(Command((missing,), Limits()))


def test_a_missing_shared_file_is_our_fault(main_box):
    with pytest.raises(InternalError, match="trimmed"):
        main_box.shell(":", shared={"header": main_box.account.home / "trimmed"})


@pytest.mark.parametrize("name", ["../outside", "/absolute", "a/../../b", ""])
def test_a_name_cannot_lead_out_of_the_scratch_space(accounts, program, name):
    with pytest.raises(InternalError, match="not a path inside"):
        Box(accounts("ordinary"), program, "none").shell(":", files={name: b""})


@pytest.mark.parametrize("name", ["landlock", "none"])
@pytest.mark.parametrize("given_mb", [2, 5], ids=["little-room", "no-room"])
def test_a_full_disk_is_our_fault(accounts, program, name, given_mb):
    account = accounts("ordinary")
    assert Box(account, program, "bubblewrap").shell(":").succeeded
    small_disk = ("--size", str(4 << 20), "--tmpfs", account.temporary)
    wrapper = (shutil.which("bwrap"), "--dev-bind", "/", "/", *small_disk)
    driver, box = Driver(account, wrapper=wrapper), Box(account, program, name)

    def write(given, written):
        command = ("/bin/sh", "-c", f"head -c {written} /dev/zero > file")
        return box.run(Command(command, Limits(disk_mb=3), files={"given": bytes(given)}), driver)

    try:
        with pytest.raises(InternalError, match=r"is full|No space left"):
            write(given_mb << 20, 2_500_000)
        assert write(0, 1000).succeeded
    finally:
        driver.close()
