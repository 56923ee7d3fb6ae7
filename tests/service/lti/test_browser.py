"""From the LMS's page to a grade in its gradebook, in a real browser."""

import json
import shutil
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from tests.service.lti.listener import Answer, Listener
from tests.service.lti.peer import USERS, Peer
from tests.service.lti.school import Lesson, eventually
from tests.service.lti.standin import StandIn
from tests.service.running import RIGHT

pytestmark = pytest.mark.slow

PROGRAM = {"name": "main.py", "mimeType": "text/plain", "buffer": RIGHT}
NO_THIRD_PARTY_COOKIES = {"cookie_controls_mode": 1, "block_third_party_cookies": True}
# Not even a partitioned cookie, or storage.
NOTHING_IN_FRAMES = NO_THIRD_PARTY_COOKIES | {
    "content_settings": {
        "exceptions": {"cookies": {"http://127.0.0.1:*,http://localhost:*": {"setting": 2}}}
    }
}


@pytest.fixture(scope="module")
def browser(shared_browser):
    return shared_browser


@contextmanager
def profile(browser, folder, preferences):
    (folder / "Default").mkdir(parents=True)
    (folder / "Default" / "Preferences").write_text(json.dumps({"profile": preferences}))
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    context = browser.browser_type.launch_persistent_context(folder, executable_path=program)
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error))
    yield context
    context.close()
    assert faults == []


def framed(page, address):
    page.goto(address)
    return page.frame_locator("iframe[name=tool]")


def hand_in(place):
    place.locator("input[type=file]").first.set_input_files(PROGRAM)
    place.get_by_role("button", name="Submit").click()
    expect(place.get_by_text("Small numbers are doubled").first).to_be_attached()


def test_the_whole_way_with_a_platform_that_is_not_ours(browser, school, tmp_path):
    with Peer(school.url) as peer, profile(browser, tmp_path, NO_THIRD_PARTY_COOKIES) as context:
        owner, page = context.new_page(), context.new_page()
        owner.goto(f"{school.url}/login#{school.token}")
        owner.get_by_role("button", name="Sign out").wait_for()
        owner.goto(f"{school.url}/lti")
        form = owner.locator("#by-hand")
        form.get_by_text("Enter what the LMS gives back").click()
        for label, value in {
            "Issuer": peer.url,
            "Client id": "peer-client",
            "Sign-in": f"{peer.url}/auth",
            "Access token address": f"{peer.url}/token",
            "Public key set address": f"{peer.url}/keys",
            "Deployment ids": "peer-deployment",
        }.items():
            form.get_by_label(label).fill(value)
        form.get_by_role("button", name="Save").click()
        expect(owner.locator("#platforms")).to_contain_text("peer-client")

        expect(framed(page, peer.page("teacher", "picker")).locator("h1")).to_contain_text(
            "not connected"
        )
        owner.reload()
        course = owner.locator("#courses .entry").first
        course.get_by_label("Its students belong in").select_option("new")
        course.get_by_role("button", name="Connect", exact=True).dblclick()
        expect(course).to_contain_text("Class ")
        picker = framed(page, peer.page("teacher", "picker"))
        picker.get_by_role("button", name="Choose Open doubling").click()
        expect(picker.get_by_text("Added Open doubling")).to_be_visible()

        hand_in(framed(page, peer.page("student05", "link")))
        ordinary_cookie = "document.cookie = 'a=1; SameSite=None; Secure'; document.cookie"
        assert "a=1" not in page.frame("tool").evaluate(ordinary_cookie)
        (score,) = eventually(lambda: peer.scores)
        assert (score["userId"], score["scoreGiven"]) == ("id-student05", 10)
        assert (score["scoreMaximum"], score["gradingProgress"]) == (10, "FullyGraded")
        tool = framed(page, peer.page("teacher", "link"))
        tool.get_by_role("link", name="LMS", exact=True).click()
        expect(tool.locator("#roster")).to_contain_text(f"{len(USERS) - 1} students")
        expect(tool.locator("#columns")).to_contain_text("1 sent")
        # The frame's sign-ins have left the tab's alone.
        owner.reload()
        expect(owner.locator("h1")).to_have_text("LMS set-up")


def test_a_frame_with_no_cookies_uses_canvas_storage_and_then_a_new_tab(
    browser, school, canvas, tmp_path
):
    lesson = Lesson(school, canvas)
    with profile(browser, tmp_path, NOTHING_IN_FRAMES) as context:
        page = context.new_page()
        picker = framed(page, canvas.framing(canvas.start(lesson.course, lesson.teacher)))
        picker.get_by_role("button", name="Choose Doubling").dblclick()
        expect(picker.get_by_text("Added Doubling")).to_be_visible()
        assert len(lesson.course.links) == 2
        start = canvas.start(lesson.course, lesson.students[0], lesson.link)
        tool = framed(page, canvas.framing(start))
        for _ in range(2):
            with context.expect_page() as opened:
                tool.get_by_role("button", name="Open in a new tab").click()
            expect(opened.value.locator("h1")).to_have_text("Open doubling")
        opened.value.reload()
        hand_in(opened.value)
        lesson.shows("student01", 10)


def test_a_frame_with_nowhere_to_keep_anything_starts_again_in_a_new_tab(
    browser, school, moodle, tmp_path
):
    lesson = Lesson(school, moodle)
    with profile(browser, tmp_path, NOTHING_IN_FRAMES) as context:
        start = moodle.start(lesson.course, lesson.students[0], lesson.link)
        tool = framed(context.new_page(), moodle.framing(start))
        with context.expect_page() as opened:
            tool.get_by_role("link", name="Open in a new tab", exact=True).click()
        hand_in(opened.value)
        lesson.shows("student01", 10)


def test_a_frame_with_storage_but_no_cookies_can_pick_in_moodle(browser, school, moodle, tmp_path):
    """Chromium has no such setting, so its cookies are hidden and cleared instead."""
    lesson = Lesson(school, moodle)
    with profile(browser, tmp_path, {"cookie_controls_mode": 0}) as context:
        context.add_init_script("Object.defineProperty(document, 'cookie', {get: () => ''})")
        context.route("**/auth?*", lambda route: (context.clear_cookies(), route.continue_()))
        start = moodle.start(lesson.course, lesson.teacher)
        picker = framed(context.new_page(), moodle.framing(start))
        picker.get_by_role("button", name="Choose Doubling").click()
        expect(picker.get_by_text("Added Doubling")).to_be_visible()
        assert context.cookies() == []


def test_registration_in_a_frame_and_no_frame_elsewhere(browser, school):
    page = browser.new_page()
    page.goto(f"{school.url}/login#{school.token}")
    page.get_by_role("button", name="Sign out").wait_for()
    page.goto(f"{school.url}/lti")
    outside = Answer(f'<iframe name="tool" src="{school.url}/login"></iframe>')
    with StandIn("canvas") as lms, Listener(lambda _: outside) as other:
        page.get_by_label("The address where you open the LMS").fill(f"{lms.url}/courses/1")
        page.get_by_role("button", name="Make a registration address").click()
        address = page.get_by_label("Registration address").input_value()
        page.goto(lms.framing(str(httpx.URL(address, params=lms.registration_query()))))
        expect(page).to_have_title("closed")
        expect(framed(page, lms.framing(f"{school.url}/login")).locator("h1")).to_be_visible()
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.goto(other.url)
    page.close()
