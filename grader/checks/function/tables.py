"""Every call of a function check, in a fixed order, with the answers that it should give."""

import contextlib
import functools
import itertools
import math
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from grader import cache
from grader.checks.cases import close_enough
from grader.checks.function.config import Axis, Config, Misconception, Row
from grader.errors import InternalError
from grader.running.values import decode_line, encode, encode_line

_WHOLE_NUMBERS = re.compile(r"(?:0 |-?[1-9]\d{0,14} )*")


def _values(axis: Axis) -> list[Any]:
    if axis.lengths is None:
        return list(axis.values)
    every = (itertools.product(axis.values, repeat=length) for length in axis.lengths)
    return [list(items) for items in itertools.chain.from_iterable(every)]


def _covers(axis: Axis, value: Any) -> bool:
    if axis.lengths is None:
        return value in axis.values
    return len(value) in axis.lengths and all(item in axis.values for item in value)


def extra_rows(config: Config) -> list[Row]:
    """The rows that the exhaustive values do not already cover."""
    return [
        row
        for row in config.rows
        if not (config.axes and all(map(_covers, config.axes, row.arguments)))
    ]


def _domain(config: Config) -> Iterator[tuple[Any, ...]]:
    return itertools.product(*map(_values, config.axes)) if config.axes else iter(())


def with_lengths(config: Config, given: Sequence[Any]) -> Sequence[Any]:
    """A call's whole argument list."""
    if not config.lengths_of:
        return given
    rest = iter(given)
    count = len(config.signature.parameters)
    full: list[Any] = [None if i in config.lengths_of else next(rest) for i in range(count)]
    for position, measured in config.lengths_of.items():
        full[position] = len(full[measured])
    return full


def _model(config: Config, name: str) -> Callable[[Sequence[Any]], Sequence[Any]]:
    """The model gets every argument. Given reference parameters, it returns a tuple of answers."""
    assert config.plugin is not None
    function, signature = getattr(config.plugin.module(), name), config.signature
    count = bool(signature.returns) + sum(p.reference for p in signature.parameters)

    def answer(arguments: Sequence[Any]) -> Sequence[Any]:
        result = function(*[item[:] if type(item) is list else item for item in arguments])
        if count > 1 and (not isinstance(result, tuple) or len(result) != count):
            raise InternalError(f"the model's {name} must return a tuple of {count} values.")
        return result if count > 1 else (result,)

    return answer


def model_answer(config: Config, name: str, given: Sequence[Any]) -> list[Any]:
    return list(_model(config, name)(with_lengths(config, given)))


