"""What a watched program calls. The language's `watching.py` puts the calls in, and reads them."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_reached: set[int] = set()


def reached(site: int) -> None:
    if site not in _reached:
        _reached.add(site)
        os.write(2, b"\ngrader-probe %d\n" % site)


class Indexed:
    """Stands in for whatever is being indexed."""

    def __init__(self, site: int, items: Any) -> None:
        self.site, self.items = site, items

    def _checked(self, index: Any) -> Any:
        is_plain = isinstance(self.items, (list, tuple, str)) and isinstance(index, int)
        if is_plain and not -len(self.items) <= index < len(self.items):
            os.write(2, b"\ngrader-probe %d %d %d\n" % (self.site, index, len(self.items)))
        return index

    def __getitem__(self, index: Any) -> Any:
        return self.items[self._checked(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.items[self._checked(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.items[self._checked(index)]
