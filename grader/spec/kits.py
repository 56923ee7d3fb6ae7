"""A bundle as one file: a zip of `kit.json` and the bundle's files."""

import io
import json
import zipfile
import zlib

from grader.errors import InputError
from grader.model import Bundle
from grader.version import FORMAT

MAX_MB = 64
_INDEX = "kit.json"


def write_kit(bundle: Bundle) -> bytes:
    """The same bundle always gives the same bytes."""
    # A bundle's paths may start with "..", which has no place in a zip.
    members = {
        f"files/{n}-{path.rpartition('/')[2]}": path for n, path in enumerate(sorted(bundle.files))
    }
    index = {"format": FORMAT, "spec": bundle.spec, "files": members}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        contents = {member: bundle.files[path] for member, path in members.items()}
        for name, data in {_INDEX: json.dumps(index, indent=1).encode(), **contents}.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def read_kit(data: bytes, name: str) -> Bundle:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_MB * 2**20:
                raise InputError(f"{name} unpacks to more than the limit of {MAX_MB} MB.")
            if _INDEX not in archive.namelist():
                raise InputError(f"{name} is a zip, but not a kit. The assignment comes first.")
            index = json.loads(archive.read(_INDEX))
            if index["format"] != FORMAT:
                raise InputError(f"{name} was made by a newer grader. Upgrade this one.")
            files = {str(path): archive.read(member) for member, path in index["files"].items()}
            return Bundle(index["spec"], {index["spec"]: files[index["spec"]], **files})
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        ValueError,
        TypeError,
        AttributeError,
        RuntimeError,
    ):
        raise InputError(f"{name} is not a kit, or is damaged. Download it again.") from None
