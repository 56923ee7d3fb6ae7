"""Reading text however it was saved, and showing it without letting it act."""

import codecs
import difflib
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress

# Python's name for each encoding that may be found, and ours. Of two that fit, the first wins.
# Each further code page would be mistaken for Windows-1252 more often than it would be right.
_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_32": "UTF-32",
    "utf_16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp932": "Shift-JIS",
    "cp949": "EUC-KR",
    "gb18030": "GB18030",
    "cp950": "Big5",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
    "latin_1": "Latin-1",
}
_UNPRINTABLE = re.compile(r"[^\n\x20-\x7e]")
_LOG_COMMAND = re.compile(r"##(?=\w*\[)|^[ ]*::(?=\w.*::)", re.MULTILINE)
_ESCAPES = {"\t": "\\t", "\r": "\\r", "\0": "\\0"}


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """Return a file's text with Unix line ends, and the name of the encoding it was in.

    `encoding` is for a file that is not Unicode, so one class may hold both kinds.
    """
    codec = codec_of(data, encoding)
    text = data.removeprefix(codecs.BOM_UTF8).decode(codec, "replace")
    name = _ENCODINGS.get(codec, codec)
    if name == "UTF-8" and data.startswith(codecs.BOM_UTF8):
        name += " with a byte-order mark"
    return re.sub(r"(?<!\r)\r+\n|\r", "\n", text), name


def decode_output(data: bytes) -> str:
    """What a program printed, line ends and all. Its source was UTF-8 or Windows-1252 by then."""
    return data.decode(_likeliest(data.replace(b"\0", b""), ["cp1252", "latin_1"]), "replace")


def codec_of(data: bytes, encoding: str | None = None) -> str:
    """Python's name for the encoding that `decode` reads this in."""
    return _likeliest(data, [encoding] if encoding and b"\0" not in data else list(_ENCODINGS))


def _likeliest(data: bytes, choices: Sequence[str]) -> str:
    # Nearly all text is UTF-8, and importing the library would slow every `grader check`.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf_8"
    from charset_normalizer import from_bytes

    fits = from_bytes(data, cp_isolation=list(choices), threshold=10, preemptive_behaviour=False)
    mess = {codec: fit.chaos for fit in fits for codec in fit.could_be_from_charset}
    # Scattered accents fit any page about as well, so another must fit far better to be believed.
    return min(
        choices, key=lambda codec: mess.get(codec, math.inf) / (3 if codec == "cp1252" else 1)
    )


def is_guess(encoding_name: str) -> bool:
    """Whether `decode`, given no encoding, may have been wrong to find this one."""
    return not encoding_name.startswith("UTF-")


def encoding_warnings(data: bytes, file: str, encoding: str | None) -> list[str]:
    """What to say of an instructor's file whose code page had to be guessed."""
    text, name = decode(data, encoding)
    if encoding or not is_guess(name):
        return []
    sample = next((word for word in re.split(r'[\s,;"]+', text) if not word.isascii()), "")
    return [
        f"{file} is not UTF-8, and was taken to be {name}, which gives '{shorten(sample, 40)}'. "
        "If that is garbled, save the file as UTF-8 or name its encoding with --encoding."
    ]


def is_encoding(name: str) -> bool:
    """Whether `decode` can be given this name."""
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return False
    return True


def visible(text: str) -> str:
    """Spell out every control or invisible character except the line feed."""
    if text.isascii() and text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: _spell(found[0]), text)


def one_line(text: str) -> str:
    """Like `visible`, for a name that must not start a line of its own."""
    return visible(text).replace("\n", "\\n")


def inert_log(text: str) -> str:
    """Break up what a CI service would obey in its log, such as `##[error]` or `::warning::`."""
    return _LOG_COMMAND.sub(r"\g<0> ", text)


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
