"""Which files make a Python program: one that no other imports, and those that it imports."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.languages.parts import Programs
from grader.languages.paths import reachable


class PythonPrograms(Programs):
    looks_like = re.compile(r"^(?:def \w+\(|import \w+|print\()", re.MULTILINE)
    uses_files = re.compile(r"open|\b(?:os|pathlib|shutil|tempfile|shelve|sqlite3|dbm|logging)\b")

    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        return _programs(texts)

    def without_comments(self, text: str) -> str:
        return re.sub(r"#.*", "", text)


PART = PythonPrograms


def _programs(texts: Mapping[str, str]) -> list[list[str]]:
    def imports(importer: str) -> list[str]:
        lines = re.findall(r"^[ \t]*(?:import|from)[ \t]+(.*)", texts[importer], re.MULTILINE)
        words = set(re.findall(r"\w+", " ".join(lines)))
        return [path for path in texts if path != importer and _module_name(path) in words]

    # A student's own tests import the program, but are not it.
    tests = [p for p in texts if re.match(r"test_|conftest\.|.*_test\.", PurePosixPath(p).name)]
    direct = {path: imports(path) for path in texts}
    candidates = [path for path in texts if path not in tests] or tests
    imported = {path for importer in candidates for path in direct[importer]}
    roots = [path for path in candidates if path not in imported] or candidates
    return [reachable([root], direct) for root in roots]


def _module_name(path: str) -> str:
    place = PurePosixPath(path)
    return place.parent.name if place.name == "__init__.py" else place.name.partition(".")[0]
