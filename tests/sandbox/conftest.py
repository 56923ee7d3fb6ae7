import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sandbox.accounts import NOBODY, Account, Box

CONTAINING = {
    "bubblewrap": ("bubblewrap", {}),
    "landlock": ("landlock", {}),
    "first-landlock": ("landlock", {"landlock_abi": 1}),
}
WEAKER = {
    "bubblewrap-without-listener": ("bubblewrap", {"listener": False}),
    "user": ("user", {"landlock_abi": 0}),
    "user-without-seccomp": ("user", {"landlock_abi": 0, "seccomp": False, "listener": False}),
    "none": ("none", {}),
}
LESS_LIKELY = {
    ("root", "none"),
    ("root", "landlock"),
    ("root", "user-without-seccomp"),
    ("root", "first-landlock"),
    ("ordinary", "first-landlock"),
    ("root", "bubblewrap-without-listener"),
    ("ordinary", "bubblewrap-without-listener"),
}


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("gcc"):
        pytest.skip("needs Linux and gcc")
    built = tmp_path_factory.mktemp("misbehave") / "misbehave"
    source = Path(__file__).with_name("misbehave.c")
    subprocess.run(["gcc", "-pthread", source, "-o", built], check=True)
    return built.read_bytes()


@pytest.fixture(scope="session")
def accounts():
    made = {}

    def account(kind):
        if kind == "root" and os.geteuid():
            pytest.skip("needs root")
        if kind not in made:
            made[kind] = Account(0 if kind == "root" else os.geteuid() or NOBODY)
        return made[kind]

    yield account
    for each in made.values():
        each.close()


def _boxes(variants):
    """A fixture that gives each of these back ends, as each account that can use it."""
    choices = [
        pytest.param(
            (kind, variant),
            id=f"{kind}-{variant}",
            marks=[pytest.mark.slow] if (kind, variant) in LESS_LIKELY else [],
        )
        for kind in ("root", "ordinary")
        for variant, (name, _) in variants.items()
        if kind == "root" or name != "user"
    ]

    @pytest.fixture(params=choices)
    def box(request, accounts, program):
        kind, variant = request.param
        box = Box(accounts(kind), program, *variants[variant])
        assert box.shell(":").succeeded
        return box

    return box


contained = _boxes(CONTAINING)
any_box = _boxes(CONTAINING | WEAKER)
main_box = _boxes({name: (name, {}) for name in ("bubblewrap", "landlock", "user", "none")})
user_box = _boxes({"user": WEAKER["user"]})
