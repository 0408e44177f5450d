"""A sheet of colour across the far distance, from rows of points."""

from functools import cache

import numpy as np

from components.values.spaces import (
    FAR,
    FLAT_COLUMNS,
    FORWARD,
    QUAD_CORNERS,
    RGBA,
    RIGHT,
    UP,
    Floats,
    Ints,
    ScreenTriangles,
)


@cache
def _corners(rows: int, columns: int, stride: int) -> Ints:
    firsts = np.add.outer(np.arange(0, rows - 1, stride) * columns, np.arange(columns - 1))
    corners: Ints = np.add.outer(firsts, np.array((0, 1, columns + 1, columns))[QUAD_CORNERS])
    return corners.reshape(-1, 3)


def sheet(rights: Floats, ups: Floats, colors: Floats, in_pairs: bool = False) -> ScreenTriangles:
    """From pixels by column, and by (row, column). With `in_pairs`, each two rows are a band of their own."""
    points = np.empty((*ups.shape, FLAT_COLUMNS), np.float32)
    points[..., RIGHT], points[..., UP], points[..., FORWARD], points[..., RGBA] = rights, ups, FAR, colors
    return ScreenTriangles(points.reshape(-1, FLAT_COLUMNS).take(_corners(*ups.shape, 1 + in_pairs), axis=0))
