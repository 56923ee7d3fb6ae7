"""A deadline on loopback: a class submits within a minute, and the server is killed midway.

    python benchmarks/service_load.py [--students 500] [--seconds 55] [--assignment skunk]

Each submission is a different text, and the cache starts empty. Students send on a fixed
schedule, however slow the server is, and try again each second while it is down.
"""

import argparse
import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from large_class import example_programs
from tabulate import tabulate

from grader.model import SourceFile
from grader.service.accounts import Accounts
from grader.service.client import Client, Unreachable
from grader.service.database import FILE_NAME, Database

P95_TARGET_MS = 250
PATIENCE_SECONDS = 3600
# Counts every write of a result, so that grading something twice cannot hide behind an update.
AUDIT = """
CREATE TABLE writes (submission INTEGER);
CREATE TRIGGER first_write AFTER INSERT ON results
    BEGIN INSERT INTO writes VALUES (new.submission); END;
CREATE TRIGGER later_write AFTER UPDATE ON results
    BEGIN INSERT INTO writes VALUES (new.submission); END;
"""


def start(folder: Path, assignment: str, port: int) -> tuple[subprocess.Popen[bytes], int]:
    command = ["serve", assignment, "--data", str(folder), "--port", str(port)]
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "grader", *command],
            env={**os.environ, "GRADER_CACHE": str(folder / "cache")},
            stderr=log,
        )
    while not (found := re.search(r"127.0.0.1:(\d+)\n", (folder / "log").read_text())):
        if server.poll() is not None:
            sys.exit((folder / "log").read_text())
        time.sleep(0.02)
    return server, int(found[1])


def hand_in(client: Client, assignment: str, source: str, at: float) -> tuple[str, float, int]:
    """The receipt, the seconds that the accepted try took, and the tries that went unanswered."""
    time.sleep(max(0, at - time.monotonic()))
    for unanswered in range(120):
        began = time.monotonic()
        try:
            id = client.submit(assignment, SourceFile("main.cpp", source.encode()))
        except Unreachable:
            time.sleep(1)
        else:
            return id, time.monotonic() - began, unanswered
    raise TimeoutError("the server did not come back")


def query(folder: Path, sql: str) -> list[tuple]:
    with closing(sqlite3.connect(folder / FILE_NAME, timeout=30)) as database:
        return database.execute(sql).fetchall()


def measure(folder: Path, assignment: str, students: int, seconds: float) -> bool:
    programs = example_programs(assignment)
    with closing(Database(folder)) as database:
        with database.writing():
            names = (f"student{n:04}" for n in range(students))
            tokens = {name: Accounts(database).issue(name) for name in names}
        with database.reading() as connection:
            connection.executescript(AUDIT)
    load_before = os.getloadavg()[0]
    server, port = start(folder, assignment, 0)
    began = time.monotonic() + 2
    try:
        with ThreadPoolExecutor(students) as pool:
            sending = [
                pool.submit(
                    hand_in,
                    Client(f"http://127.0.0.1:{port}", token),
                    assignment,
                    f"{programs[n % len(programs)]}\n// {name}\n",
                    began + seconds * n / students,
                )
                for n, (name, token) in enumerate(tokens.items())
            ]
            time.sleep(max(0, began + seconds / 2 - time.monotonic()))
            server.kill()
            server.wait()
            ((unfinished,),) = query(folder, "SELECT count(*) FROM queue")
            server, _ = start(folder, assignment, port)
            ids, delays, unanswered = zip(*(each.result() for each in sending), strict=True)
        accepted_after = time.monotonic() - began
        while query(folder, "SELECT 1 FROM queue") and time.monotonic() < began + PATIENCE_SECONDS:
            time.sleep(0.5)
        graded_after = time.monotonic() - began
    finally:
        server.terminate()
        server.wait()
    rows = query(
        folder,
        "SELECT id, json, (SELECT count(*) FROM writes WHERE submission = number)"
        " FROM submissions JOIN results ON submission = number",
    )
    once = {id for id, result, writes in rows if writes == 1 and json.loads(result)["complete"]}
    percentiles = [1000 * cut for cut in statistics.quantiles(delays, n=100)]
    figures = [
        ("Accepted", f"{len(ids)} in {accepted_after:.0f} s"),
        ("Graded exactly once", len(once.intersection(ids))),
        ("Unfinished at the kill", unfinished),
        ("Had to send again while it was down", sum(map(bool, unanswered))),
        ("Time to accept: median", f"{percentiles[49]:.0f} ms"),
        ("Time to accept: p95", f"{percentiles[94]:.0f} ms (target {P95_TARGET_MS})"),
        ("Time to accept: slowest", f"{1000 * max(delays):.0f} ms"),
        ("All graded after", f"{graded_after:.0f} s"),
        ("Cores, and load before the run", f"{os.cpu_count()}, {load_before:.1f}"),
    ]
    print(tabulate(figures, disable_numparse=True))
    return once.issuperset(ids) and percentiles[94] < P95_TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=55)
    parser.add_argument("--assignment", default="skunk")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        met = measure(Path(folder), options.assignment, options.students, options.seconds)
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
