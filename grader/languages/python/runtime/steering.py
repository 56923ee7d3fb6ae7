"""Randomness, clocks and pauses, all under the grader's control."""

from __future__ import annotations

import os
import random
import time

# Importing typing would add a fifth to the time that each start takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

MASK = 2**64 - 1
MAX_REPEATED_DRAWS = 20000


def mix(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & MASK
    return value ^ (value >> 31)


class Steering:
    def __init__(
        self, seed: int, script: list[Any], repeats: bool, end: Callable[[str], NoReturn]
    ) -> None:
        self.script = script
        self.repeats = repeats
        self.end = end
        self.stream = mix(seed)
        self.now = 1.7e9 + mix(~seed & MASK) % 10**8
        self.draws = self.seedings = self.draws_at_seeding = 0

    def draw(self, span: int) -> int:
        index, self.draws = self.draws, self.draws + 1
        if self.repeats:
            if index >= MAX_REPEATED_DRAWS:
                self.end("starved")
            index %= len(self.script)
        if index < len(self.script):
            word, modulus, remainder = self.script[index]
        else:
            self.stream = (self.stream + 0x9E3779B97F4A7C15) & MASK
            word, modulus, remainder = mix(self.stream), 0, 0
        value: int = word * span >> 64
        exact: int = value - value % modulus + remainder if modulus else value
        return exact if exact < span else value

    def steer(self) -> None:
        def seeded(a: Any = None, *_: Any, **__: Any) -> None:
            # With no value, the seed comes from the system, and cannot make draws repeat.
            if not self.seedings or (a is not None and self.draws > self.draws_at_seeding):
                self.seedings += 1
            self.draws_at_seeding = self.draws

        def tick() -> float:
            self.now += 0.01
            return self.now

        def sleep(seconds: float) -> None:
            self.now += seconds

        draws = {
            "_randbelow": lambda _, span: self.draw(span),
            "random": lambda _: self.draw(2**53) / 2**53,
            "getrandbits": lambda _, bits: self.draw(2**bits),
            "seed": lambda _, *values, **named: seeded(*values, **named),
        }
        for name, replacement in draws.items():
            setattr(random.Random, name, replacement)
            setattr(random.SystemRandom, name, replacement)
        instance = vars(random)["_inst"]
        vars(random).update(random=instance.random, getrandbits=instance.getrandbits, seed=seeded)
        vars(time).update(time=tick, monotonic=tick, perf_counter=tick, sleep=sleep)
        vars(time).update(time_ns=lambda: int(tick() * 1e9))
        vars(os).update(system=lambda _: 0)
