"""A submission travels, and is stored, as one file."""

import io
import zipfile
from collections.abc import Sequence

from grader.model import SourceFile


def pack(files: Sequence[SourceFile]) -> SourceFile:
    """A lone file stays as it is. The same files always give the same zip."""
    if len(files) == 1 and "/" not in files[0].path:
        return files[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            archive.writestr(zipfile.ZipInfo(file.path), file.data, zipfile.ZIP_DEFLATED, 1)
    return SourceFile("submission.zip", packed.getvalue())
