import shutil

import pytest

from tests.release.stored import STORED, serving


@pytest.fixture(scope="session")
def released_service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.copytree(STORED / "service" / "data", folder / "data")
    with serving(folder / "data", folder / "server.log") as client:
        yield client
