"""Double clicks, reloads, second tabs and other everyday slips, in a browser."""

import re
from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from tests.service.browsing import button, choose_file, click, drop, drop_from_disk, follow, press
from tests.service.running import ENDLESS, RIGHT, WRONG, Server, configure, result, submit

pytestmark = pytest.mark.slow

ASSIGNMENT = "/assignments/double"
CLASS = f"{ASSIGNMENT}/class"
PAST = {"due": "2001-01-01 12:00", "timezone": "Asia/Tokyo"}


@pytest.fixture
def instructor(server):
    client = server.client("instructor", True)
    configure(client)
    return client


def alert(page):
    return page.get_by_role("alert")


def links_on(page):
    return page.locator("main code").all_inner_texts()


def works(server, link):
    headers = {"Authorization": f"Bearer {link.partition('#')[2]}"}
    return server.client().get("/api/v1/assignments", headers=headers).status_code == 200


def attempts(server, name):
    return server.client(name).get(f"/api/v1{ASSIGNMENT}/submissions").json()


def settings(instructor):
    return instructor.get(f"/api/v1{ASSIGNMENT}/settings").json()


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def test_a_double_click_or_a_second_tab_makes_one_attempt(server, browse, instructor):
    page = browse("twice", ASSIGNMENT)
    tab = second_tab(page)
    for each in (page, tab):
        choose_file(each, "main.py", RIGHT)
        button(each, "Submit").dblclick()
        each.wait_for_url("**/submissions/*")
    assert len(attempts(server, "twice")) == 1


def test_links_survive_a_double_click_and_a_reload_and_can_be_made_again(
    server, browse, instructor
):
    page = browse("instructor", "/roster")
    choose_file(page, "roster.csv", b"Login\nlinked01\nlinked02\n")
    with page.expect_navigation():
        button(page, "Import").dblclick()
    links = links_on(page)
    page.reload()
    assert (links_on(page), len(links)) == (links, 2)
    follow(page, "← Roster")
    press(page, "New link for linked01")
    (new,) = links_on(page)
    page.reload()
    assert links_on(page) == [new]
    assert [works(server, link) for link in (*links, new)] == [False, True, True]

    later = browse("instructor", "/roster/links")
    assert links_on(later) == []
    follow(later, "← Roster")
    click(later, "Make new links")
    with later.expect_navigation():
        later.get_by_role("dialog").get_by_role("button", name="Make new links").click()
    later.reload()
    assert len(links_on(later)) >= 2
    assert all(works(server, link) for link in links_on(later))
    assert not works(server, new)


def test_revoking_asks_first_and_the_student_is_told_of_the_refused_upload(
    server, browse, instructor
):
    student, page = browse("revoked", ASSIGNMENT), browse("instructor", "/roster")
    click(page, "Revoke revoked")
    click(page, "Cancel")
    student.reload()
    choose_file(student, "main.py", RIGHT)
    click(page, "Revoke revoked")
    press(page, "Revoke")
    click(student, "Submit")
    expect(alert(student)).to_contain_text("Your upload was not accepted")
    assert attempts(server, "revoked") == []


def test_a_form_left_open_changes_only_what_was_changed_in_it(browse, instructor):
    configure(instructor, released=True, **PAST)
    page = browse("instructor", CLASS)
    stale, rival = second_tab(page), second_tab(page)
    page.get_by_label("Release hidden results").uncheck()
    page.get_by_label("Late penalty").fill("10")
    press(page, "Save")
    stale.get_by_label("Attempt that counts").select_option("best")
    press(stale, "Save")
    rival.get_by_label("Late penalty").fill("50")
    click(rival, "Save")
    expect(alert(rival)).to_contain_text("“Late penalty” was changed to “10”")
    now = settings(instructor)
    assert (now["released"], now["counts"]) == (False, "best")
    assert float(now["adjustments"]["late"]["percent_per_day"]) == 10


def test_an_override_survives_a_form_left_open_and_a_later_due_date(server, browse, instructor):
    server.token("moved")
    configure(instructor, **PAST)
    page = browse("instructor", f"{CLASS}?q=moved")
    follow(page, "moved")
    stale = second_tab(page)
    page.get_by_label("Final score").fill("7")
    press(page, "Save")
    stale.get_by_label("Extension").fill("2002-01-01T12:00")
    press(stale, "Save")
    expect(stale.locator("#grade")).to_contain_text("7 / 10")
    instructor.delete("/api/v1/roster", params={"name": "moved"})
    page.goto(CLASS)
    page.get_by_label("Due").fill("2003-01-01T12:00")
    press(page, "Save")
    assert settings(instructor)["adjustments"]["due"].startswith("2003")


def test_errors_use_the_pages_own_words_and_keep_what_was_typed(browse, instructor):
    page = browse("instructor", CLASS)
    page.get_by_label("Largest penalty").fill("30")
    click(page, "Save")
    expect(alert(page)).to_contain_text("late work would lose nothing")
    page.get_by_label("Late penalty").fill("10")
    page.get_by_label("Grace").fill("999999999")
    click(page, "Save")
    expect(alert(page)).to_contain_text("Grace")
    assert "_" not in alert(page).inner_text()
    for path, status, words in (
        ("/absent", 404, "no page at this address"),
        ("/roster/first", 404, "no page at this address"),
        (f"{ASSIGNMENT}/settings", 405, "not a page to open"),
    ):
        assert page.goto(path).status == status
        expect(alert(page)).to_contain_text(words)
        expect(button(page, "Sign out")).to_be_visible()


