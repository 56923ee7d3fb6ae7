"""How a file is packed, going by its first bytes: students rename archives, and so do browsers."""

import re
from enum import Enum

from grader.intake import names
from grader.intake.limits import Unreadable
from grader.intake.tree import File


class Packing(Enum):
    ZIP = rb"PK\x03\x04|PK\x05\x06"
    SEVEN_ZIP = rb"7z\xbc\xaf\x27\x1c"
    RAR = rb"Rar!\x1a\x07"
    GZIP = rb"\x1f\x8b"
    BZIP2 = rb"BZh[1-9]1AY&SY"
    XZ = rb"\xfd7zXZ\x00"
    TAR = rb"(?s).{257}ustar(?:\x00|  \x00)"


HEAD_BYTES = 265


def packing_of(head: bytes) -> Packing | None:
    return next((packing for packing in Packing if re.match(packing.value, head)), None)


def is_packed(file: File) -> bool:
    """Whether this is an archive, whatever it is called."""
    try:
        return not names.is_package(file.name) and packing_of(file.read(HEAD_BYTES)) is not None
    except Unreadable:
        return False
