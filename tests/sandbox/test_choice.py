import os
import pickle
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from grader.errors import InputError
from grader.sandbox import choice, open_sandbox
from grader.sandbox.warden.syscalls import NUMBERS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Take things away from this machine. Its bwrap is missing, or is the given script."""
    real = choice.kernel()

    def without(bwrap=None, **lacks):
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(choice, "kernel", lambda: replace(real, **lacks))
        if bwrap:
            (tmp_path / "bwrap").write_text(f"#!/bin/sh\n{bwrap}\n")
            (tmp_path / "bwrap").chmod(0o755)

    for remembered in (choice._open, choice._best):
        monkeypatch.setattr(choice, remembered.__name__, remembered.__wrapped__)
    return without


def opened(name):
    try:
        return open_sandbox(name)
    except InputError as error:
        pytest.skip(str(error))


def test_bubblewrap_is_preferred():
    assert opened("bubblewrap") is open_sandbox("auto")


@pytest.mark.parametrize("bwrap", [None, "exit 1", "exit 0"])
def test_landlock_is_used_where_bubblewrap_is_missing_or_broken(machine, bwrap):
    opened("landlock")
    machine(bwrap)
    assert open_sandbox("auto").name == "landlock"


def test_a_named_back_end_that_fails_gives_the_cause_and_the_fix(machine):
    machine("echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1", landlock_abi=0)
    with pytest.raises(InputError, match=r"uid map: Permission denied.*user namespaces"):
        open_sandbox("bubblewrap")
    with pytest.raises(InputError, match=r"does not offer Landlock.*5\.13"):
        open_sandbox("landlock")


@pytest.mark.parametrize(
    "lacks", [{"landlock_abi": 0}, {"seccomp": False}, {"landlock_abi": 5, "listener": False}]
)
def test_with_no_protection_only_those_who_ask_go_unconfined(machine, lacks):
    machine(**lacks)
    assert open_sandbox("auto", allow_unconfined=True).name == "none"
    assert open_sandbox("none").name == "none"
    with pytest.raises(InputError, match="--sandbox none"):
        open_sandbox("auto")


def test_other_systems_are_told_that_it_needs_linux(machine, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(InputError, match=r"needs Linux.*--sandbox none"):
        open_sandbox("auto")


def test_user_needs_root(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(InputError, match="not running as root"):
        open_sandbox("user")


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match="landlock"):
        open_sandbox("landlok")


def test_a_sandbox_can_be_sent_to_a_worker():
    sandbox = open_sandbox(allow_unconfined=True)
    assert pickle.loads(pickle.dumps(sandbox)) == sandbox == open_sandbox(sandbox.name)


@pytest.mark.parametrize(
    ("column", "header"), [(0, "x86_64-linux-gnu/asm/unistd_64.h"), (1, "asm-generic/unistd.h")]
)
def test_system_call_numbers_match_the_kernels_headers(column, header):
    path = Path("/usr/include", header)
    if not path.exists():
        pytest.skip(f"needs {path}")
    defined = re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text())
    numbers = {name: int(number) for name, number in defined}
    ours = {name: pair[column] for name, pair in NUMBERS.items()}
    assert ours == {name: numbers.get(name) for name in ours}
