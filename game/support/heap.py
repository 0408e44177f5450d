"""Keep Python's garbage collector from scanning a large level over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pause garbage collection while many objects are made."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def settle_heap() -> None:
    """Exempt every present object from garbage collection, since a full pass would drop several frames."""
    gc.freeze()