def test_drops_add_up_and_a_folder_is_taken_whole(server, browse, instructor, tmp_path):
    (tmp_path / "lab/.git").mkdir(parents=True)
    (tmp_path / "lab/.git/HEAD").write_text("ref")
    (tmp_path / "lab/main.py").write_text("from twice import twice\nprint(twice(int(input())))\n")
    (tmp_path / "lab/twice.py").write_text("def twice(n):\n    return 2 * n\n")
    page = browse("dropper", ASSIGNMENT)
    drop(page, "twice.h", b"int twice(int n);")
    expect(page.get_by_role("status")).to_contain_text("only a header")
    drop(page, "notes.txt", b"Hello")
    drop_from_disk(page, tmp_path / "lab")
    names = ["lab/main.py", "lab/twice.py", "notes.txt", "twice.h"]
    expect(page.locator("#chosen .grow")).to_have_text(names)
    click(page, "Remove twice.h")
    press(page, "Submit")
    expect(page.locator(".score")).to_contain_text("6 / 6")


def test_a_pdf_leaves_the_grade_standing_and_the_whole_run_is_shown(server, browse, instructor):
    configure(instructor, released=True)
    student = server.client("printer")
    ids = submit(student, WRONG), submit(student, b"%PDF-1.4", "work.pdf")
    page = browse("printer", f"/submissions/{ids[1]}")
    expect(page.locator("main")).to_contain_text("the earlier work still counts")
    assert not re.search(r"No grade|0 ?/ ?\d", page.locator("main").inner_text())
    follow(page, "Back to the assignment")
    assert "No grade" not in page.locator("main").inner_text()
    page.goto(f"/submissions/{ids[0]}")
    assert "grader replay" not in page.content()
    page.get_by_role("link", name="Show the whole run").first.click()
    expect(page.locator("#run .actual")).to_contain_text("2")


def test_the_page_warns_as_the_due_date_passes_and_keeps_to_one_zone(server, browse, instructor):
    student = server.client("tardy")
    id = submit(student, RIGHT)
    configure(instructor, timezone="Asia/Tokyo")
    page = browse("tardy", f"/submissions/{id}")
    expect(page.locator(".lead")).to_contain_text("JST")
    soon = f"{datetime.now(timezone.utc) + timedelta(hours=1):%Y-%m-%d %H:%M}Z"
    configure(instructor, due=soon, timezone="Asia/Tokyo")
    page.clock.install()
    page.goto(ASSIGNMENT)
    assert "UTC" not in page.locator("body").inner_text()
    expect(page.locator("#overdue")).to_be_hidden()
    page.clock.fast_forward("01:05:00")
    expect(page.locator("#overdue")).to_be_visible()
    expect(page.locator("#overdue")).to_contain_text("in place of your earlier attempts")


def test_a_refused_link_signs_the_last_student_out_and_a_good_one_leads_back(server, browse):
    student = server.client("returner")
    path = f"/submissions/{submit(student, RIGHT)}"
    page = browse("earlier", "/login#grader_mistyped")
    expect(alert(page)).to_contain_text(
        "earlier was signed in on this browser, and has been signed"
    )
    page.goto(path)
    expect(page.locator("h1")).to_have_text("Sign in")
    tab = page.context.new_page()
    tab.goto(f"/login#{student.token}")
    tab.wait_for_url(f"**{path}")
    page.get_by_label("Your personal link").fill(student.token)
    press(page, "Sign in")
    assert page.url.endswith(path)


@pytest.mark.parametrize("elsewhere", ["//other.test", "https://other.test", "/\\other.test"])
def test_signing_in_never_leads_to_another_site(server, elsewhere):
    form = {"token": server.token("returner"), "next": elsewhere}
    assert server.client().post("/login", data=form).headers["Location"] == "/"


def test_lists_are_searched_and_sorted(server, browse, instructor):
    for name in ("sorted10", "sorted9", "Sörted2"):
        server.token(name)
    for path in ("/roster", CLASS):
        page = browse("instructor", path)
        page.get_by_label("Search").fill("sorted")
        names = page.locator("#list td:first-child a")
        expect(names).to_have_text(["Sörted2", "sorted9", "sorted10"])
        page.locator("th a").first.click()
        expect(names).to_have_text(["sorted10", "sorted9", "Sörted2"])


def test_the_waiting_page_outlasts_a_restart(server, browse, instructor):
    page = browse("patient", ASSIGNMENT)
    choose_file(page, "main.py", ENDLESS + b"# restarted\n")
    press(page, "Submit")
    server.kill()
    expect(page.get_by_role("status")).to_contain_text("The server is not answering")
    server.start()
    expect(page.locator(".score")).to_contain_text("0 / 6")


def test_a_spec_is_reloaded_and_a_regrade_is_read_before_it_counts(tmp_path, shared_browser):
    with Server(tmp_path, "--jobs", 1) as server, shared_browser.new_context() as context:
        student, instructor = server.client("student01"), server.client("instructor", True)
        result(student, submit(student, WRONG))
        configure(instructor, students={"student01": {"score": 8}})
        server.spec.write_text(server.spec.read_text().replace("points: 4", "points: 14"))
        context.request.post(f"{server.url}/login", form={"token": instructor.token})
        page = context.new_page()
        page.goto(f"{server.url}{ASSIGNMENT}/spec")
        expect(page.locator(".notice")).to_contain_text("The spec on disk has changed")
        press(page, "Reload from disk")
        expect(page.locator("h2").first).to_contain_text("Version 2 is in use")
        button(page, "Regrade every attempt").dblclick()
        expect(page.locator(".notice")).to_have_text("The total goes from 10 to 20 points.")
        expect(page.locator("tbody tr")).to_contain_text(re.compile("8 / 10 80%.*16 / 20 80%"))
        assert ",8,10," in instructor.get(f"{ASSIGNMENT}/grades.csv").text
        press(page, "Apply this regrade")
        assert ",16,20," in instructor.get(f"{ASSIGNMENT}/grades.csv").text
