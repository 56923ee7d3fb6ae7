"""What every language needs in order to tell which files belong together."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

# What a browser, a file manager or an LMS adds to the name of a second copy.
_COPY_MARK = re.compile(r"(?: ?\(\d+\)|-\d{1,2}| \d| -? ?copy(?: \d+)?)+$", re.IGNORECASE)
_SPARE = re.compile(r"(?<![a-z])(?:old|backup|bak|copy|tempCodeRunnerFile)(?![a-z])", re.IGNORECASE)
_TEST = re.compile(r"(?<![a-z])(?:unit)?test|Test|conftest")


def plain_stem(path: str) -> str:
    """A file's name less its folder, its extension and any mark of a copy, in lower case."""
    name = PurePosixPath(path).name.lower().strip().removesuffix(".txt")
    return _COPY_MARK.sub("", PurePosixPath(name).stem)


def is_spare(path: str) -> bool:
    return bool(_SPARE.search(path))


def is_named_as_test(path: str) -> bool:
    return bool(_TEST.search(path))


def distance(path: str, other: str) -> int:
    """How many folders apart two files are."""
    return len(set(PurePosixPath(path).parents) ^ set(PurePosixPath(other).parents))


def suffix_of(path: str) -> str:
    name = PurePosixPath(path).name.lower().strip()
    return PurePosixPath(name.removesuffix(".txt")).suffix or PurePosixPath(name).suffix


def reachable(start: Sequence[str], direct: Mapping[str, Sequence[str]]) -> list[str]:
    paths = list(dict.fromkeys(start))
    for path in paths:
        paths += [other for other in dict.fromkeys(direct[path]) if other not in paths]
    return paths
