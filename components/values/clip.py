"""Polygon clipping, for the near plane, the ground's horizon and the setting sun.

Every polygon is made of triangles. A region is given by each corner's margin: how far inside it the
corner is, negative outside.
"""

import numpy as np

from components.values.spaces import Floats32, Ints


def _outline(case: int) -> list[tuple[int, int]]:
    """What is left of a triangle, given a bit for each corner inside, as four (inside, outside) edges.

    A corner that stays is an edge from itself to itself. Edges always run outward, so that two triangles
    that share one are cut at exactly the same point.
    """
    inside = [case >> corner & 1 for corner in range(3)]
    edges = []
    for corner, following in ((0, 1), (1, 2), (2, 0)):
        if inside[corner]:
            edges.append((corner, corner))
        if inside[corner] != inside[following]:
            edges.append((corner, following) if inside[corner] else (following, corner))
    return (edges + edges[-1:])[:4] or [(0, 0)] * 4


# By case: how many triangles are left, whether they are new, and the edge that each new corner lies on.
PARTS = np.array((0, 1, 1, 2, 1, 2, 2, 1))
IS_CUT = np.array([0 < case < 7 for case in range(8)])
INNER, OUTER = np.array([_outline(case) for case in range(8)])[:, ((0, 1, 2), (0, 2, 3))].transpose(
    3, 0, 1, 2
)


def cut_triangles(triangles: Floats32, margins: Floats32) -> tuple[Floats32, Ints]:
    """The triangles' parts inside the region, in order, and the triangle that each came from."""
    inside = (margins >= 0).view(np.uint8)
    cases = inside[:, 0] + 2 * inside[:, 1] + 4 * inside[:, 2]
    sources = np.arange(len(triangles)).repeat(PARTS.take(cases))
    parts, cases = triangles.take(sources, axis=0), cases.take(sources)
    (cut,) = IS_CUT.take(cases).nonzero()
    if len(cut):
        whole = sources[cut]
        edges = cases[cut], cut - sources.searchsorted(whole)
        inner, outer = (3 * whole[:, None] + ends[edges] for ends in (INNER, OUTER))
        corners, room = triangles.reshape(margins.size, -1), margins.take(inner)
        start, share = corners.take(inner, axis=0), room / (room - margins.take(outer) + (inner == outer))
        parts[cut] = start + (corners.take(outer, axis=0) - start) * (share * (inner != outer))[..., None]
    return parts, sources
