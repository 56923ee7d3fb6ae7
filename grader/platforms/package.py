"""This package as a wheel, made from its installed files, for machines that must install it."""

import base64
import csv
import hashlib
import importlib.metadata
import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

from grader.errors import InternalError
from grader.version import __version__

_PACKAGE = Path(__file__).resolve().parent.parent
_DISTRIBUTION = "fair-grader"
_STEM = f"fair_grader-{__version__}"
WHEEL = f"{_STEM}-py3-none-any.whl"
ANY_WHEEL = "fair_grader-*.whl"
_WHEEL_FIELDS = "Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def template(name: str, **values: str) -> bytes:
    """One of our files, with each @KEY@ filled in."""
    text = (_PACKAGE / "platforms" / "templates" / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key.upper()}@", value)
    return text.encode()


def installer_files() -> dict[str, bytes]:
    return {WHEEL: wheel(), "requirements.txt": template("requirements.txt")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes. A script is marked as one that may be run."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if data[:2] == b"#!" else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def wheel() -> bytes:
    files = {
        f"grader/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        if path.is_file() and _is_shipped(path.relative_to(_PACKAGE))
    }
    info = f"{_STEM}.dist-info"
    files |= {f"{info}/{name}": text.encode() for name, text in _metadata().items()}
    record = io.StringIO()
    rows = [(name, f"sha256={_digest(data)}", len(data)) for name, data in files.items()]
    csv.writer(record, lineterminator="\n").writerows([*rows, (f"{info}/RECORD", "", "")])
    return zipped({**files, f"{info}/RECORD": record.getvalue().encode()})


def _is_shipped(path: Path) -> bool:
    # The bundled assignments hold model solutions, and students are given this wheel.
    tool_made = any(part == "__pycache__" or part.startswith(".") for part in path.parts)
    return path.parts[0] != "bundled" and not tool_made


def _metadata() -> dict[str, str]:
    try:
        installed = importlib.metadata.distribution(_DISTRIBUTION)
    except importlib.metadata.PackageNotFoundError:
        raise InternalError(
            "the grader must be installed before it can pack itself: run `pip install .`"
        ) from None
    fields = [
        "Metadata-Version: 2.1",
        f"Name: {_DISTRIBUTION}",
        f"Version: {__version__}",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Requires-Dist: {need}" for need in installed.requires or () if "extra ==" not in need),
    ]
    return {
        "METADATA": "\n".join([*fields, ""]),
        "WHEEL": _WHEEL_FIELDS,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
