"""How quickly the marking page and the lists answer for a large class, while it is being marked.

    python benchmarks/service_pages.py [--students 1000] [--attempts 10000] [--rounds 60]

The assignment is Skunk, with one manual check added. A few example programs are graded, and each
attempt is one of them with its result. Half the class is marked, and each round marks one more.
"""

import argparse
import os
import random
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import httpx
from large_class import example_programs
from service_load import start
from tabulate import tabulate

from grader import batch
from grader.adjust import Mark
from grader.intake import read_upload
from grader.model import SourceFile
from grader.service import jobs
from grader.service.classroom import Classroom, UploadLimits
from grader.service.database import Database
from grader.service.dispatcher import Workers
from grader.spec import bundled_folder, load_assignment

P95_TARGET_MS = 300
PROGRAMS = 8
DAY = 24 * 3600
MANUAL = """
  - id: design
    title: The code is clear
    kind: manual
    points: 10
    items: [{id: long, points: -2}, {id: names, points: -1}]
"""
LISTS = {
    "Class list": "/assignments/skunk/class",
    "Class list, searched and sorted": "/assignments/skunk/class?q=student0&sort=-grade",
    "Marking list, with groups": "/assignments/skunk/marking/design",
    "Requests": "/assignments/skunk/requests",
    "Roster": "/roster",
    "Log": "/log?q=student",
}


def write_spec(folder: Path) -> str:
    for part in ("specs", "reference", "fixtures"):
        shutil.copytree(bundled_folder() / part, folder / part)
    spec = folder / "specs/skunk.yaml"
    spec.write_text(spec.read_text().replace("\nchecks:\n", f"\nchecks:{MANUAL}"))
    return str(spec)


def fill_class(room: Classroom, students: int, attempts: int) -> None:
    assignment, dice, now = room.assignments["skunk"], random.Random(1), time.time()
    texts = dice.sample(example_programs("skunk"), PROGRAMS)
    uploads = (read_upload("", "main.cpp", text.encode()) for text in texts)
    graded = [jobs.grade(batch.Job(assignment.bundle, upload)) for upload in uploads]
    with room.database.writing():
        people = [
            room.people.add(f"student{n:04}", sections=[f"Section {n % 20}"], by="instructor")
            for n in range(students)
        ]
        for number in range(attempts):
            person, which = people[number % students], dice.randrange(PROGRAMS)
            file = SourceFile("main.cpp", f"{texts[which]}\n// {number}\n".encode())
            received = now - 10 * DAY * (1 - number / attempts)
            attempt = room.submissions.get(room.submissions.add("skunk", person.id, file, received))
            result = replace(graded[which].result, student=person.name)
            room.submissions.finish(attempt, result, graded[which].shapes)
            if number >= attempts - students // 2:
                room.marks.put(attempt, "design", Mark(("long",)), 10, "instructor")
                if number % 10 == 0:
                    room.appeals.ask(attempt, "design", person.id, "Please look at main again.")
    due = time.strftime("%Y-%m-%d %H:%M", time.gmtime(now - DAY / 2))
    rules = {"due": due, "timezone": "UTC", "late": {"percent_per_day": 10}}
    room.change_settings(assignment, lambda old: old.with_adjustments(**rules), by="instructor")


def time_pages(client: httpx.Client, rounds: int) -> dict[str, list[float]]:
    times = defaultdict(list)

    def timed(name: str, method: str, path: str, **options: object) -> httpx.Response:
        began = time.perf_counter()
        answer = client.request(method, path, **options)
        times[name].append(1000 * (time.perf_counter() - began))
        if answer.is_error:
            sys.exit(f"{path} was answered with {answer.status_code}.")
        return answer

    for _ in range(rounds):
        path = timed("Next unmarked", "GET", f"{LISTS['Marking list, with groups']}/next")
        desk = path.headers["Location"]
        csrf = re.search(r'data-csrf="(\w+)"', timed("Marking page", "GET", desk).text)[1]
        timed("Saving a mark", "POST", desk, data={"csrf": csrf, "tick": "names"})
        for name, address in LISTS.items():
            timed(name, "GET", address)
    return times


def measure(folder: Path, students: int, attempts: int, rounds: int) -> bool:
    spec = write_spec(folder)
    with closing(Database(folder)) as database:
        idle = Workers(batch.LocalPool, 1)
        room = Classroom({"skunk": load_assignment(spec)}, database, idle, UploadLimits())
        fill_class(room, students, attempts)
        token = room.accounts.issue("instructor", "instructor")
    load_before = os.getloadavg()[0]
    server, port = start(folder, spec, 0)
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False
        ) as client:
            client.post("/login", data={"token": token})
            times = time_pages(client, rounds)
    finally:
        server.terminate()
        server.wait()
    p95 = {
        name: statistics.quantiles(ms, n=20, method="inclusive")[-1] for name, ms in times.items()
    }
    rows = [(name, statistics.median(ms), p95[name], max(ms)) for name, ms in times.items()]
    print(f"{students:,} students, {attempts:,} attempts, {rounds} rounds, in milliseconds")
    print(
        tabulate(rows, ("", "Median", f"p95 (target {P95_TARGET_MS})", "Slowest"), floatfmt=".0f")
    )
    print(f"Cores, and load before the run: {os.cpu_count()}, {load_before:.1f}")
    return max(p95.values()) < P95_TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--attempts", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=60)
    options = parser.parse_args()
    if not 2 <= options.rounds < options.students // 2:
        parser.error("--rounds must be at least 2, and under half of --students.")
    with tempfile.TemporaryDirectory() as folder:
        met = measure(Path(folder), options.students, options.attempts, options.rounds)
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
