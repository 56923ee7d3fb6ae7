"""Reading text however it was saved, and showing it without letting it act."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF32_BE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF16_LE, "utf-16", "UTF-16"),
    (codecs.BOM_UTF16_BE, "utf-16", "UTF-16"),
    (codecs.BOM_UTF8, "utf-8-sig", "UTF-8 with a byte-order mark"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_UNPRINTABLE = re.compile(r"[^\n\x20-\x7e]")
_ESCAPES = {"\t": "\\t", "\r": "\\r", "\0": "\\0"}


def decode_output(data: bytes) -> str:
    """Read UTF-8, taking any stray byte as Windows-1252."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _STRAY_BYTE.sub(
            lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"),
            data.decode(errors="surrogateescape"),
        )


def decode(data: bytes) -> tuple[str, str]:
    """Return a file's text with Unix line ends, and the name of the encoding it was in."""
    text, encoding = _decode(data)
    return re.sub(r"\r+\n|\r", "\n", text), encoding


def _decode(data: bytes) -> tuple[str, str]:
    for mark, codec, name in _MARKS:
        if data.startswith(mark):
            return data.decode(codec, "replace"), name
    sample = data[:2000]
    for codec, high, low in (
        ("utf-16-le", sample[1::2], sample[::2]),
        ("utf-16-be", sample[::2], sample[1::2]),
    ):
        if high.count(0) > len(high) * 0.7 and 0 not in low:
            return data.decode(codec, "replace"), "UTF-16"
    try:
        return data.decode(), "UTF-8"
    except UnicodeDecodeError:
        return decode_output(data), "Windows-1252"


def visible(text: str) -> str:
    """Spell out every control or invisible character except the line feed."""
    return _UNPRINTABLE.sub(lambda found: _spell(found[0]), text)


def one_line(text: str) -> str:
    """Like `visible`, for a name that must not start a line of its own."""
    return visible(text).replace("\n", "\\n")


def _spell(char: str) -> str:
    if unicodedata.category(char)[0] not in "CZ":
        return char
    return _ESCAPES.get(char) or ascii(char)[1:-1]


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def points(value: float) -> str:
    """Write a score with at most two decimals and no trailing zeros."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Join words as a sentence does: a, b and c."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    by_lower = {choice.lower(): choice for choice in choices}
    found = difflib.get_close_matches(word.lower(), by_lower, n=1)
    return by_lower[found[0]] if found else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing."""
    found = closest(word, choices)
    return f" Did you mean '{found}'?" if found else ""
