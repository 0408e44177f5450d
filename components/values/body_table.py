"""The animals' bodies in use, numbered, with their triangles as skinning.glsl reads them."""

import numpy as np

from components.values.body import DETAILS, Body, Facets
from components.values.indexed import IndexedTriangles
from components.values.spaces import Floats32, Ints
from components.values.variants import Variants

# A shader reads them four at a time.
POINT, WEIGHT = slice(0, 3), 3
FIRST_BONE, SECOND_BONE, BODY_NUMBER = 4, 5, 6
NORMAL, COLOR = slice(8, 11), slice(12, 15)
PLACING, ATTRIBUTES = 8, 16  # those that a shadow needs, and all


def _corners(facets: Facets, attributes: int) -> Floats32:
    corners = np.zeros((len(facets.points), 3, attributes), np.float32)
    corners[..., POINT], corners[..., WEIGHT] = facets.points, facets.weights
    corners[..., FIRST_BONE : SECOND_BONE + 1] = facets.bones
    return corners


def outline(facets: Facets) -> IndexedTriangles:
    return IndexedTriangles.welded(_corners(facets, PLACING))


def surface(facets: Facets) -> IndexedTriangles:
    """A flat triangle is lit by its last corner alone. So only that is its own, and it borrows the others."""
    welded, count = outline(facets), len(facets.points)
    own = _corners(facets, ATTRIBUTES)[:, -1]
    own[:, NORMAL], own[:, COLOR] = facets.normals, facets.colors
    lenders = np.full(len(welded.vertices), -1)
    lenders[welded.corners[:, -1]] = np.arange(count)
    (spare,) = (lenders < 0).nonzero()
    lenders[spare] = count + np.arange(len(spare))
    corners = lenders[welded.corners]
    corners[:, -1] = np.arange(count)
    unlit = np.pad(welded.vertices[spare], ((0, 0), (0, ATTRIBUTES - PLACING)))
    return IndexedTriangles(np.concatenate((own, unlit)), corners)


class BodyTable:
    """A variant is one level of detail of a body."""

    def __init__(self) -> None:
        self.bodies: list[Body] = []
        self._numbers: dict[Body, int] = {}
        self.surfaces = Variants(self._surface_of, ATTRIBUTES)
        self.outlines = Variants(self._outline_of, PLACING)
        """The same, as they cast shadows."""

    def variants(self, bodies: list[Body]) -> Ints:
        """Of each one's finest detail. The coarser ones follow it."""
        for body in dict.fromkeys(bodies):
            if body not in self._numbers:
                self._numbers[body] = len(self.bodies)
                self.bodies.append(body)
        return len(DETAILS) * np.array([self._numbers[body] for body in bodies], np.intp)

    def facets_of(self, variant: int) -> Facets:
        number, detail = divmod(variant, len(DETAILS))
        return self.bodies[number].facets(detail)

    def _outline_of(self, variant: int) -> IndexedTriangles:
        return outline(self.facets_of(variant))

    def _surface_of(self, variant: int) -> IndexedTriangles:
        shape = surface(self.facets_of(variant))
        shape.vertices[:, BODY_NUMBER] = variant // len(DETAILS)
        return shape
