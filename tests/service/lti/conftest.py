import logging

import pytest

from tests.service.lti.school import School, register
from tests.service.lti.standin import StandIn


@pytest.fixture(scope="package")
def school(tmp_path_factory):
    """Tests share it, and each makes courses of its own."""
    with School(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture
def new_school(tmp_path):
    with School(tmp_path) as running:
        yield running


def _registered(school, flavour):
    with StandIn(flavour) as lms:
        register(school.owner, lms)
        yield lms
        for platform in school.tool.platforms.find(lms.issuer, lms.client_id):
            school.tool.remove_platform(platform, by="a test")


@pytest.fixture
def canvas(school):
    yield from _registered(school, "canvas")


@pytest.fixture
def moodle(school):
    yield from _registered(school, "moodle")


@pytest.fixture(params=["canvas", pytest.param("moodle", marks=pytest.mark.slow)])
def lms(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert [each.getMessage() for each in errors] == []
