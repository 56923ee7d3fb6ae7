"""The tool's parts in one place, and the rules for connecting an LMS course to a class."""

import threading
import time
from collections import deque
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends, Request

from grader.errors import InputError
from grader.service.classes import Classes
from grader.service.lti.addresses import origin
from grader.service.lti.courses import Course, Courses, Status
from grader.service.lti.errors import Refusal
from grader.service.lti.identity import Identity
from grader.service.lti.keys import OwnKeys, PlatformKeys
from grader.service.lti.lms import Lms
from grader.service.lti.members import ACTOR
from grader.service.lti.messages import Launch
from grader.service.lti.platforms import Platform, Platforms
from grader.service.lti.sync import Sync
from grader.service.lti.tickets import Tickets
from grader.service.lti.verify import TELL, quoted

_REFUSALS_REMEMBERED = 20
# The set-up page lists such a course anyway, and its students would crowd out other refusals.
_NOT_CONNECTED = "This course is not connected to the grader yet"


@dataclass(frozen=True)
class Refused:
    at: float
    title: str
    reason: str


class Tool:
    def __init__(self, classes: Classes) -> None:
        database = classes.main.database
        self.classes = classes
        self.keys = OwnKeys(database)
        self.platform_keys = PlatformKeys()
        self.platforms = Platforms(database)
        self.tickets = Tickets(database)
        self.courses = Courses(database)
        # A frame that may not show a refusal shows nothing, so the set-up page lists them.
        self.refusals: deque[Refused] = deque(maxlen=_REFUSALS_REMEMBERED)
        self._syncs: dict[int, Sync] = {}
        self._lock = threading.RLock()

    def start(self) -> None:
        for course in self.courses.all():
            self._start_sync(course)

    def stop(self) -> None:
        for sync in [*self._syncs.values()]:
            sync.stop()

    def sync(self, class_number: int | None) -> Sync | None:
        return None if class_number is None else self._syncs.get(class_number)

    def framers(self) -> frozenset[str]:
        return frozenset().union(*(platform.origins for platform in self.platforms.all()))

    def note_refusal(self, refusal: Refusal) -> None:
        if refusal.title != _NOT_CONNECTED:
            self.refusals.appendleft(Refused(time.time(), refusal.title, str(refusal)))

    def save_platform(self, platform: Platform, *, by: str) -> Platform:
        with self._lock:
            saved = self.platforms.save(platform)
            self.classes.main.log.record(by, f"Saved the registration of {saved.name}.")
            for sync in self._syncs.values():
                if sync.course.platform == saved.id:
                    sync.lms = Lms(saved, self.keys)
                    sync.refresh()
            return saved

    def remove_platform(self, platform: Platform, *, by: str) -> None:
        with self._lock:
            for course in self.courses.all():
                if course.platform == platform.id:
                    self.disconnect(course, by=by)
            self.platforms.remove(platform.id)
            self.classes.main.log.record(by, f"Removed the registration of {platform.name}.")

    def check_deployment(self, platform: Platform, deployment: str) -> None:
        with self._lock:
            platform = self.platforms.get(platform.id) or platform
            if deployment and not platform.deployments:
                self.save_platform(replace(platform, deployments=(deployment,)), by=ACTOR)
            elif deployment not in platform.deployments:
                raise Refusal(
                    "The grader is not set up for this part of the LMS",
                    f"The deployment id {quoted(deployment)} is not among those registered for "
                    f"{platform.name}. {TELL} It can be added on the grader's LMS set-up page.",
                )

    def admit(self, platform: Platform, launch: Launch, who: Identity, own_address: str) -> Sync:
        """The launch's course, if this person may enter it."""
        teacher = who.role == "instructor"
        with self._lock:
            opened_by = (who.full_name or who.name) if teacher else ""
            course = self.courses.note(platform, launch, opened_by)
            if course.status in ("waiting", "copied"):
                if platform.admits_all or (teacher and self._teaches_here(platform, who)):
                    course = self.connect(course, course.class_number, by=ACTOR)
                elif course.status == "waiting" and self._is_copy(platform, launch):
                    course = self.connect(course, None, by=ACTOR, status="copied")
            sync = self.sync(course.class_number)
            if sync and sync.course != course:
                old, sync.course, sync.classroom.title = sync.course, course, course.title
                if (old.roster_url, old.columns_url) != (course.roster_url, course.columns_url):
                    sync.refresh()
        if sync and (course.status == "connected" or who.role == "student"):
            return sync
        reason = "Your instructor has one more step to take. Please tell them, and try again later."
        if who.role != "student":
            reason = (
                f"Whoever runs the grader must connect {quoted(course.title)} once, at "
                f"{own_address}/lti, where it is listed. Then reload the LMS's page."
            )
        raise Refusal(_NOT_CONNECTED, reason)

    def connect(
        self,
        course: Course,
        number: int | None,
        *,
        by: str,
        by_email: bool = False,
        status: Status = "connected",
    ) -> Course:
        """To the class with that number, or else to a new one. A copy keeps the class it has."""
        with self._lock:
            course = self.courses.get(course.id) or course
            if course.class_number is not None:
                number, by_email = course.class_number, course.join_by_email
            elif number is None:
                number = max(self.classes.all()) + 1
            elif number in self._syncs or number not in self.classes.all():
                raise InputError("That class is connected to another course. Reload the page.")
            classroom = self.classes.get(number)
            if course.status != status:
                classroom.log.record(by, f"Connected to the LMS course {course.title}.")
            course = self.courses.change(
                course, class_number=number, status=status, join_by_email=by_email
            )
            self._start_sync(course)
            return course

    def disconnect(self, course: Course, *, by: str) -> None:
        """The class keeps its people and their work, and those signed in by the LMS are out."""
        with self._lock:
            if sync := self.sync(course.class_number):
                sync.stop()
                self._syncs = {n: each for n, each in self._syncs.items() if each is not sync}
                sync.classroom.title = ""
                sync.classroom.database.write("DELETE FROM sessions WHERE token IS NULL")
                sync.classroom.log.record(by, f"Disconnected from the LMS course {course.title}.")
            self.courses.change(course, class_number=None, status="disconnected")

    def _start_sync(self, course: Course) -> None:
        platform, number = self.platforms.get(course.platform), course.class_number
        if number is None or not platform:
            return
        if number not in self._syncs:
            sync = Sync(course, self.classes.get(number), Lms(platform, self.keys))
            self._syncs = {**self._syncs, number: sync}
            sync.classroom.title = course.title
            sync.start()
        self._syncs[number].course = course

    def _approved(self, platform: Platform) -> list[Sync]:
        here = (sync for sync in self._syncs.values() if sync.course.platform == platform.id)
        return [sync for sync in here if sync.course.status == "connected"]

    def _teaches_here(self, platform: Platform, who: Identity) -> bool:
        """Then the hidden checks are no secret from them."""
        return any(
            (link := sync.members.of_subject(who.subject))
            and link.active
            and sync.classroom.member(link.person).role == "instructor"
            for sync in self._approved(platform)
        )

    def _is_copy(self, platform: Platform, launch: Launch) -> bool:
        earlier = {id.strip() for id in launch.custom.get("copied_from", "").split(",")}
        return any(sync.course.context in earlier for sync in self._approved(platform))


async def _tool(request: Request) -> Tool:
    tool: Tool = request.app.state.lti
    return tool


async def _own_address(request: Request) -> str:
    return origin(str(request.base_url))


TheTool = Annotated[Tool, Depends(_tool)]
OwnAddress = Annotated[str, Depends(_own_address)]
