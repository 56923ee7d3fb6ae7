"""Search, sorting and paging for a list, as its address asks."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from fastapi import Request

from grader.adjust.people import unaccented

ROWS_A_PAGE = 200
_Row = TypeVar("_Row")


@dataclass(frozen=True)
class Asked:
    """`sort` is a column's name, after a minus sign for descending order."""

    search: str
    sort: str
    page: int
    others: Mapping[str, str]

    @classmethod
    def by(cls, request: Request, sort: str) -> "Asked":
        others = dict(request.query_params)
        search, sort, page = others.pop("q", ""), others.pop("sort", sort), others.pop("page", "")
        others.pop("saved", None)
        return cls(
            search.strip(), sort, int(page) if re.fullmatch("[1-9][0-9]{0,6}", page) else 1, others
        )

    @property
    def skip(self) -> int:
        return (self.page - 1) * ROWS_A_PAGE

    def address(self, **changes: object) -> str:
        wanted = {**self.others, "q": self.search, "sort": self.sort, **changes}
        return "?" + urlencode({name: value for name, value in wanted.items() if value})


@dataclass(frozen=True)
class Listing(Generic[_Row]):
    asked: Asked
    # This page's, and how many there are on all pages.
    rows: Sequence[_Row]
    found: int

    @property
    def pages(self) -> int:
        return -(-self.found // ROWS_A_PAGE)


def listing(
    request: Request,
    rows: Iterable[_Row],
    text_of: Callable[[_Row], str],
    keys: Mapping[str, Callable[[_Row], Any]],
) -> Listing[_Row]:
    """The first of `keys` is the usual order. A row is found if its text has every word."""
    usual = next(iter(keys))
    asked = Asked.by(request, usual)
    wanted = _plain(asked.search).split()
    found = [row for row in rows if not wanted or _has_all(_plain(text_of(row)), wanted)]
    found.sort(key=keys.get(asked.sort.lstrip("-"), keys[usual]), reverse=asked.sort[:1] == "-")
    return Listing(asked, found[asked.skip : asked.skip + ROWS_A_PAGE], len(found))


def natural(text: str) -> str:
    """A sort key that puts student2 before student10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), _plain(text))


def _plain(text: str) -> str:
    return (text if text.isascii() else unaccented(text)).casefold()


def _has_all(text: str, wanted: Sequence[str]) -> bool:
    return all(word in text for word in wanted)
