import importlib.metadata
import zipfile
from io import BytesIO

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from grader.platforms import package


def test_the_pins_meet_every_need_of_the_package():
    lines = package.template("requirements.txt").decode().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(name): version for name, version in pins.items()}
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
