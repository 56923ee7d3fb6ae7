"""Files on their way in and out."""

import base64
import shutil
import tempfile
from pathlib import Path
from urllib.parse import quote

from fastapi import Request, Response
from starlette.datastructures import FormData, UploadFile

from grader.errors import InputError
from grader.gradebooks import Gradebook, Groups, read_gradebook, read_groups
from grader.gradebooks.sheet import MAX_BYTES
from grader.model import Assignment, SourceFile
from grader.service.downloads import Loaded, Loader
from grader.service.guard import MEGABYTE, too_large
from grader.service.packing import pack
from grader.service.roster import Roster, read_roster
from grader.text import is_encoding

_LONGEST_NAME = 200
_NO_FILE = "No file was sent. Choose one, or from a program send the multipart field 'file'."


def uploaded(form: FormData, limit_mb: int) -> SourceFile:
    """What was sent as `file`. Several become one zip, where a `path` for each gives its folder."""
    parts = _parts(form, "file")
    if not parts:
        raise InputError(_NO_FILE)
    paths = [_relative(str(path)) for path in form.getlist("path")]
    if len(paths) != len(parts):
        paths = [_base_name(part.filename or "") for part in parts]
    files = [SourceFile(path, part.file.read()) for path, part in zip(paths, parts, strict=True)]
    if sum(len(file.data) for file in files) > limit_mb * MEGABYTE:
        raise too_large(limit_mb)
    if len(set(paths)) < len(files):
        raise InputError("Two of the files have the same name. Send their folder as a zip.")
    return pack(sorted(files, key=lambda file: file.path))


def field(form: FormData, name: str) -> str:
    value = form.get(name)
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""


def roster_in(form: FormData) -> Roster:
    if "names" in form:
        return read_roster(field(form, "names").encode(errors="replace"), "The list")
    return read_roster(*_table(form, "file"), _encoding(form))


def gradebook_in(form: FormData, name: str, assignment: Assignment) -> Gradebook:
    titles, column = (assignment.title, assignment.name), field(form, "column") or None
    return read_gradebook(*_table(form, name), titles, column, _encoding(form))


def groups_in(form: FormData, name: str) -> Groups:
    return read_groups(*_table(form, name), _encoding(form))


def load_download(form: FormData, loader: Loader) -> Loaded:
    parts = _parts(form, "file")
    if len(parts) != 1:
        raise InputError("Send the whole download as one zip." if parts else _NO_FILE)
    has_book, has_groups = _parts(form, "gradebook"), _parts(form, "groups")
    book = gradebook_in(form, "gradebook", loader.assignment) if has_book else None
    groups = groups_in(form, "groups") if has_groups else None
    with tempfile.TemporaryDirectory() as folder:
        name = _base_name(parts[0].filename or "").encode("ascii", "replace").decode()
        with Path(folder, name).open("wb") as copy:
            shutil.copyfileobj(parts[0].file, copy)
        try:
            return loader.load(Path(folder, name), book, groups, _encoding(form))
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}/", "")) from None


def download(name: str, data: bytes, media_type: str = "application/octet-stream") -> Response:
    """Always an attachment: a student's HTML must never be shown as one of our pages."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})


def data_url(data: bytes) -> str:
    """A file that exists only in the page, so the server has nothing to keep."""
    return f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"


def link_to(request: Request, token: str) -> str:
    # A browser does not send what follows the #, so no server or proxy can log it.
    return f"{request.base_url}login#{token}"


def _parts(form: FormData, name: str) -> list[UploadFile]:
    return [part for part in form.getlist(name) if isinstance(part, UploadFile) and part.filename]


def _table(form: FormData, name: str) -> tuple[bytes, str]:
    """Enough of the file for its reader to refuse one that is over the limit, and its name."""
    parts = _parts(form, name)
    if len(parts) != 1:
        raise InputError("Send one file at a time." if parts else _NO_FILE)
    return parts[0].file.read(MAX_BYTES + 1), _base_name(parts[0].filename or "")


def _encoding(form: FormData) -> str | None:
    name = field(form, "encoding")
    if name and not is_encoding(name):
        raise InputError(f"There is no encoding '{name}'. One example is windows-1250.")
    return name or None


def _base_name(filename: str) -> str:
    name = filename.replace("\\", "/").rpartition("/")[2][-_LONGEST_NAME:]
    printable = "".join(char if char.isprintable() else "_" for char in name)
    return printable if printable.strip(". ") else "upload"


def _relative(path: str) -> str:
    return "/".join(_base_name(part) for part in path.split("/") if part.strip(". ")) or "upload"
