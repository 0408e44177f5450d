"""The meshes' variants, welded for drawing. A variant is one view of one level of detail of a mesh."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from components.values.indexed import IndexedTriangles
from components.values.mesh import ATTRIBUTES, MAX_DETAILS, MAX_VIEWS, Mesh
from components.values.numbers import ranges
from components.values.spaces import Floats32, Ints

A_MESH = MAX_DETAILS * MAX_VIEWS
Numbers = TypeVar("Numbers", int, Ints)


def number_of(mesh: Numbers, detail: Numbers, view: Numbers) -> Numbers:
    return mesh * A_MESH + detail * MAX_VIEWS + view


def view_of(meshes: list[Mesh], number: int) -> Floats32:
    mesh, rest = divmod(number, A_MESH)
    detail, view = divmod(rest, MAX_VIEWS)
    views = meshes[mesh].details[detail].views
    return views[view % len(views)]


class Copies(NamedTuple):
    """Some variants, end to end."""

    sources: Ints
    """For each of their vertices, its row of `Variants.vertices`."""
    owners: Ints
    """And which of the copies it is part of."""
    corners: Ints
    """Three of those vertices for each triangle."""
    counts: Ints
    """How many triangles each copy has."""


class Variants:
    """Shapes by number, in two arrays that only grow. Each is made when it is first wanted."""

    def __init__(self, shape_of: Callable[[int], IndexedTriangles], attributes: int = ATTRIBUTES) -> None:
        self._shape_of = shape_of
        self.vertices: Floats32 = np.empty((0, attributes), np.float32)
        self._corners: Ints = np.empty((0, 3), np.intp)
        """As rows of each variant's own vertices."""
        self._spans: Ints = np.empty((4, 0), np.intp)
        """By number: its first vertex and how many it has, and the same of its triangles; or -1."""

    def triangles(self, numbers: Ints) -> int:
        return int(self._spans_of(numbers)[3].sum())

    def copies(self, numbers: Ints) -> Copies:
        first_vertices, sizes, first_triangles, counts = self._spans_of(numbers)
        corners = self._corners.take(ranges(first_triangles, counts), axis=0)
        corners += (sizes.cumsum() - sizes).repeat(3 * counts).reshape(-1, 3)
        return Copies(ranges(first_vertices, sizes), np.arange(len(numbers)).repeat(sizes), corners, counts)

    def _spans_of(self, numbers: Ints) -> Ints:
        if (more := numbers.max(initial=-1) + 1 - self._spans.shape[1]) > 0:
            self._spans = np.pad(self._spans, ((0, 0), (0, more)), constant_values=-1)
        for number in set(numbers[self._spans[0].take(numbers) < 0].tolist()):
            shape = self._shape_of(number)
            self._spans[:, number] = len(self.vertices), len(shape.vertices), len(self._corners), len(shape)
            self.vertices = np.concatenate((self.vertices, shape.vertices))
            self._corners = np.concatenate((self._corners, shape.corners))
        return self._spans.take(numbers, axis=1)
