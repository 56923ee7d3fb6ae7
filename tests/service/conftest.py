import pytest

from tests.service.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = "--jobs", 1, "--max-upload-mb", 1, "--max-per-minute", 8
    with Server(tmp_path_factory.mktemp("service"), *options) as running:
        yield running
