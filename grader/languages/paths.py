"""What every language needs in order to tell which files belong together."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath


def suffix_of(path: str) -> str:
    name = PurePosixPath(path).name.lower().strip()
    return PurePosixPath(name.removesuffix(".txt")).suffix or PurePosixPath(name).suffix


def reachable(start: Sequence[str], direct: Mapping[str, Sequence[str]]) -> list[str]:
    paths = list(start)
    for path in paths:
        paths += [other for other in dict.fromkeys(direct[path]) if other not in paths]
    return paths