class Table:
    """Lines of wire text, made once and then kept in the cache."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self._extra = extra_rows(config)
        self._answers: dict[str | None, list[str]] = {}
        self._right_text: bytes | None = None

    def _arguments(self) -> Iterator[Sequence[Any]]:
        return itertools.chain(_domain(self.config), (row.arguments for row in self._extra))

    @functools.cached_property
    def calls(self) -> list[str]:
        config = self.config

        def make() -> bytes:
            if config.lengths_of or not config.axes:
                calls = [encode_line(with_lengths(config, given)) for given in self._arguments()]
            else:
                # Each value is encoded once, not once for every call that it is in.
                encoded = ([encode(value) for value in _values(axis)] for axis in config.axes)
                calls = list(map("".join, itertools.product(*encoded)))
                calls += (encode_line(row.arguments) for row in self._extra)
            return "".join(f"{call}\n" for call in calls).encode()

        key = cache.key("calls", config.axes, config.lengths_of, self._extra)
        return cache.remember(key, make).decode().split("\n")[:-1]

    @functools.cached_property
    def payload(self) -> bytes:
        return "\n".join([*self.calls, ""]).encode()

    def answers(self, misconception: Misconception | None = None) -> list[str]:
        """The right answers, or those of a misconception; none if those are not known."""
        name = misconception.id if misconception else None
        if name not in self._answers:
            self._answers[name] = self._make_answers(misconception)
        return self._answers[name]

    def read_ahead(self) -> None:
        """The answers are left alone while another grader is working them out."""
        if self.payload and None not in self._answers:
            with cache.claim(cache.key("answering", self.config.signature)) as is_ours:
                if is_ours:
                    self.answers()

    def lines_of(self, answered: bytes) -> list[str]:
        """A process's answers. Most are all right, and those need not be split again."""
        if answered == self._right_text:
            return self.answers()
        lines = answered.decode(errors="replace").split("\n")[:-1]
        if lines == self._answers.get(None):
            self._right_text = answered
        return lines

    def could_be(self, misconception: Misconception, position: int, actual: str | None) -> bool:
        """Whether one answer fits a misconception. Most are ruled out so, without their table."""
        if misconception.model:
            answer = _model(self.config, misconception.model)(decode_line(self.calls[position]))
            return self._agree(encode_line(answer), actual)
        answers = self.answers(misconception)
        return bool(answers) and self._agree(answers[position], actual)

    def _make_answers(self, misconception: Misconception | None) -> list[str]:
        config = self.config
        model = misconception.model if misconception else config.model
        if model:

            def make() -> bytes:
                calls = map(functools.partial(with_lengths, config), self._arguments())
                answers = map(encode_line, map(_model(config, model), calls))
                return "\n".join([*answers, ""]).encode()

            key = cache.key("answers", config.plugin, model, config.signature, self.payload_key)
            lines = cache.remember(key, make).decode().split("\n")[:-1]
        else:
            recorded = config.recorded.get(misconception.id if misconception else "expected", "")
            size = math.prod(axis.size for axis in config.axes) if config.axes else 0
            lines = from_recorded(recorded)
            # A kit records a misconception's answers to the written cases too.
            if not (misconception and len(lines) == len(self.calls)):
                lines = [*lines[:size], *[""] * len(self._extra)]
        if misconception is None:
            for index, row in enumerate(self._extra, len(lines) - len(self._extra)):
                if row.answer is not None:
                    lines[index] = encode_line(row.answer)
        return lines if len(lines) == len(self.calls) else []

    @property
    def payload_key(self) -> object:
        return self.config.axes, self.config.lengths_of, self._extra

    def wrong(self, expected: Sequence[str], actual: Sequence[str | None]) -> list[int]:
        """The positions of the calls that were not answered as expected."""
        if expected == actual:
            return []
        agree = functools.cache(self._agree)
        pairs = enumerate(zip(expected, actual, strict=True))
        return [i for i, (want, got) in pairs if want != got and not agree(want, got)]

    def _agree(self, expected: str, actual: str | None) -> bool:
        if actual is None or actual == expected:
            return actual is not None
        if self.config.tolerance < 0.5 and _WHOLE_NUMBERS.fullmatch(expected + actual):
            return False
        return same(decode_line(expected), decode_line(actual), self.config.tolerance)


def same(expected: Any, actual: Any, tolerance: float) -> bool:
    if isinstance(expected, list) and isinstance(actual, list):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(same(*pair, tolerance) for pair in pairs)
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        # Large values cannot be held to an absolute tolerance finer than their own precision.
        relative = abs(expected) * min(tolerance, 1e-6) if isinstance(expected, float) else 0
        return close_enough(expected, actual, max(tolerance, relative))
    return bool(expected == actual)


def to_recorded(answers: Sequence[str]) -> str:
    """The form in which a file of answers holds them: each followed by a comma."""
    return " ".join(f"{answer.strip()}," for answer in answers)


def from_recorded(text: str) -> list[str]:
    return [" ".join([*answer.split(), ""]) for answer in text.split(",")[:-1]]


_tables: dict[int, Table] = {}


def table_of(config: Config) -> Table:
    """A table keeps its config alive, so the id cannot be used again."""
    if len(_tables) > 256:
        _tables.clear()
    if id(config) not in _tables:
        _tables[id(config)] = Table(config)
    return _tables[id(config)]


@contextlib.contextmanager
def reading_ahead(configs: Sequence[Config]) -> Iterator[None]:
    """Fetch these tables while the caller waits for another process."""

    def read(tables: Sequence[Table]) -> None:
        for table in tables:
            # A fault in the model is met again, and told, when its answers are needed.
            with contextlib.suppress(Exception):
                table.read_ahead()

    reader = threading.Thread(target=read, args=(list(map(table_of, configs)),), daemon=True)
    reader.start()
    try:
        yield
    finally:
        reader.join()
