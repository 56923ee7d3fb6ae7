"""Who a submission or a gradebook row belongs to, and how names and ids are compared."""

import re
import unicodedata
from dataclasses import dataclass

# Its `lms_id` is a Canvas id, after any digits that end the student's name.
CANVAS_QUIZ = "Canvas quiz"
# A spreadsheet drops leading zeros, and may add thousands marks or ".0".
_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]00?)?")


@dataclass(frozen=True)
class Person:
    # Unique in a class: this is `student` in a result.
    label: str
    name: str = ""
    # Ids that hold across systems: a login, an email address, a student number.
    ids: tuple[str, ...] = ()
    # An id that means something only inside the LMS named beside it.
    lms: str = ""
    lms_id: str = ""
    # The one of `ids` that is known to be a login. A namesake with another is someone else.
    login: str = ""


def id_key(text: str) -> str:
    """An id in the one spelling that is compared."""
    plain = unicodedata.normalize("NFKC", text).strip().lstrip("#'").casefold()
    number = _NUMBER.fullmatch(plain)
    return (re.sub(r"\D", "", number[1]).lstrip("0") or "0") if number else plain


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def name_keys(name: str) -> set[str]:
    """Two names may be one person's if they share a key: order, case and punctuation aside."""
    parts = words(name)
    last, comma, first = name.partition(",")
    turned = words(f"{first} {last}") if comma else parts[-1:] + parts[:-1]
    return {" ".join(sorted(parts)), "".join(parts), "".join(turned)} - {""}


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))


def group_key(name: str) -> str:
    """A group's name as it survives in a file name. Moodle turns `R&D` into `Ramp;D`."""
    return "".join(words(re.sub(r"&?(?:amp|lt|gt|quot|#0?39);", "", name)))
