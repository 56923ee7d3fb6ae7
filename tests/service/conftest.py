from contextlib import ExitStack, closing

import pytest

from grader.service.database import Database
from tests.reports.html.browser import chromium
from tests.service.course import Course
from tests.service.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = "--jobs", 1, "--max-upload-mb", 1, "--max-per-minute", 8
    with Server(tmp_path_factory.mktemp("service"), *options) as running:
        yield running


@pytest.fixture
def course(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield Course(tmp_path, database)


@pytest.fixture(scope="module")
def shared_browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browse(shared_browser, server):
    """Opens a page in a browser of its own, signed in as someone. No page may raise an error."""
    faults = []

    def open_page(name=None, path="/", **person):
        context = stack.enter_context(shared_browser.new_context(base_url=server.url))
        context.on("weberror", lambda error: faults.append(error.error))
        if name:
            context.request.post("/login", form={"token": server.token(name, **person)})
        page = context.new_page()
        page.goto(path)
        return page

    with ExitStack() as stack:
        yield open_page
    assert faults == []
