"""Times on the staff's pages."""

from collections.abc import Callable
from datetime import datetime, tzinfo


def clock(zone: tzinfo) -> Callable[[float], str]:
    return lambda moment: f"{datetime.fromtimestamp(moment, zone):%a %d %b %Y, %H:%M %Z}"
