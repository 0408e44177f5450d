"""Find which points of a grid each triangle covers. Points are pixels, `right + up * 1j`."""

from typing import NamedTuple

import numpy as np

from components.values.numbers import ranges
from components.values.spaces import Floats, Ints, Points

OFF_MIDDLE = 0.5013 + 0.5j  # of a cell: not quite its middle, so that no point falls on a quad's diagonal


class Grid(NamedTuple):
    """Points in the middles of `side` by `side` cells, which fill a box. They are numbered row by row."""

    low: complex
    high: complex
    side: int

    @property
    def cell(self) -> complex:
        return (self.high - self.low) / self.side

    @property
    def points(self) -> Points:
        steps = np.arange(self.side) + 0.5
        return (self.low + steps * self.cell.real + 1j * steps[:, None] * self.cell.imag).ravel()


class Hits(NamedTuple):
    triangles: Ints
    points: Ints
    weights: Floats
    """(hit, corner)"""


def _cross(first: Points, second: Points) -> Floats:
    return (first.conj() * second).imag


def _spans(values: Floats, side: int) -> tuple[Ints, Ints]:
    """The first whole number between each triangle's values, and how many there are."""
    first = np.ceil(values.min(axis=1).clip(0, side)).astype(np.intp)
    past = np.floor(values.max(axis=1).clip(-1, side - 1)).astype(np.intp) + 1
    return first, np.maximum(past - first, 0)


def rasterise(corners: Points, grid: Grid) -> Hits:
    """Each triangle is tried only at the points of its own box."""
    offsets = corners - grid.low
    corners = (offsets.real / grid.cell.real + 1j * offsets.imag / grid.cell.imag - OFF_MIDDLE).astype(
        complex
    )
    (left, columns), (bottom, rows) = _spans(corners.real, grid.side), _spans(corners.imag, grid.side)
    origin, first, second = corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    areas = _cross(first, second)
    counts = rows * columns * (areas != 0)
    each = np.arange(len(corners)).repeat(counts)
    row, column = np.divmod(ranges(np.zeros_like(counts), counts), columns[each])
    row, column = row + bottom[each], column + left[each]
    points = (column + 1j * row).astype(complex) - origin[each]
    u, v = _cross(points, second[each]) / areas[each], _cross(first[each], points) / areas[each]
    (inside,) = ((u >= 0) & (v >= 0) & (u + v < 1)).nonzero()
    u, v = u[inside], v[inside]
    return Hits(each[inside], (row * grid.side + column)[inside], np.column_stack((1 - u - v, u, v)))
