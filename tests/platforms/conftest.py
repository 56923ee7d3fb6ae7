import pytest

from tests.platforms.course import write_course


@pytest.fixture(scope="session")
def spec(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))
