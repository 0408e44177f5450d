"""Keep Python's garbage collector from walking a large level over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def in_bulk() -> Iterator[None]:
    """Make many long-lived objects, with no collections on the way."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def settle_heap() -> None:
    """Put everything that exists now out of the collector's sight: a full pass would drop several frames."""
    gc.freeze()
