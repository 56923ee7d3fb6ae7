import importlib.metadata
import zipfile
from io import BytesIO

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from grader.platforms import package


@pytest.mark.parametrize("python", ["3.10.0", "3.11.0", "3.14.0"])
def test_the_pins_meet_every_need_of_the_package(python):
    lines = package.template("requirements.txt").decode().splitlines()
    pins = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in (Requirement(line) for line in lines if not line.startswith("#"))
        if not pin.marker or pin.marker.evaluate({"python_full_version": python})
    }
    needs = [Requirement(need) for need in importlib.metadata.requires("fair-grader")]
    for need in needs:
        assert need.marker or pins[canonicalize_name(need.name)] in need.specifier


def test_the_wheel_holds_the_package_and_no_bundled_answers(tmp_path, monkeypatch):
    for name in ("engine.py", "runtime/a.c", "bundled/solution.cpp", "__pycache__/engine.pyc"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("text")
    monkeypatch.setattr(package, "_PACKAGE", tmp_path)
    with zipfile.ZipFile(BytesIO(package.wheel())) as wheel:
        names = wheel.namelist()
        record = wheel.read(names[-1]).decode()
    assert [n for n in names if "dist-info" not in n] == ["grader/engine.py", "grader/runtime/a.c"]
    assert [row.split(",")[0] for row in record.splitlines()] == names
