"""Seeded choices. Those of the `random` module may differ between versions of Python."""

from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from components.values.chance import hashed

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed, self._throws = seed, count()
        self._left: dict[tuple[str, ...], list[str]] = {}

    def between(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return low + int(hashed(self._seed, 0, next(self._throws)) * (high - low + 1))

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def side(self) -> int:
        return self.pick((-1, 1))

    def deal(self, names: tuple[str, ...]) -> str:
        """Each of them once, before any comes again."""
        left = self._left[names] = self._left.get(names) or list(names)
        return left.pop(self.between(0, len(left) - 1))
