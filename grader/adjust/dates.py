"""Dates as an LMS writes them for people to read."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

# How each month starts in English, French, Spanish, Portuguese, German, Dutch and Italian.
_MONTHS = (
    "jan|ene|gen",
    "feb|fev",
    "mar|maa|mrt|mrz",
    "apr|avr|abr",
    "may|mai|mei|mag",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|aou|ago",
    "sep|set",
    "oct|okt|out|ott",
    "nov",
    "dec|dez|dic",
)
_WRITTEN = re.compile(
    r"(?:(?P<day>\d{1,2})\.? (?:de )?(?P<month>[a-z]+)\.?"
    r"|(?P<month_first>[a-z]+)\.? (?P<day_second>\d{1,2})),? (?:de )?(?P<year>\d{4})"
)
_ISO = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")
_NUMERIC = re.compile(r"\s*(\d{1,2})([/.-])(\d{1,2})\2(?:20)?(\d\d)\b")
_CLOCK = re.compile(
    r"\D*?(?P<hour>\d{1,2}) ?[:_h.]? ?(?P<minute>\d\d)(?::(?P<second>\d\d))?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)?"
)


def read_written_times(texts: Sequence[str]) -> list[datetime | None]:
    """Also reads "9/14/2026 21:05", from a spreadsheet, if some date shows which is the day."""
    dates = [date for text in texts if (date := _NUMERIC.match(text))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)

    def as_iso(text: str) -> str:
        date = _NUMERIC.match(text)
        if not date or (day_first == month_first and int(date[1]) != int(date[3])):
            return text
        month, day = (date[3], date[1]) if day_first else (date[1], date[3])
        return f"20{date[4]}-{month:0>2}-{day:0>2}{text[date.end() :]}"

    return [read_written_time(as_iso(text)) for text in texts]


def read_written_time(text: str) -> datetime | None:
    """Read "Sep 14, 2026 905 PM" or "Monday, 14 September 2026, 21:05". Never guesses."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    plain = " ".join(unaccented.lower().split())
    if date := _ISO.search(plain):
        month, day = int(date["month"]), int(date["day"])
    elif date := _WRITTEN.search(plain):
        name = date["month"] or date["month_first"]
        month = next((n for n, starts in enumerate(_MONTHS, 1) if re.match(starts, name)), 0)
        day = int(date["day"] or date["day_second"])
    else:
        return None
    clock = _CLOCK.fullmatch(plain, date.end())
    if not clock:
        return None
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    try:
        return datetime(
            int(date["year"]), month, day, hour, int(clock["minute"]), int(clock["second"] or 0)
        )
    except ValueError:
        return None
