from dataclasses import replace

import pytest
from playwright.sync_api import expect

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
