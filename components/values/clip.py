"""The one polygon cut. It serves the near plane, the ground's horizon and the setting sun.

A region is given by each corner's margin: how far inside it the corner is, negative outside.
"""

import numpy as np

from components.values.spaces import Floats32, Ints


def cut(polygons: Floats32, margins: Floats32) -> Floats32:
    """Cut convex (polygon, corner, column) polygons, each partly inside, to the region.

    The results have one more corner. Those that need fewer repeat their last.
    """
    count, corners, columns = polygons.shape
    following = [*range(1, corners), 0]
    ends, end_margins = polygons[:, following], margins[:, following]
    inside = margins >= 0
    crosses = inside != (end_margins >= 0)
    # Written the same from either end, so that two polygons that share an edge still meet exactly.
    crossings = polygons * end_margins[..., None] - ends * margins[..., None]
    crossings /= np.where(crosses, end_margins - margins, 1)[..., None]

    candidates = np.concatenate((polygons, crossings), axis=2).reshape(-1, columns)
    wanted = np.empty((count, corners, 2), np.bool_)
    wanted[..., 0], wanted[..., 1] = inside, crosses
    kept = wanted.sum(axis=(1, 2))[:, None]
    picks = kept.cumsum(axis=0) - kept + np.minimum(np.arange(corners + 1), kept - 1)
    result: Floats32 = candidates.take(np.flatnonzero(wanted)[picks], axis=0)
    return result


def cut_triangles(triangles: Floats32, margins: Floats32) -> tuple[Floats32, Ints]:
    """The triangles' parts inside the region, in order, and the triangle that each came from."""
    inside = (margins >= 0).view(np.uint8)
    corners_inside = inside[:, 0] + inside[:, 1] + inside[:, 2]
    partly = np.flatnonzero((corners_inside == 1) | (corners_inside == 2))
    parts = np.minimum(corners_inside, 1).astype(np.intp)
    parts[partly] = 2
    sources = np.repeat(np.arange(len(triangles)), parts)
    result = triangles.take(sources, axis=0)
    if len(partly):
        quads = cut(triangles[partly], margins[partly])
        first = sources.searchsorted(partly)
        result[first], result[first + 1] = quads[:, :3], quads[:, (0, 2, 3)]
    return result, sources
