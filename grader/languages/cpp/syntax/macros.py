"""Expanding C macros, and evaluating the condition of an `#if`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

STRING = r'"(?:\\.|[^"\\\n])*"?' r"|'(?:\\.|[^'\\\n]){1,12}'"
_TOKEN = re.compile(rf"{STRING}|\w+|\s+|&&|\|\||[<>=!]=|##|.", re.S)
_DEFINITION = re.compile(r"(\w+)(?:\(([^)]*)\))?(.*)", re.S)
_DEFINED = re.compile(r"\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))")
_HAS_FEATURE = re.compile(r"\b__has_\w+\s*\([^)]*\)")
# Macros that expand to each other can multiply a small file without limit.
_MAX_EXPANDED_TOKENS = 100_000

_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda left, right: bool(left or right)),
    "&&": (2, lambda left, right: bool(left and right)),
    "|": (3, operator.or_),
    "&": (4, operator.and_),
    "==": (5, operator.eq),
    "!=": (5, operator.ne),
    "<": (6, operator.lt),
    "<=": (6, operator.le),
    ">": (6, operator.gt),
    ">=": (6, operator.ge),
    "+": (7, operator.add),
    "-": (7, operator.sub),
    "*": (8, lambda left, right: left * right % 2**64),
    "/": (8, operator.floordiv),
    "%": (8, operator.mod),
    # A prefix operator is given 0 as its left operand.
    "prefix!": (9, lambda _, right: not right),
    "prefix-": (9, operator.sub),
}

# A token, and the macros that produced it and so may not expand it again.
_Pending = tuple[str, frozenset[str]]


@dataclass(frozen=True)
class _Macro:
    body: tuple[str, ...]
    parameters: tuple[str, ...] | None


class Macros:
    """The macros defined so far in one translation unit."""

    def __init__(self) -> None:
        self._table: dict[str, _Macro] = {}
        self._budget = _MAX_EXPANDED_TOKENS

    def __contains__(self, name: str) -> bool:
        return name in self._table

    def define(self, definition: str) -> None:
        if found := _DEFINITION.match(definition):
            name, listed, body = found.groups()
            parameters = None
            if listed is not None:
                parameters = tuple(re.findall(r"\w+", listed.replace("...", "__VA_ARGS__")))
            self._table[name] = _Macro(tuple(_TOKEN.findall(body.strip())), parameters)

    def undefine(self, name: str) -> None:
        self._table.pop(name, None)

    def expand(self, text: str) -> str:
        """Replace each macro with its body. Everything else stays on its line."""
        if self._table.keys().isdisjoint(re.findall(r"\w+", text)):
            return text
        pending: list[_Pending] = [(token, frozenset()) for token in _TOKEN.findall(text)[::-1]]
        done = []
        while pending:
            token, inside = pending.pop()
            macro = self._table.get(token) if token not in inside and self._budget > 0 else None
            body = self._body(macro, pending, inside | {token}) if macro else None
            if body is None:
                done.append(token)
            else:
                self._budget -= len(body) + 1
                pending.extend(reversed(body))
        return "".join(done)

    def _body(
        self, macro: _Macro, pending: list[_Pending], inside: frozenset[str]
    ) -> list[_Pending] | None:
        if macro.parameters is None:
            return [(token, inside) for token in macro.body]
        call = self._take_call(pending)
        if call is None:
            return None
        arguments, line_ends = call
        given = dict(zip(macro.parameters, arguments, strict=False))
        body: list[_Pending] = []
        quoting = False
        for token in macro.body:
            if quoting and token in given:
                body.append(('""', inside))
            elif token not in ("#", "##") and len(body) < self._budget:
                body.extend(given.get(token, [(token, inside)]))
            quoting = token == "#"
        return [*body, ("\n" * line_ends, inside)]

    def _take_call(self, pending: list[_Pending]) -> tuple[list[list[_Pending]], int] | None:
        """Remove a bracketed list of arguments; return them and the line ends that it held."""
        arguments: list[list[_Pending]] = [[]]
        depth = line_ends = 0
        for index in range(len(pending) - 1, -1, -1):
            token, inside = pending[index]
            self._budget -= 1
            line_ends += token.count("\n")
            if not depth and token.strip() not in ("", "("):
                return None
            depth -= token == ")"
            if token == ")" and not depth:
                del pending[index:]
                return arguments, line_ends
            if token == "," and depth == 1:
                arguments.append([])
            elif depth:
                arguments[-1].append((token.replace("\n", " "), inside))
            depth += token == "("
        return None

    def holds(self, condition: str) -> bool:
        """Whether an `#if` is taken. One that cannot be read is."""
        condition = _DEFINED.sub(lambda found: str(int((found[1] or found[2]) in self)), condition)
        tokens = _TOKEN.findall(self.expand(_HAS_FEATURE.sub("1", condition)))
        try:
            return bool(_evaluate([token for token in tokens if token.strip()]))
        except (LookupError, ValueError, ZeroDivisionError):
            return True


def _evaluate(tokens: list[str]) -> int:
    values: list[int] = []
    waiting: list[str] = []

    def reduce(precedence: int) -> None:
        while waiting[-1] != "(" and _OPERATORS[waiting[-1]][0] >= precedence:
            right = values.pop()
            values.append(_OPERATORS[waiting.pop()][1](values.pop(), right))

    wants_value = True
    for token in ["(", *tokens, ")"]:
        if token == "(":
            waiting.append(token)
        elif token == ")":
            reduce(0)
            waiting.pop()
        elif not wants_value:
            reduce(_OPERATORS[token][0])
            waiting.append(token)
            wants_value = True
        elif token in ("!", "-"):
            values.append(0)
            waiting.append("prefix" + token)
        else:
            values.append(_value(token))
            wants_value = False
    return values[-1]


def _value(token: str) -> int:
    if token.isidentifier():
        return int(token == "true")
    return int(token.rstrip("uUlL"), 16 if token[:2] in ("0x", "0X") else 10)
