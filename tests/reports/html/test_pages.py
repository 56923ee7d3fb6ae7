import shutil
import subprocess
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from grader.adjust.people import Person
from grader.model import Adjustment, DiffLine, Location
from grader.reports.html import class_report, feedback_page
from grader.scoring import for_student
from tests.reports.html.browser import PHONE, chromium, fits_the_screen, watched_page
from tests.reports.html.samples import FAILED, PASSED, SOURCE, result, small_class

HOSTILE = "</script></pre><!--<script>\"'><img src=x onerror=alert(1)>&amp;"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def show(browser, tmp_path):
    path = tmp_path / "page.html"
    with watched_page(browser, path.as_uri()) as page:

        def show(chunks):
            path.write_text("".join(chunks), encoding="utf-8")
            page.goto(path.as_uri())
            return page

        yield show


def report(results, **lists):
    return class_report("Game", results, lambda _: {"game.cpp": SOURCE}, **lists)


def names(page):
    return page.locator("tbody tr:visible a").all_inner_texts()


def test_the_overview_says_what_to_reteach_and_whom_to_look_at(show):
    page = show(report(small_class(), not_submitted=["student05"], unmatched=["student06"]))
    assert "2 students: The total is kept" in page.text_content("#mistakes summary")
    attention = page.inner_text("#attention")
    assert all(word in attention for word in ("Only a PDF.", "student05", "student06"))
    page.set_viewport_size(PHONE)
    assert fits_the_screen(page)


def test_the_table_sorts_searches_and_filters(show):
    page = show(report(small_class()))
    page.get_by_role("button", name="Score", exact=True).click()
    assert names(page) == ["student04", "Stüdent 03", "student02", "student01"]
    page.keyboard.press("/")
    page.keyboard.type("student 03")
    assert names(page) == ["Stüdent 03"]
    page.locator(".rate", has_text="Two 1s").click()
    assert names(page) == ["Stüdent 03", "student02"]
    page.click("#clear")
    assert len(names(page)) == 4


