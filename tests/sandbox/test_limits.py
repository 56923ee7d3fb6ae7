"""Each limit ends a run and says so. The control is the same program under a roomier limit."""

import os
import signal
import subprocess
from dataclasses import replace

import pytest

from grader.model import Limits
from grader.sandbox import Ending
from tests.sandbox.accounts import Box, eventually, processes_with

ROOMY = Limits(30, 120, memory_mb=1024, output_kb=8192, disk_mb=128, processes=400)
OVER_THE_LIMIT = {
    "cpu": ("spin", 150, {"cpu_seconds": 0.05}, Ending.CPU_LIMIT),
    "cpu-of-children": ("spin-in-children", 3, {"cpu_seconds": 0.08}, Ending.CPU_LIMIT),
    "sleep": ("sleep", 400, {"wall_seconds": 0.05}, Ending.WALL_LIMIT),
    "forks": ("fork-storm", 5, {"processes": 8}, Ending.PROCESS_LIMIT),
    "threads": ("thread-storm", 320, {"processes": 1}, Ending.PROCESS_LIMIT),
    "memory-of-children": ("allocate-in-children", 12, {"memory_mb": 20}, Ending.MEMORY_LIMIT),
    "stdout": ("flood-stdout", 4096, {"output_kb": 64}, Ending.OUTPUT_LIMIT),
    "stderr": ("flood-stderr", 4096, {"output_kb": 64}, Ending.OUTPUT_LIMIT),
    "one-file": ("one-file", 4, {"disk_mb": 1}, Ending.DISK_LIMIT),
    "large-files": ("large-files", 8, {"disk_mb": 1}, Ending.DISK_LIMIT),
    "nameless-files": ("nameless-files", 8, {"disk_mb": 1}, Ending.DISK_LIMIT),
    "small-files": ("small-files", 600, {"disk_mb": 1}, Ending.DISK_LIMIT),
}


@pytest.mark.parametrize("case", OVER_THE_LIMIT)
def test_going_over_a_limit_ends_the_run(any_box, case):
    act, amount, tight, ending = OVER_THE_LIMIT[case]
    if case == "threads" and any_box.name == "user" and "seccomp" in any_box.lacks:
        # There the kernel refuses the thread, which may be before the warden looks.
        assert not any_box.act(act, amount, limits=replace(ROOMY, **tight)).succeeded
    else:
        assert any_box.act(act, amount, limits=replace(ROOMY, **tight)).ending is ending
    assert not list(any_box.account.temporary.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("case", OVER_THE_LIMIT)
def test_the_same_programs_succeed_with_room(accounts, program, case):
    act, amount, *_ = OVER_THE_LIMIT[case]
    assert Box(accounts("ordinary"), program, "none").act(act, amount, limits=ROOMY).succeeded


def test_a_program_that_stops_itself_meets_the_wall_limit(any_box):
    assert any_box.act("stop", limits=Limits(wall_seconds=0.1)).ending is Ending.WALL_LIMIT


def test_sleeping_costs_no_cpu(main_box):
    assert main_box.act("sleep", 200, limits=Limits(cpu_seconds=0.1)).succeeded


def test_cpu_time_is_reported(main_box):
    assert 0.1 <= main_box.act("spin", 110).cpu_seconds < 0.5


def test_memory_is_refused_past_the_limit(main_box):
    assert main_box.act("allocate", 24, limits=Limits(memory_mb=64)).succeeded
    assert main_box.act("allocate", 80, limits=Limits(memory_mb=64)).code == 1


def test_the_stack_is_8_mb(main_box):
    assert main_box.act("recurse", 7000).succeeded
    outcome = main_box.act("recurse", 9000)
    assert (outcome.ending, outcome.code) == (Ending.SIGNALLED, signal.SIGSEGV)


def test_output_is_kept_up_to_exactly_the_limit(main_box):
    limits = Limits(output_kb=100)
    assert main_box.act("flood-stdout", 100, limits=limits).succeeded
    outcome = main_box.act("flood-stdout", 101, limits=limits)
    assert (outcome.ending, outcome.stdout) == (Ending.OUTPUT_LIMIT, bytes(100 << 10))


def test_only_live_processes_count(any_box):
    assert any_box.act("fork-in-turn", 60, limits=Limits(processes=2)).succeeded


def test_the_first_process_too_many_ends_the_run(contained):
    for script in ("(:); :", "/bin/true; :"):
        assert contained.shell(script, Limits(processes=2)).succeeded
        assert contained.shell(script, Limits(processes=1)).ending is Ending.PROCESS_LIMIT


def test_a_storm_that_avoids_the_c_library_is_ended_too(contained):
    outcome = contained.act("raw-fork-storm", 5, limits=Limits(processes=8))
    assert outcome.ending is Ending.PROCESS_LIMIT
    assert contained.act("raw-fork-storm", 2, limits=Limits(processes=8)).succeeded


def test_given_files_do_not_count_against_the_disk_cap(main_box):
    header = main_box.account.decoy()
    header.write_bytes(bytes(3 << 20))
    outcome = main_box.shell(
        "cat given header | wc -c",
        Limits(disk_mb=1),
        files={"given": bytes(3 << 20)},
        shared={"header": header},
    )
    assert (outcome.ending, int(outcome.stdout)) == (Ending.EXITED, 6 << 20)


def test_deep_and_locked_folders_are_removed(main_box):
    main_box.act("deep-folders", 1100)
    main_box.act("deep-folders", 1)
    assert not list(main_box.account.temporary.iterdir())


def test_a_detached_child_neither_holds_up_the_run_nor_survives_it(any_box):
    marker = os.urandom(8).hex()
    assert any_box.act("detach", marker, limits=Limits(wall_seconds=30)).succeeded
    assert not processes_with(marker)


def test_a_detached_child_survives_with_no_sandbox(program, tmp_path):
    path = tmp_path / "misbehave"
    path.write_bytes(program)
    path.chmod(0o755)
    marker = os.urandom(8).hex()
    subprocess.run([path, "detach", marker], check=True)
    eventually(lambda: len(processes_with(marker)) == 1)
    os.kill(*processes_with(marker), signal.SIGKILL)
