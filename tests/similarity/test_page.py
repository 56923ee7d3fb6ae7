import pytest
from playwright.sync_api import expect

from grader import similarity
from tests.reports.html.browser import PHONE, chromium, fits_the_screen, watched_page
from tests.similarity.programs import DISGUISED, ORIGINAL, UNRELATED, work

pytestmark = pytest.mark.slow
MARKUP = "</script><img src=x onerror=alert(1)>"
ODD_NAME = f"two & #{MARKUP}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, tmp_path):
    works = [
        work("one", f"// {MARKUP}\n{ORIGINAL}", name="Stüdent O'Ne"),
        work(ODD_NAME, f"// {MARKUP}\n{DISGUISED}", "<b>.c"),
        work("three", UNRELATED),
    ]
    path = tmp_path / "similar.html"
    path.write_text(similarity.page(similarity.compare(works)), "utf-8")
    with watched_page(browser, path.as_uri(), viewport=PHONE) as watched:
        watched.goto(path.as_uri())
        yield watched


def test_a_pair_opens_with_matching_blocks_in_one_colour_and_text_stays_text(page):
    assert fits_the_screen(page)
    page.locator("tbody a").first.click()
    left, right = page.locator(".code").all()
    swap = left.locator(".line", has_text="int kept"), right.locator(".line", has_text="t = a[k];")
    colours = [line.evaluate("line => getComputedStyle(line).backgroundColor") for line in swap]
    other = left.locator(".line", has_text="return best")
    assert colours[0] == colours[1] != other.evaluate("e => getComputedStyle(e).backgroundColor")
    swap[0].click()
    expect(swap[1]).to_have_class("line chosen")
    expect(left).to_contain_text(MARKUP)
    expect(page.locator("#evidence")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert "three" not in page.locator("body").inner_text()
    assert fits_the_screen(page)


def test_a_reload_keeps_the_search_and_the_open_pair(page):
    page.fill("#search", "one student img")
    expect(page.locator("tbody tr:visible")).to_have_count(1)
    page.locator("tbody a:visible").click()
    page.reload()
    expect(page.locator("#pair h1")).to_contain_text(ODD_NAME)
    page.keyboard.press("Escape")
    expect(page.locator("#search")).to_have_value("one student img")
    expect(page.locator("tbody a:visible")).to_be_focused()
