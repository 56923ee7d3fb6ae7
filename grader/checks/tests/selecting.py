"""Which tests a check's `select` means."""

import fnmatch
import re
from collections.abc import Iterable, Sequence

from grader.languages.units import Declared

EVERY_TEST = r"(?s:.*)"


def pattern_of(written: str, declared: Sequence[Declared]) -> str:
    """A regular expression. Brackets hold a tag or a parameter, if any test has such a name."""
    literal = "".join({"*": ".*", "?": "."}.get(char, re.escape(char)) for char in written)
    literal = f"(?s:{literal})"
    if "[" not in written or any(fits(literal, test.name, test.aliases) for test in declared):
        return literal
    if any(is_variant(written, test) for test in declared):
        return literal
    return fnmatch.translate(written)


def fits(pattern: str, name: str, aliases: Iterable[str]) -> bool:
    return any(re.fullmatch(pattern, other) for other in (name, *aliases))


def is_variant(written: str, test: Declared) -> bool:
    """Whether a pattern may mean only some of the runs of a test with parameters."""
    if not test.has_variants:
        return False
    own = re.split(r"::|\.", test.name)[-1]
    stem = re.split(r"[\[/<]| - ", written)[0]
    pattern = fnmatch.translate(stem)
    could_follow = written.startswith("*") or "/" in written
    return own in written or could_follow or fits(pattern, test.name, test.aliases)


def either(patterns: Sequence[str]) -> str:
    return "|".join(patterns) or EVERY_TEST
