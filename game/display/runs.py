"""Split the things' triangles into runs, so that most are drawn in the cheapest way that suits them.

A software renderer runs both sides of a shader's branch, so a shader that can read a picture is several times
slower for a plain triangle too. Blending adds a third more.
"""

from collections.abc import Iterator
from enum import IntEnum

import numpy as np

from components.values.spaces import Floats32, Ints

SHORTEST_RUN = 500  # far triangles; a shorter one would not repay its draw calls
DOUBLED_AT = 100.0  # metres; a triangle this near covers enough pixels to count as two
MAX_GAPS = 4


class Need(IntEnum):
    """Each way of drawing also serves those before it."""

    OPAQUE = 0
    BLENDED = 1
    PICTURES = 2


def split(start: int, end: int, costly: Ints, depths: Floats32) -> Iterator[tuple[int, int, bool]]:
    """Runs that cover those triangles in order, and whether each has any of the costly ones.

    The last are the nearest, and so the largest: they have a run of their own, however few they are.
    `depths` has one for every triangle.
    """
    edges = np.concatenate(((start - 1,), costly, (end,)))
    middles = depths.take((edges[:-2] + costly) // 2, mode="clip")
    lengths = (costly - edges[:-2] - 1) * (1 + DOUBLED_AT / middles)
    (long,) = (lengths >= SHORTEST_RUN).nonzero()
    if len(long) > MAX_GAPS:
        long = np.sort(long[lengths[long].argsort()[-MAX_GAPS:]])
    for gap in (*long.tolist(), len(costly)):
        first, past = int(edges[gap]) + 1, int(edges[gap + 1])
        if start < first:
            yield start, first, True
        if first < past:
            yield first, past, False
        start = past
