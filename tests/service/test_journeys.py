import pytest
from playwright.sync_api import expect

from tests.reports.html.browser import PHONE, chromium, fits_the_screen, watched_page
from tests.service.browsing import choose_file, click, downloaded, drop, follow, press
from tests.service.running import RIGHT_WHERE_VISIBLE, SECRET_TITLE, WRONG

EXPORT = (
    b"Student,ID,SIS User ID,SIS Login ID,Section,Doubling (5)\n    Points Possible,,,,,20.00\n"
    b'"One, Student",41,S1,student01,A,\n"Two, Student",42,S2,student02,A,\n'
)


def set_up_the_class(page, server):
    page.goto(server.url)
    page.get_by_label("Your personal link").fill(server.token("instructor", instructor=True))
    press(page, "Sign in")
    follow(page, "Roster")
    choose_file(page, "export.csv", EXPORT)
    press(page, "Import")
    links = downloaded(page, "links.csv")
    follow(page, "Assignments")
    follow(page, "Doubling")
    page.get_by_label("Due").fill("2001-01-01T12:00")
    page.get_by_label("Late penalty").fill("10")
    page.get_by_label("Time zone").fill("Chicago")
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("America/Chicago")
    expect(page.get_by_label("Due")).to_have_value("2001-01-01T12:00")
    page.get_by_label("Time zone").fill("America/Chicago")
    press(page, "Save")
    return links[0]["link"]


def submit_twice(page, link):
    page.goto(link)
    expect(page.locator("h1")).to_have_text("Doubling")
    assert "#" not in page.url
    drop(page, "main.py", WRONG)
    press(page, "Submit")
    expect(page.locator(".score")).to_contain_text("0 / 6 on the visible checks")
    assert fits_the_screen(page)
    follow(page, "submit again")
    choose_file(page, "main.py", RIGHT_WHERE_VISIBLE)
    press(page, "Submit")
    expect(page.locator(".score")).to_contain_text("6 / 6 on the visible checks")
    follow(page, "submit again")
    expect(page.locator("#history tbody tr", has_text="days late")).to_have_count(2)
    assert fits_the_screen(page)


def finish_the_grading(page):
    follow(page, "student01")
    page.get_by_label("Extension").fill("2200-01-01T12:00")
    page.get_by_label("Comment").fill("Try a larger number.")
    press(page, "Save")
    expect(page.locator("#grade")).to_contain_text("6 / 10")
    follow(page, "Doubling")
    page.get_by_label("Release hidden results").check()
    press(page, "Save")
    assert fits_the_screen(page)
    follow(page, "Class report")
    expect(page.locator("#not-submitted")).to_contain_text("student02")
    page.click("tbody a")
    expect(page.locator("#work .line")).to_have_text(RIGHT_WHERE_VISIBLE.decode())
    page.goto(page.url.partition("/report")[0] + "/class")
    press(page, "Regrade every attempt")
    expect(page.locator("h2")).to_have_text("No score changed")
    press(page, "Apply this regrade")
    follow(page, "Students")
    choose_file(page, "export.csv", EXPORT)
    press(page, "Fill it")
    return downloaded(page, "gradebook.csv")


@pytest.mark.slow
def test_from_roster_to_gradebook_on_a_phone(server):
    with (
        chromium() as browser,
        watched_page(browser, server.url, viewport=PHONE) as instructor,
        watched_page(browser, server.url, viewport=PHONE) as student,
    ):
        submit_twice(student, set_up_the_class(instructor, server))
        gradebook = finish_the_grading(instructor)
        assert [row["Doubling (5)"] for row in gradebook] == ["20.00", "12.00"]
        student.reload()
        expect(student.locator("#grade")).to_contain_text("6 / 10")
        expect(student.locator("main")).to_contain_text("Try a larger number.")
        student.locator("#history a").first.click()
        expect(student.locator(".problem")).to_contain_text(SECRET_TITLE)
        press(student, "Sign out")
        student.goto(f"{server.url}/assignments/double")
        expect(student.locator("h1")).to_have_text("Sign in")
