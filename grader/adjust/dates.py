"""Dates as an LMS writes them for people to read."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache

from grader.adjust.people import unaccented

_ENGLISH = "january february march april may june july august september october november december"
_LANGUAGES = (
    "af ar bg ca cs da de de_AT el es et eu fi fr gl he hr hu id it lt lv ms nb nl pl pt ro ru sk "
    "sl sr sr_Latn sv tr uk"
)
_WORD = r"[^\W\d_]+"
# In the order that they are tried.
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)",
        rf"(?<!\d)(?P<day>\d\d?)\.?[ -](?:de |d['’])?(?P<month>{_WORD})\.?,?[ -](?:del? )?"
        r"(?P<year>\d{4})",
        rf"(?P<month>{_WORD})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})\.? (?:m\. |gada )?(?P<month>{_WORD})\.? (?P<day>\d\d?)",
    )
]
_NUMERIC = re.compile(r"\D*(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(?:20)?(\d\d)\b")
_CLOCK = re.compile(
    r"(?P<before>\D*?)(?P<hour>\d{1,2}) ?[:_h.時时]? ?(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?|uhr|h|分)?"
)
_HALVES = {"a": "午前|上午|凌晨|오전", "p": "午後|下午|晚上|오후"}


def read_written_times(texts: Sequence[str]) -> list[datetime | None]:
    """Also reads "9/14/2026 21:05", from a spreadsheet, if some date shows which is the day."""
    dates = [found for text in texts if (found := _NUMERIC.match(text))]
    day_first = any(int(found[1]) > 12 or found[2] == "." for found in dates)
    month_first = any(int(found[3]) > 12 for found in dates)

    def as_iso(text: str) -> str:
        found = _NUMERIC.match(text)
        if not found or (day_first == month_first and int(found[1]) != int(found[3])):
            return text
        month, day = (found[3], found[1]) if day_first else (found[1], found[3])
        return f"20{found[4]}-{month:0>2}-{day:0>2}{text[found.end() :]}"

    return [read_written_time(as_iso(text)) for text in texts]


def read_written_time(text: str) -> datetime | None:
    """Read "Sep 14, 2026 905 PM" or "Monday, 14 September 2026, 21:05". Never guesses."""
    plain = _plain(text[-200:])
    found = next(filter(None, (pattern.search(plain) for pattern in _DATES)), None)
    clock = _CLOCK.fullmatch(plain, found.end()) if found else None
    if not found or not clock:
        return None
    hour = int(clock["hour"])
    spoken = (half for half, words in _HALVES.items() if re.search(words, clock["before"]))
    if half := clock["half"] or next(spoken, None):
        hour = hour % 12 + (12 if half == "p" else 0)
    year, day = int(found["year"]), int(found["day"])
    try:
        month = _month(found["month"], year, day, plain)
        return datetime(year, month, day, hour, int(clock["minute"]), int(clock["second"] or 0))
    except ValueError:
        return None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", unaccented(text)).casefold().split())


def _month(name: str, year: int, day: int, text: str) -> int:
    """The month's number, or 0. "Listopada" is two months, and the day of the week tells which."""
    if name.isdigit():
        return int(name)
    for number, english in enumerate(_ENGLISH.split(), 1):
        if len(name) >= 3 and english.startswith(name):
            return number
    meanings = _month_names().get(name, set())
    if len({number for number, _ in meanings}) > 1:
        meanings = {(n, lang) for n, lang in meanings if _names_weekday(text, lang, year, n, day)}
    numbers = {number for number, _ in meanings}
    return numbers.pop() if len(numbers) == 1 else 0


@cache
def _month_names() -> dict[str, set[tuple[int, str]]]:
    from babel.dates import get_month_names

    names = defaultdict(set, mrz={(3, "de")})
    for language in _LANGUAGES.split():
        for form in (("wide", "format"), ("wide", "stand-alone"), ("abbreviated", "format")):
            for number, name in get_month_names(*form, language).items():
                for word in re.findall(_WORD, _plain(name))[-1:]:
                    names[word].add((number, language))
    return dict(names)


def _names_weekday(text: str, language: str, year: int, month: int, day: int) -> bool:
    from babel.dates import format_date

    with suppress(ValueError):
        return _plain(format_date(date(year, month, day), "EEEE", language)) in text
    return False
