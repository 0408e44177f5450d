"""Cut faces along outlines, so that those become edges of the mesh. It opens no crack and moves no ground."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import shapely

from components.values.spaces import Floats, Ints, Mask, Points, doubled_areas, pairs
from components.values.terrain import UNITS
from components.values.triangle_grid import TriangleGrid
from game.land.geometry.faces import Faces
from game.land.geometry.triangles import Triangles, snapped
from game.land.outlines import as_lines, as_polygons, corners_of, edges_of, holders

FACES_AT_ONCE = 1200  # GEOS takes kilobytes for each
THREADS = 2  # GEOS lets go of Python's lock
SAME_HEIGHT = 0.05  # metres; corners at one place that differ by less are one vertex


def _distinct(ends: Points) -> Points:
    """Each (line, 2) once, whichever way it runs."""
    distinct: Points = np.unique(np.sort(ends, axis=1), axis=0)
    return distinct


def _triangulated(corners: Points, cuts: Points) -> Points:
    """Triangles, facing up, that fill every cell that these triangles' edges and the cuts enclose."""
    edges = _distinct(corners[:, [(0, 1), (1, 2), (2, 0)]].reshape(-1, 2))
    noded = shapely.unary_union(
        shapely.multilinestrings(pairs(np.vstack((edges, cuts)))), grid_size=1 / UNITS
    )
    cells = shapely.get_parts(shapely.polygonize([noded]))
    pieces = corners_of(shapely.constrained_delaunay_triangles(cells)).reshape(-1, 4)[:, :3]
    areas = doubled_areas(pieces)
    pieces[areas < 0] = pieces[areas < 0, ::-1]
    return pieces.compress(areas != 0, axis=0)


def _divided(corners: Points, cuts: Points) -> tuple[Points, Ints]:
    """Those triangles' pieces, and which each is a piece of."""
    pieces = _triangulated(corners, cuts)
    numbers, wholes, *_ = TriangleGrid(corners).holding(pieces.mean(axis=1))
    return pieces[numbers], wholes


def _weights(pieces: Points, wholes: Points) -> Floats:
    """(piece, its corner, the whole's corner): barycentric coordinates."""
    offsets = wholes[:, None] - pieces[..., None]
    areas = (np.roll(offsets, -1, axis=2).conj() * np.roll(offsets, -2, axis=2)).imag
    weights: Floats = areas / areas.sum(axis=2, keepdims=True)
    return weights


def _welded(places: Points, heights: Floats) -> Floats:
    """A cut across an edge is rounded a little to one side, where the two faces' planes differ.

    The height of the face that rises least is kept, so that water stays level.
    """
    order = np.ptp(heights, axis=1).argsort(kind="stable")
    unique, firsts = np.unique(places[order], return_index=True)
    shared = heights[order].ravel()[firsts][unique.searchsorted(places)]
    return np.where(np.abs(shared - heights) < SAME_HEIGHT, shared, heights)


def _pieces(faces: Faces, places: Points, wholes: Ints) -> Faces:
    triangles, colors, details = faces.only(wholes)
    weights = _weights(places, triangles.places)
    heights = _welded(places, np.einsum("pcw,pw->pc", weights, triangles.heights))
    shares = weights.clip(0, 1)
    return Faces.of(
        Triangles(places, heights, triangles.materials),
        (shares @ colors).round().clip(0, 255),
        np.einsum("pcw,pw->pc", shares, details),
    )


class CutFaces(NamedTuple):
    faces: Faces
    wholes: Ints
    """For each, the number of the face that it was, or is a piece of."""
    outlines: Ints
    """The number of the one that each is in, or -1."""


def cut_along(faces: Faces, outlines: list[shapely.Polygon], is_spared: Mask | bool = False) -> CutFaces:
    """Only what faces up is cut. A face that is spared is in the outline that its middle is in."""
    ends = _distinct(snapped(edges_of(outlines)[0]))
    cuts = shapely.STRtree(as_lines(ends))
    places = faces.triangles.places
    (floors,) = ((doubled_areas(places) > 0) & np.logical_not(is_spared)).nonzero()
    is_whole = np.ones(len(places), bool)
    with ThreadPoolExecutor(THREADS) as pool:
        jobs = []
        for batch in np.array_split(floors, len(floors) // FACES_AT_ONCE + 1):
            met, meeting = cuts.query(as_polygons(places[batch]), "intersects")
            if len(crossed := batch[np.unique(met)]):
                is_whole[crossed] = False
                jobs.append((crossed, pool.submit(_divided, places[crossed], ends[np.unique(meeting)])))
    pieces = [np.empty((0, 3), complex), *(job.result()[0] for _, job in jobs)]
    wholes = [np.empty(0, np.intp), *(crossed[job.result()[1]] for crossed, job in jobs)]
    cut = Faces.joined([faces.only(is_whole), _pieces(faces, np.concatenate(pieces), np.concatenate(wholes))])
    middles = cut.triangles.places.mean(axis=1)
    return CutFaces(cut, np.concatenate([is_whole.nonzero()[0], *wholes]), holders(outlines, middles))