@pytest.mark.slow
def test_a_students_work_is_read_with_the_keyboard_alone(show):
    page = show(report(small_class()))
    page.locator("tbody a").first.press("Enter")
    expect(page.locator("#who")).to_have_text("student01")
    page.keyboard.press("j")
    expect(page.locator("#who")).to_have_text("student02")
    assert page.locator("#work mark").all_inner_texts() == ["0", "36"]
    assert page.locator("#work .comment").all_inner_texts() == ["/* two", "lines */"]
    assert page.inner_text("#work .flagged:has(+ .finding)") == "int total = 0;"
    page.get_by_text("game.cpp, line 5").press("Enter")
    expect(page.locator("#work .flagged")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    page.locator("tbody a").nth(1).click()
    expect(page.locator("dialog")).to_be_visible()


@pytest.mark.slow
def test_a_link_opens_the_same_student_at_the_mistake_after_a_regrade(show):
    page = show(report(small_class()))
    page.click("#mistakes summary")
    expect(page.locator(".excerpt .flagged")).to_have_text("int total = 0;")
    page.get_by_text("at this mistake").dblclick()
    link = page.url
    page = show(report([result("student00", PASSED), *small_class()]))
    page.goto(link)
    page.reload()
    expect(page.locator("#who")).to_have_text("student02")
    assert FAILED.title in page.inner_text(".problem.chosen")
    show(report(small_class()[:1])).goto(link)
    page.reload()
    expect(page.locator("#gone")).to_have_text("student02 is not in this report.")


@pytest.mark.slow
def test_the_search_the_order_and_the_place_in_the_list_are_kept(show):
    page = show(report([result(f"student{n:02}", PASSED, score=n) for n in range(99)]))
    page.fill("#search", "student")
    page.get_by_role("button", name="Score", exact=True).dblclick()
    page.click("nav a[href='#students']")
    page.reload()
    assert (page.input_value("#search"), names(page)[0]) == ("student", "student98")
    page.get_by_role("link", name="student20").click()
    page.click("#next")
    page.click("#close")
    expect(page.get_by_role("link", name="student19")).to_be_focused()
    expect(page.get_by_role("link", name="student19")).to_be_in_viewport()
    assert names(page)[0] == "student98"


def test_students_go_by_the_gradebooks_names_and_are_found_however_one_is_typed(show):
    people = {
        "student01": Person("student01", "O'One, Stüdent", ("login.one",)),
        "student02": Person("student02", "Second Two"),
    }
    page = show(report(small_class(), people=people))
    for typed in ("O’One", "oone", "Student O'One", "login.one"):
        page.fill("#search", typed)
        assert names(page) == ["O'One, Stüdent"]
    page.fill("#search", "Two, Second")
    assert names(page) == ["Second Two"]


@pytest.mark.slow
def test_next_goes_from_one_flagged_student_to_the_next(show):
    results = small_class()
    results[1] = replace(results[1], attention=("No row.",))
    page = show(report(results, unmatched=["student02: no row"]))
    assert page.text_content("#attention h2 small") == "2 students"
    page.locator("#attention li a").first.click()
    page.click("#next")
    assert (page.inner_text("#who"), page.inner_text("#position")) == (
        "student04",
        "2 of 2 flagged",
    )


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_printing_a_student_gives_all_their_source_and_nobody_elses_name(show, tmp_path):
    results = small_class()
    results[1] = replace(results[1], attention=("student01 fits the same row.",))
    source = "".join(f"int line{n};\n" for n in range(200))
    page = show(class_report("Game", results, lambda _: {"game.cpp": source}))
    page.locator("tbody a").nth(1).click()
    page.pdf(path=tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    assert all(text.count(f"line{n};") == 1 for n in range(200))
    assert "student02" in text
    assert not any(other in text for other in ("student01", "Stüdent", "student04"))


def test_the_theme_follows_the_system_until_it_is_switched(show):
    page = show(report([]))
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.click("#theme")
    assert page.evaluate(background) == light


def test_markup_stays_text_everywhere(show):
    fields = dict.fromkeys(("id", "title", "message", "mistake_title", "hint", "case"), HOSTILE)
    check = replace(
        FAILED, diff=(DiffLine("+", 1, HOSTILE),), locations=(Location(HOSTILE, 1),), **fields
    )
    hostile = result(
        HOSTILE + "\u202e\udc80",
        check,
        files=(HOSTILE,),
        notes=(HOSTILE + ".",),
        attention=(HOSTILE,),
        adjustments=(Adjustment("comment", 0, HOSTILE),),
    )
    sources = {HOSTILE: HOSTILE}
    lists = {"not_submitted": [HOSTILE], "unmatched": [HOSTILE]}
    page = show(class_report(HOSTILE, [hostile], lambda _: sources, **lists))
    assert names(page) == [HOSTILE + "\\u202e\\udc80"]
    page.click("tbody a")
    assert page.inner_text(".line") == HOSTILE
    assert page.locator("img").count() == 0
    page = show(feedback_page(HOSTILE, hostile, sources))
    page.reload()
    assert page.inner_text("h1") == page.inner_text(".line") == HOSTILE
    assert page.locator("img").count() == 0


def test_python_is_highlighted_as_python(show):
    own = result("student01", PASSED, files=("a.py",))
    page = show(feedback_page("Game", own, {"a.py": 'def f():\n    """# if"""\n    4 // 2  # x\n'}))
    assert page.locator(".keyword, .comment").all_inner_texts() == ["def", "# x"]


@pytest.mark.slow
def test_feedback_reads_without_scripts_and_never_shows_a_false_full_score(browser):
    own = for_student(result("student01", PASSED, replace(FAILED, hidden=True)))
    html = feedback_page("Game", own, {"game.cpp": SOURCE})
    assert FAILED.title not in html
    with watched_page(browser, "about:", java_script_enabled=False, viewport=PHONE) as page:
        page.set_content(html)
        text = page.inner_text("main")
    assert "on the visible checks" in text
    assert "another 40 of the 100 points" in text
    assert "int total = 0;" in text
