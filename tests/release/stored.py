"""The files that release 0.1.0 wrote, and the means to open them as a user would.

Nothing under `examples/` may be edited or written again: it stands for what users have on disk.
The tokens there open only the sample database.
"""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

STORED = Path(__file__).with_name("examples")
SPECS = STORED / "course" / "specs"


def read(name):
    return json.loads((STORED / name).read_text())


def lost(old, new, place=""):
    """Where `new` lacks or changes something that `old` holds. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from lost(value, new[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{place}/{index}")
    elif old != new:
        yield f"{place} was {old!r}, and is {new!r}"


def scores(result):
    """A result without its wording, which may improve when the work is graded again."""
    checks = {c["id"]: [c["status"], c["score"], c["max_score"]] for c in result["checks"]}
    adjustments = [[row["kind"], row["points"]] for row in result["adjustments"]]
    totals = {key: result[key] for key in ("score", "raw_score", "max_score", "complete")}
    return {**totals, "checks": checks, "adjustments": adjustments}


def wait_for(condition):
    deadline = time.monotonic() + 240
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return outcome


@contextmanager
def serving(data, log):
    """Give a client of `grader serve`, run on the stored course."""
    specs = sorted(SPECS.glob("*.yaml"))
    options = "--data", data, "--port", "0", "--jobs", "1"
    with log.open("w") as output:
        command = [sys.executable, "-m", "grader", "serve", *specs, *options]
        server = subprocess.Popen(command, stdout=output, stderr=output)

    def address():
        assert server.poll() is None, log.read_text()
        return re.search(r"(http://127.0.0.1:\d+)\s", log.read_text())

    try:
        with httpx.Client(base_url=wait_for(address)[1], timeout=120, trust_env=False) as client:
            yield client
    finally:
        server.terminate()
        server.wait(60)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}
