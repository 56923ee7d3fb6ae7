"""What a line that is in none of the handout's formats may still say about the game."""

import difflib
import re
from dataclasses import dataclass
from itertools import pairwise

from .rules import Player, Rules

# A number that only counts something: "die 1", "round 3", "roll 2 of 3".
_COUNTER = re.compile(
    r"\b(?:round|player|game|number|no) \d+\b(?! points)|\b(?:roll|throw|turn) \d+ of \d+"
)
_LABELLED_DICE = re.compile(r"\b(die|dice|d) 1((?: [a-z]+)* -?\d+(?: and)?) \1 2\b")
_TABLE_HEADING = re.compile(r"\D*\b(die|dice|d) 1 \1 2\D*")
_ROLL_COUNTER = re.compile(r"^(?:\w+ )?(?:roll|throw) \d+(?=(?: [a-z]+)* -?\d+(?: and)? -?\d+ )")
_ROLLING = re.compile(r"\b(?:roll\w*|dice|die|thr[eo]w\w*|got|toss\w*)\b")
_SURELY_A_ROLL = re.compile(
    r"\b(?:rolled|rolls|threw|throws|dice|got)(?: an?)? \d+(?: and)?(?: an?)? \d+\b"
)
_ONE_DIE = re.compile(
    r"(?:(?:first|second) (?:die|dice)|(?:die|dice) (?:[12]|one|two))(?: [a-z]+)? (\d)"
)
_LONE_NUMBER = re.compile(r"\w+ (?:rolled|rolls|threw|throws|got)(?: an?)? (\d{1,2})")
_ALIAS = re.compile(r"\b(?:player|p) (\d)\b|^([a-z])s?\b")
_ROLL_IN_A_ROW = re.compile(
    r"\b(?:(?:and|then) )?([1-6]) (?:and )?([1-6]) (?:[a-z]+ )??(\d+|skunk)\b ?"
)
_WINNING = re.compile(r"(?<!to )\b(?:w[io]ns?|winner|victor\w*|champion|congrat\w*)\b")
_WIPE_OUT = re.compile(r"\b(?:snake|double|two ones|lose|lost|wipe\w*|reset)\b")
_TOTAL = re.compile(r"\b(?:total|score|bank\w*|overall|so far|now)\b")
_TURN = re.compile(r"\b(?:turn|round|earn\w*|gain\w*|scored|added)\b")
_NUMBER = re.compile(r"-?\d{1,30}")
_LARGEST_FACE = 20


@dataclass(frozen=True)
class Gist:
    players: tuple[Player, ...]
    numbers: tuple[int, ...]
    # The number that follows each player's name, as on a scoreboard.
    standings: dict[str, int]
    # The words with numbers and names taken out, which lines of one kind share.
    shape: str
    could_be_roll: bool
    surely_roll: bool
    one_die: int | None
    # The number in "You rolled a 5", which may be a die or a sum.
    lone_number: int | None
    # What may stand for a name: an initial, or a player's number.
    alias: str
    says_skunk: bool
    says_wipe_out: bool
    says_win: bool
    # "points", "total" or "", going by the words alone.
    role: str


def read_gist(words: str, rules: Rules) -> Gist:
    words = "heading" if _TABLE_HEADING.fullmatch(words) else re.sub(r"\.0+\b", "", words)
    counted = _COUNTER.sub("n", _LABELLED_DICE.sub(r"dice\2", words))
    if not re.search(r"\d and \d", counted[:12]):
        without = _ROLL_COUNTER.sub("roll", f"{counted} ").strip()
        counted = (
            counted if adds_up(_numbers(counted)) and not adds_up(_numbers(without)) else without
        )
    tokens = counted.split()
    named = [_player(token, rules) for token in tokens]
    numbers = _numbers(counted)
    standings: dict[str, int] = {}
    last = None
    for token, player in zip(tokens, named, strict=True):
        last = player or last
        if last and _NUMBER.fullmatch(token):
            standings.setdefault(last.name, int(token))
    players = tuple(dict.fromkeys(filter(None, named)))
    dice = len(numbers) >= 2 and all(0 <= face <= _LARGEST_FACE for face in numbers[:2])
    lead = re.split(r"-?\d", counted)[0]
    bare = all(token == "and" or _NUMBER.fullmatch(token) for token in tokens)
    rolling = _ROLLING.search(lead) or (
        not (_TOTAL.search(lead) or _TURN.search(lead))
        and (bare or adds_up(numbers) or "skunk" in tokens or re.search(r"\d and \d", counted))
    )
    one_die = _ONE_DIE.fullmatch(words)
    lone, alias = _LONE_NUMBER.fullmatch(words), _ALIAS.search(words)
    could_be_roll = bool(dice and rolling and len(players) < 2 and not one_die)
    named_roll = could_be_roll and players and (adds_up(numbers) or "skunk" in tokens)
    return Gist(
        players=players,
        numbers=numbers,
        standings=standings,
        shape=" ".join(
            "@" if p else _NUMBER.sub("#", t) for t, p in zip(tokens, named, strict=True)
        ),
        could_be_roll=could_be_roll,
        surely_roll=bool(named_roll or (dice and _SURELY_A_ROLL.search(counted))),
        one_die=int(one_die[1]) if one_die else None,
        lone_number=int(lone[1]) if lone else None,
        alias=(alias[1] or alias[2]) if alias else "",
        says_skunk="skunk" in words,
        says_wipe_out=bool(_WIPE_OUT.search(words)),
        says_win=bool(_WINNING.search(words)),
        role=_role(counted),
    )


def split_rolls(words: str) -> list[str]:
    """A line that shows several rolls in a row, as a line for each."""
    first, starts = _ROLL_IN_A_ROW.search(words), [0]
    position = first.end() if first and _is_a_roll(first) else len(words)
    while (found := _ROLL_IN_A_ROW.match(words, position)) and _is_a_roll(found):
        starts.append(position)
        position = found.end()
    return [words[start:end].strip() for start, end in pairwise([*starts, len(words)])]


def _is_a_roll(found: re.Match[str]) -> bool:
    return found[3] == "skunk" or adds_up(_numbers(found[0]))


def _numbers(words: str) -> tuple[int, ...]:
    return tuple(int(token) for token in words.split() if _NUMBER.fullmatch(token))


def adds_up(numbers: tuple[int, ...]) -> bool:
    if len(numbers) < 3:
        return False
    first, second, value = numbers[:3]
    return min(first, second) > 0 and value in (first + second, 0 if 1 in (first, second) else None)


def _player(word: str, rules: Rules) -> Player | None:
    """The player that a word names, even as a possessive or slightly misspelt."""
    for player in rules.players:
        name = player.name.lower()
        if word in (name, f"{name}s", name[:-1]):
            return player
        close = len(name) > 3 and word[0] == name[0]
        if close and difflib.SequenceMatcher(None, word, name).ratio() >= 0.8:
            return player
    return None


def _role(words: str) -> str:
    total, turn = _TOTAL.search(words), _TURN.search(words)
    if total and turn:
        return "total" if re.search(r"\b(?:after|now|overall|so far)\b", words) else "points"
    return "total" if total else "points" if turn or re.search(r"\bpoints?\b", words) else ""
