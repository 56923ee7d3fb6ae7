"""How much one student may hand in. docs/grading-a-class.md states the same figures."""

MEGABYTE = 2**20

# These two count only what is kept, and so no build product or tool folder.
MAX_FILES = 2_000
MAX_BYTES = 32 * MEGABYTE
# A larger picture, video or document is left out instead of counting against MAX_BYTES.
MAX_DOCUMENT_BYTES = 4 * MEGABYTE
# Names looked at, kept or not.
MAX_ENTRIES = 100_000
MAX_FOLDER_DEPTH = 32
MAX_NAME_BYTES = 255
MAX_PATH_BYTES = 1_024
MAX_ARCHIVES = 50
MAX_ARCHIVE_DEPTH = 4
# All of a student's archives together, as packed.
MAX_ARCHIVE_BYTES = 500 * MEGABYTE
# A zip's list of names is loaded whole, and takes ten times its size in memory.
MAX_ZIP_INDEX_BYTES = 8 * MEGABYTE
MAX_CLASS_ZIP_INDEX_BYTES = 64 * MEGABYTE
# A tar or a 7z has to be unpacked whole, however little of it is kept.
MAX_UNPACKED_BYTES = 100 * MEGABYTE


class Refused(Exception):
    """The submission is past a limit or unsafe, so none of it is graded."""


class Unreadable(Exception):
    """One file or archive is damaged, or cannot be opened."""


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,.0f} MB"


def check_names(count: int) -> None:
    if count > MAX_ENTRIES:
        raise Refused(f"an archive holds more than the limit of {MAX_ENTRIES:,} names")


def check_unpacked(size: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if size > limit:
        raise Refused(f"an archive unpacks to more than the limit of {megabytes(limit)}")
