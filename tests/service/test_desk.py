"""Marking, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.reports.html.browser import PHONE, fits_the_screen
from tests.service.browsing import click, follow, press
from tests.service.running import MARKED_SPEC, RIGHT, Server, configure, result, submit


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("desk"), "--jobs", 1, spec=MARKED_SPEC) as running:
        yield running


def hand_in(server, section, *programs):
    """Each test has a section, and so a pile, of its own."""
    ids = []
    for number, program in enumerate(programs, 1):
        student = server.client(f"{section}{number}", sections=[section])
        ids.append(submit(student, program))
        result(student, ids[-1])
    return ids


def marker(browse, section, name="helper"):
    path = "/assignments/double/marking/design/next"
    return browse(f"{section}-{name}", path, role="assistant", sections=[section])


def scores(server, ids):
    instructor = server.client("instructor", True)
    checks = [result(instructor, id)["checks"][-1] for id in ids]
    return [None if check["status"] == "unmarked" else check["score"] for check in checks]


def saved(page):
    expect(page.locator("#status")).to_have_text("✓ Saved")


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


@pytest.mark.slow
def test_a_pile_is_marked_from_the_keyboard_and_a_student_asks_again(server, browse):
    ids = hand_in(server, "keys", b"n = int(input())\nprint(n * 2)\n", RIGHT, RIGHT + b"pass\n")
    page = marker(browse, "keys")
    expect(page.locator(".line .number")).to_have_text("2")
    page.locator(".line").nth(1).click()
    page.keyboard.type("Name <this>.")
    keys(page, "Escape", "1", "2", "1", "c", "O", "K", "Escape", "n")
    expect(page.locator("h1")).to_have_text("keys2")
    keys(page, "a", "X", "Tab", "4", "Enter")
    expect(page.locator("#points")).to_have_text("1 / 5")
    keys(page, "n")
    expect(page.locator("h1")).to_have_text("keys3")
    keys(page, "0", "n")
    expect(page.get_by_role("status")).to_have_text("All of this check is marked.")
    assert scores(server, ids) == [4, 1, 5]
    follow(page, "keys2")
    click(page, "Edit X")
    page.get_by_label("Points", exact=True).fill("-3")
    click(page, "Change")
    expect(page.locator("#points")).to_have_text("2 / 5")

    student = browse("keys1", f"/submissions/{ids[0]}")
    expect(student.locator("main")).to_contain_text("Still to be marked")
    assert "this&gt;" not in student.content()
    configure(server.client("instructor", True), released=True)
    student.reload()
    expect(student.locator(".line:nth-of-type(2) + .remark")).to_contain_text("Name <this>.")
    expect(student.locator(".problem")).to_contain_text("Poor names (-1)\nOK")
    student.get_by_text("Ask for one check").click()
    student.get_by_label("Check").select_option("design")
    student.get_by_label("What was missed").fill("n is a number.")
    press(student, "Send the request")
    page.goto("/assignments/double/requests")
    follow(page, "keys1")
    page.set_viewport_size(PHONE)
    assert fits_the_screen(page)
    page.get_by_label("Poor names").first.uncheck()
    page.get_by_label("Your answer").fill("So it is.")
    press(page, "Answer and close")
    student.reload()
    expect(student.locator("#requests")).to_contain_text("Answer: So it is.")
    expect(student.locator(".score")).to_contain_text("15 / 15")


@pytest.mark.slow
def test_the_same_code_is_marked_together_but_for_those_left_out(server, browse):
    programs = [
        b"%s = int(input())\nprint(%s*2)\n" % (name, name) for name in (b"a", b"b", b"c", b"d")
    ]
    ids = hand_in(server, "group", *programs)
    marks = f"/api/v1/submissions/{ids[3]}/marks/design"
    server.client("instructor", True).put(marks, json={"items": ["long"]})
    page = marker(browse, "group")
    keys(page, "g")
    page.get_by_label("Include group3").uncheck()
    keys(page, "2")
    saved(page)
    assert scores(server, ids) == [4, 4, None, 3]
    instructor = server.client("instructor", True)
    theirs = f"/api/v1/submissions/{ids[1]}/marks"
    revision = instructor.get(theirs).json()["design"]["revision"]
    instructor.put(f"{theirs}/design", json={"revision": revision})
    keys(page, "1")
    expect(page.get_by_label("Include group2")).not_to_be_checked()
    assert scores(server, ids)[1] == 5


@pytest.mark.slow
def test_the_second_of_two_markers_is_told_and_loses_no_words(server, browse):
    ids = hand_in(server, "two", RIGHT)
    first, second = marker(browse, "two"), marker(browse, "two", "other")
    expect(second.get_by_role("status")).to_contain_text("another marker has open")
    follow(second, "two1")
    expect(second.locator("#flag")).to_contain_text("two-helper has this open too")
    second.route("**/state", lambda route: route.abort())
    keys(first, "1")
    saved(first)
    second.get_by_label("Comment for the student").fill("All good.")
    expect(second.get_by_role("alert")).to_contain_text("two-helper has just changed the mark")
    expect(second.get_by_role("alert")).to_contain_text("You had written: All good.")
    assert scores(server, ids) == [3]


@pytest.mark.slow
def test_a_mark_given_while_the_server_is_down_is_saved_when_it_returns(server, browse):
    ids = hand_in(server, "down", RIGHT)
    page = marker(browse, "down")
    server.kill()
    keys(page, "1")
    expect(page.locator("#status")).to_contain_text("Not saved yet")
    server.start()
    saved(page)
    assert scores(server, ids) == [3]
