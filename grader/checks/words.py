"""Text reduced to the words and numbers that a tolerant reader cares about."""

import re
import unicodedata

# A minus sign belongs to its number, unless it joins two numbers or is part of a row of dashes.
NUMBER = r"(?:(?<![\d-])-)?\d+(?:\.\d+)?"
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|c)")
# The first two are a typographic apostrophe that was saved twice, or in a DOS code page.
_APOSTROPHE = re.compile("â€™|ΓÇÖ|['`´‘’ʼ′\ufffd]")
_WORD_OR_NUMBER = re.compile(rf"{NUMBER}|[^\W\d_]+")
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def plain(text: str) -> str:
    """Drop colour codes and apostrophes, and use the ordinary form of each character."""
    text = _APOSTROPHE.sub("", _ESCAPE.sub("", text)).replace("−", "-")
    return text if text.isascii() else unicodedata.normalize("NFKC", text)


def words_of(text: str) -> str:
    """Lower-case words and numbers, with one space between each."""
    return " ".join(_WORD_OR_NUMBER.findall(_RUN_TOGETHER.sub(" ", plain(text)).lower()))
