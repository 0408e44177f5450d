"""The meshes' variants, welded for drawing. A variant is one view of one level of detail of a mesh."""

from typing import NamedTuple

import numpy as np

from components.values.indexed import IndexedTriangles
from components.values.mesh import MAX_DETAILS, MAX_VIEWS, Mesh
from components.values.spaces import Floats32, Ints


class Variant(NamedTuple):
    vertices: Floats32
    first_triangle: int
    triangle_count: int


class Variants(dict[int, Variant]):
    """By `(mesh * MAX_DETAILS + detail) * MAX_VIEWS + view`. Each is welded when it is first wanted."""

    def __init__(self, meshes: list[Mesh]) -> None:
        self._meshes = meshes
        self.corners: Ints = np.empty((0, 3), np.intp)
        """Every variant's triangles, as rows of its own vertices."""

    def __missing__(self, number: int) -> Variant:
        rest, view = divmod(number, MAX_VIEWS)
        mesh, detail = divmod(rest, MAX_DETAILS)
        views = self._meshes[mesh].details[detail].views
        welded = IndexedTriangles.welded(views[view % len(views)])
        self[number] = Variant(welded.vertices, len(self.corners), len(welded))
        self.corners = np.concatenate((self.corners, welded.corners))
        return self[number]
