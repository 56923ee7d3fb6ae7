"""The real application on loopback, in this process, and people who come to it from an LMS."""

import html
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import uvicorn

from grader.service import server
from grader.service.app import create_app
from grader.service.classroom import Classroom, UploadLimits
from grader.service.database import Database
from grader.service.dispatcher import Workers
from grader.spec import load_assignment
from tests.service.lti.standin import TEACHER
from tests.service.running import SPEC, wait_until

SPECS = {
    # All of it is visible, so its grades need no release.
    "open": SPEC.replace("name: double", "name: open")
    .replace("title: Doubling", "title: Open doubling")
    .replace("    hidden: true\n", ""),
    "double": SPEC,
    "marked": SPEC.replace("name: double", "name: marked").replace(
        "title: Doubling", "title: Essay"
    )
    + "  - {id: style, title: Style, kind: manual, points: 5}\n",
}


def eventually(condition):
    return wait_until(condition, seconds=60)


def text_of(answer):
    body = re.sub(r"<(style|script)>.*?</\1>", "", answer.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def hidden_fields(answer):
    found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', answer.text)
    return {name: html.unescape(value) for name, value in found}


class Visitor(httpx.Client):
    """A browser's tab, without the scripts."""

    def __init__(self, url):
        super().__init__(base_url=url, timeout=120, trust_env=False, verify=False)

    def begin(self, lms, course, user, link=None):
        """The state of a new sign-in, and the claims that the LMS would sign for it."""
        answer = self.post("/lti/login", data=lms.login_fields(course, user, link))
        assert answer.status_code == 302, text_of(answer)
        asked = dict(httpx.URL(answer.headers["Location"]).params)
        return asked["state"], lms.claims(asked)

    def finish(self, state, token):
        fields = {"state": state, "id_token": token}
        return self.post("/lti/launch", data=fields, follow_redirects=True)

    def launch(self, lms, course, user, link=None):
        state, claims = self.begin(lms, course, user, link)
        self.landed = self.finish(state, lms.sign(claims))
        return self.landed

    def pick(self, lms, course, user, assignment):
        fields = hidden_fields(self.launch(lms, course, user)) | {"assignment": assignment}
        picked = self.post("/lti/pick", data=fields)
        address = re.search(r'action="([^"]+)"', picked.text)[1]
        assert self.post(address, data=hidden_fields(picked)).status_code == 200
        return course.links[-1]

    def press(self, path, files=None, **fields):
        csrf = hidden_fields(self.get("/", follow_redirects=True)).get("csrf", "")
        return self.post(path, data={"csrf": csrf, **fields}, files=files, follow_redirects=True)

    def hand_in(self, assignment, program):
        answer = self.press(
            f"/assignments/{assignment}/submissions", {"file": ("main.py", program)}
        )
        assert answer.status_code == 200, text_of(answer)
        return answer.url.path


def register(owner, lms, **options):
    page = owner.press("/lti/codes", site=lms.url, **options)
    address = re.search(r'value="(http[^"]+/lti/register/\w+)"', page.text)[1]
    answer = owner.get(address, params=lms.registration_query())
    assert answer.status_code == 200, text_of(answer)
    return address


class School:
    def __init__(self, folder):
        self.data = folder / "data"
        self.assignments = {}
        for name, spec in SPECS.items():
            (folder / f"{name}.yaml").write_text(spec)
            self.assignments[name] = load_assignment(folder / f"{name}.yaml")
        self.port = 0
        self._visitors = ExitStack()

    def __enter__(self):
        self._start()
        self.token = self.main.accounts.issue("owner", instructor=True)
        self.owner = self.with_token(self.token)
        return self

    def __exit__(self, *_):
        self._visitors.close()
        self._running.close()

    def restart(self):
        self._running.close()
        self._start()

    def _start(self):
        self._running = ExitStack()
        database = self._running.enter_context(closing(Database(self.data)))
        workers = Workers(lambda: ThreadPoolExecutor(1), 1)
        self.main = Classroom(self.assignments, database, workers, UploadLimits())
        self.app = create_app(self.main)
        self.tool = self.app.state.lti
        listener = self._running.enter_context(server.listen("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        running = uvicorn.Server(uvicorn.Config(self.app, log_config=None, ws="none"))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(setattr, running, "should_exit", True)
        eventually(lambda: running.started)

    def visitor(self):
        visitor = Visitor(self.url)
        self._visitors.callback(visitor.close)
        return visitor

    def with_token(self, token):
        visitor = self.visitor()
        assert visitor.post("/login", data={"token": token}).status_code == 303
        return visitor

    def launch(self, lms, course, user, link=None):
        visitor = self.visitor()
        visitor.launch(lms, course, user, link)
        return visitor

    def known(self, course):
        return next(each for each in self.tool.courses.all() if each.context == course.id)

    def sync(self, course):
        return self.tool.sync(self.known(course).class_number)

    def connect(self, lms, course, to="new", **options):
        """The course gains a teacher, who opens the grader once. Then the owner connects it."""
        teacher = course.enrol(f"teacher-{course.id}", TEACHER)
        self.launch(lms, course, teacher)
        path = f"/lti/courses/{self.known(course).id}/connect"
        assert self.owner.press(path, **{"class": to}, **options).status_code == 200
        self.settle(course)
        return teacher

    def settle(self, course):
        sync = self.sync(course)
        eventually(lambda: not (sync.roster.pending or sync.search.pending))

    def refresh(self, course):
        self.sync(course).refresh()
        self.settle(course)


class Lesson:
    """A connected course with one linked assignment."""

    def __init__(self, school, lms, assignment="open", students=2):
        self.school, self.lms, self.name = school, lms, assignment
        self.course = lms.add_course()
        names = [f"student{n:02}" for n in range(1, students + 1)]
        self.students = [self.course.enrol(name, number=name) for name in names]
        self.teacher = school.connect(lms, self.course)
        self.link = school.visitor().pick(lms, self.course, self.teacher, assignment)
        self.column = self.link.column
        self.staff = self.enter(self.teacher)
        school.settle(self.course)
        self.page = f"/lti/columns/{self.sync.columns.all()[0].id}"

    @property
    def sync(self):
        return self.school.sync(self.course)

    @property
    def classroom(self):
        return self.sync.classroom

    def enter(self, user):
        return self.school.launch(self.lms, self.course, user, self.link)

    def change(self, change):
        self.classroom.change_settings(self.classroom.assignments[self.name], change, by="a test")

    def override(self, name, score):
        self.change(lambda s: s.with_entry(name, {} if score is None else {"score": score}))

    def delivery(self, name):
        (column,) = self.sync.columns.all()
        return self.sync.outbox.of_column(column.id).get(self.classroom.people.named(name).id)

    def reaches(self, name, state, problem=""):
        def reached():
            found = self.delivery(name)
            return found and found.state == state and problem in found.problem and found

        return eventually(reached)

    def shows(self, name, score):
        """Wait until the LMS has this score, and has said so."""
        eventually(lambda: self.column.scores().get(name, "none") == score)
        self.reaches(name, "sent")
        return self.column.cells[name]

    def make_late(self, days=1):
        due = time.strftime("%Y-%m-%d %H:%M", time.gmtime(time.time() - (days - 0.5) * 86400))
        late = {"percent_per_day": 10}
        self.change(lambda s: s.with_adjustments(due=due, timezone="UTC", late=late))
