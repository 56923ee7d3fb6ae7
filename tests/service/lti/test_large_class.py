"""500 students, a kill midway, and an LMS that fails one request in ten."""

import random
import re
import time

import pytest

from tests.service.lti.school import Visitor, register
from tests.service.lti.standin import FAULTS, TEACHER, StandIn
from tests.service.running import (
    RIGHT,
    RIGHT_WHERE_VISIBLE,
    WRONG,
    Server,
    configure,
    wait_until,
)

STUDENTS = 500
SCORES = {RIGHT: 10, RIGHT_WHERE_VISIBLE: 6, WRONG: 0}


@pytest.mark.slow
@pytest.mark.parametrize("flavour", ["canvas", "moodle"])
def test_every_column_ends_at_the_right_grade(tmp_path, flavour):
    chance = random.Random(17)
    with (
        Server(tmp_path, "--jobs", 2) as server,
        StandIn(flavour) as lms,
        Visitor(server.url) as owner,
        Visitor(server.url) as visitor,
    ):
        owner.post("/login", data={"token": server.token("owner", instructor=True)})
        api = server.client("owner", instructor=True)
        register(owner, lms)
        course = lms.add_course()
        teacher = course.enrol("teacher", TEACHER)
        students = [course.enrol(f"student{n:03}") for n in range(STUDENTS)]
        visitor.launch(lms, course, teacher)
        owner.press("/lti/courses/1/connect", **{"class": "0"})
        link, unopened = (visitor.pick(lms, course, teacher, "double") for _ in range(2))
        faults = random.Random(18)
        lms.fault = lambda _: faults.choice(FAULTS) if faults.random() < 0.1 else None
        right, handed_in = {}, {}

        def hand_in(student):
            program = chance.choice([p for p, s in SCORES.items() if s != right.get(student.sub)])
            visitor.cookies.clear()
            visitor.launch(lms, course, student, link)
            before = time.time()
            visitor.hand_in("double", program)
            right[student.sub], handed_in[student.sub] = SCORES[program], (before, time.time())

        for student in students:
            hand_in(student)
        assert lms.posts() == []
        configure(api, released=True)
        wait_until(lambda: len(link.column.cells) + len(unopened.column.cells) > STUDENTS, 900)
        again = chance.sample(students, STUDENTS // 10)
        server.kill()
        at_the_kill = len(link.column.cells) + len(unopened.column.cells)
        server.start()
        for student in again:
            hand_in(student)

        def all_sent():
            time.sleep(1)
            settled = link.column.scores() == unopened.column.scores() == right
            return settled and len(re.findall("500 sent", owner.get("/lti/course").text)) == 2

        wait_until(all_sent, 900)
        time.sleep(lms.late_seconds)
        assert at_the_kill < 2 * STUDENTS
        assert min(lms.faults_made[fault] for fault in FAULTS) > 0
        extra_attempts = 0
        for column in (link.column, unopened.column):
            assert column.scores() == right
            for sub, cell in column.cells.items() if lms.canvas else ():
                assert handed_in[sub][0] - 0.001 <= cell.submitted <= handed_in[sub][1]
                extra_attempts += cell.attempts > 1 + (course.users[sub] in again)
        # Only a post that lands between our looking for it and our repeating it is counted twice.
        assert extra_attempts <= lms.faults_made["arrive late"]
        print(flavour, at_the_kill, dict(lms.faults_made), extra_attempts)
