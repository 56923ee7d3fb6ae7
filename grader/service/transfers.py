"""Files on their way in and out."""

from urllib.parse import quote

from fastapi import HTTPException, Response
from starlette.datastructures import FormData, UploadFile

from grader.model import SourceFile
from grader.service.guard import MEGABYTE, too_large
from grader.service.packing import pack

_LONGEST_NAME = 200


def uploaded(form: FormData, limit_mb: int) -> SourceFile:
    """What was sent as `file`. Several files become one zip."""
    parts = [part for part in form.getlist("file") if isinstance(part, UploadFile)]
    files = [SourceFile(_base_name(p.filename), p.file.read()) for p in parts if p.filename]
    if not files:
        raise HTTPException(422, "No file was sent. Send one as the multipart field 'file'.")
    if sum(len(file.data) for file in files) > limit_mb * MEGABYTE:
        raise too_large(limit_mb)
    if len({file.path for file in files}) < len(files):
        raise HTTPException(422, "Two of the files have the same name. Send their folder as a zip.")
    return pack(files)


def field(form: FormData, name: str) -> str:
    value = form.get(name)
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""


def download(name: str, data: bytes, media_type: str = "application/octet-stream") -> Response:
    """Always an attachment: a student's HTML must never be shown as one of our pages."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})


def _base_name(filename: str) -> str:
    name = filename.replace("\\", "/").rpartition("/")[2][-_LONGEST_NAME:]
    printable = "".join(char if char.isprintable() else "_" for char in name)
    return printable if printable.strip(". ") else "upload"
