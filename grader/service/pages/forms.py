"""Reading forms, so that one left open in another tab overwrites nothing."""

import json
import math
from collections.abc import Mapping

from starlette.datastructures import FormData

from grader.errors import InputError
from grader.service.refusals import Conflict
from grader.service.transfers import field
from grader.text import points


def edits(form: FormData, current: Mapping[str, str], labels: Mapping[str, str]) -> dict[str, str]:
    """The fields that the sender changed. The form's `was` holds the values it was drawn with.

    Raises `Conflict` if someone else has changed one of those fields since.
    """
    was = _drawn_with(form) or current
    sent = {name: field(form, name) for name in current}
    changed = {name: value for name, value in sent.items() if value != was.get(name, "")}
    for name, value in changed.items():
        if current[name] not in (was.get(name, ""), value):
            now = f"to “{current[name].replace('T', ' ', current[name][:4].isdigit())}”"
            raise Conflict(
                f"“{labels[name]}” was changed {now if current[name] else 'to nothing'} after you "
                "opened this page, so nothing was saved. Reload the page, and change it again."
            )
    return {name: value for name, value in changed.items() if value != current[name]}


def _drawn_with(form: FormData) -> Mapping[str, str] | None:
    try:
        was = json.loads(field(form, "was") or "null")
    except ValueError:
        raise InputError("This form is damaged. Reload the page and try again.") from None
    return was if isinstance(was, dict) else None


def number(text: str, label: str, least: float, most: float) -> float:
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise InputError(f"“{label}” must be a number from {points(least)} to {points(most)}.")
    return value


def whole_number(text: str, label: str, least: int, most: int) -> int:
    value = number(text, label, least, most)
    if not value.is_integer():
        raise InputError(f"“{label}” must be a whole number.")
    return int(value)


def text(form: FormData, name: str, label: str, longest: int) -> str:
    value = field(form, name)
    if len(value) > longest:
        raise InputError(f"{label} can have at most {longest:,} characters.")
    return value
