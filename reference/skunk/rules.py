"""The rules of Skunk, with the settings that the spec gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

SKUNK = "SKUNK"
FACES = range(1, 7)
# The check that a roll comes under, by its number of 1s.
RULE_FOR_ONES = ("scoring", "single-one", "skunk")


@dataclass(frozen=True, eq=False)
class Player:
    name: str
    # The check on how often he rolls, and the one on stopping at the target.
    check: str
    stop_check: str
    # None for a player who rolls for as long as he may.
    rolls: int | None


@dataclass(frozen=True)
class Rules:
    target: int
    players: tuple[Player, ...]
    allow_total_before_win: bool

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> "Rules":
        _only(settings, "target", "players", "allow_total_before_win")
        players = []
        for row in settings.get("players", ()):
            _only(row, "name", "rolls", "check", "stop_check")
            check = row.get("check", row["name"].lower())
            players.append(
                Player(row["name"], check, row.get("stop_check", check), row.get("rolls"))
            )
        target = settings.get("target")
        if not isinstance(target, int) or target < 1 or len(players) < 2:
            raise ValueError("'rules' needs a 'target' above 0, and two or more 'players'.")
        return cls(target, tuple(players), settings.get("allow_total_before_win", True) is True)

    def after(self, player: Player | None) -> Player:
        """Whose turn comes next."""
        position = self.players.index(player) + 1 if player else 0
        return self.players[position % len(self.players)]


def _only(settings: Mapping[str, Any], *known: str) -> None:
    for key in settings:
        if key not in known:
            raise ValueError(f"unknown key '{key}'; the keys here are {', '.join(known)}.")


def shown_value(first: int, second: int) -> int | str:
    """What a roll's line ends with."""
    if first == second == 1:
        return SKUNK
    return 0 if 1 in (first, second) else first + second
