"""Work that needs esper, and so cannot be a Job. A window does a little of it between frames."""

import math
import time
from collections.abc import Generator
from concurrent.futures import Future
from typing import Generic, TypeAlias, TypeVar

from game.support.progress import Meter

T = TypeVar("T")
Stepwise: TypeAlias = Generator[float, None, T]
"""It yields the share that is done."""
SLICE = 0.04  # seconds


class Chore(Meter, Generic[T]):
    def __init__(self, words: str, work: Stepwise[T]) -> None:
        super().__init__()
        self.words, self._work = words, work
        self._result: Future[T] = Future()

    def cancel(self) -> None:
        self._work.close()

    def wait(self, seconds: float | None) -> bool:
        """Work for about so long, or with None to the end. Returns whether it has ended."""
        until = math.inf if seconds is None else time.perf_counter() + max(seconds, SLICE)
        try:
            while not self._result.done() and time.perf_counter() < until:
                self.share = next(self._work)
        except StopIteration as end:
            self._result.set_result(end.value)
        except Exception as error:  # raised again by `result`
            self._result.set_exception(error)
        return self._result.done()

    def result(self) -> T:
        return self._result.result()


def to_the_end(work: Stepwise[T]) -> T:
    chore = Chore("", work)
    chore.wait(None)
    return chore.result()
