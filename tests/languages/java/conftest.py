import pytest

from grader.errors import InternalError
from grader.languages.java.jdk import find_jdk


@pytest.fixture
def jdk():
    try:
        return find_jdk()
    except InternalError as lack:
        pytest.skip(str(lack))
