"""Polygons on the map. Their coordinates are north and east, as `pairs` gives them."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from components.values.numbers import ranges
from components.values.spaces import Ints, Mask, Points, pairs, unpaired

Shapes = NDArray[np.object_]
SMALLEST = 1.0  # square metres; a smaller scrap of an outline is left out
TILE = 64.0  # metres
QUARTERS = np.array((0, 1, 1j, 1 + 1j))


def corners_of(shapes: Shapes | shapely.Geometry) -> Points:
    return unpaired(shapely.get_coordinates(shapes))


def as_points(places: Points) -> Shapes:
    return np.asarray(shapely.points(pairs(places)))


def as_lines(places: Points) -> Shapes:
    """One for each row."""
    return np.asarray(shapely.linestrings(pairs(places)))


def as_polygons(corners: Points) -> Shapes:
    """One for each row."""
    return np.asarray(shapely.polygons(pairs(corners)))


def hulls(corners: Points) -> Shapes:
    """The same, but convex and so valid, whatever the corners' order."""
    return np.asarray(shapely.convex_hull(as_lines(corners)))


def mended(corners: Points) -> BaseGeometry:
    """All that a ring goes round, whichever way it runs and however it crosses itself. It may be empty."""
    ring = shapely.Polygon(pairs(np.append(corners, corners[0])))
    return ring if ring.is_valid else shapely.make_valid(ring, method="structure", keep_collapsed=False)


def polygons_in(shape: shapely.Geometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area >= SMALLEST]


def edges_of(shapes: Shapes | Sequence[BaseGeometry]) -> tuple[Points, Ints]:
    """The (edge, 2) ends of every side of some polygons, and the number of each one's polygon."""
    rings, owners = shapely.get_rings(shapes, return_index=True)
    ring_of = np.arange(len(rings)).repeat(shapely.get_num_coordinates(rings))
    (starts,) = (np.diff(ring_of) == 0).nonzero()
    return corners_of(rings)[starts[:, None] + (0, 1)], owners[ring_of[starts]]


def long_bearing(outline: shapely.Polygon) -> float:
    """The way that it runs, from 0 up to half a turn: along the smallest rectangle round it."""
    sides = np.diff(corners_of(shapely.oriented_envelope(outline))[:3])
    return round(float(np.angle(sides[np.abs(sides).round(3).argmax()])), 6) % math.pi


def squares(corners: Points, size: float) -> Shapes:
    """From their south-west corners."""
    return np.asarray(shapely.box(corners.real, corners.imag, corners.real + size, corners.imag + size))


def cells_touching(outline: BaseGeometry, size: float) -> Points:
    """The cells of a grid that it touches, as whole `north + east * 1j`. A quadtree skips the others."""
    shapely.prepare(outline)
    low, high = np.floor(np.reshape(outline.bounds, (2, 2)) / size)
    span = 2 ** math.ceil(math.log2(max(high - low) + 1))
    cells = np.array([complex(*low)])
    while span > 1:
        span //= 2
        cells = (cells[:, None] + span * QUARTERS).ravel()
        cells = cells[shapely.intersects(outline, squares(cells * size, span * size))]
    return cells


def holders(outlines: Sequence[BaseGeometry], places: Points) -> Ints:
    """For each place, the number of an outline that it is in, or -1."""
    numbers, shapes = np.full(len(places), -1), np.array(outlines, object)
    shapely.prepare(shapes)
    if len(outlines) and len(places):
        tiles, order, firsts, counts = _tiled(places, 1.0)
        owners, touched = tiles.query(shapes, "intersects")
        owners, near = owners.repeat(counts[touched]), order[ranges(firsts[touched], counts[touched])]
        is_held = shapely.intersects_xy(shapes[owners], pairs(places[near]))
        numbers[near[is_held]] = owners[is_held]
    return numbers


def _tiled(places: Points, margin: float) -> tuple[shapely.STRtree, Ints, Ints, Ints]:
    """The squares that have places in them, grown by that margin.

    And then the places' numbers, square by square, with where each square's begin and how many it has.
    """
    corners = TILE * (np.floor(places.real / TILE) + 1j * np.floor(places.imag / TILE))
    order = corners.argsort(kind="stable")
    corners, firsts, counts = np.unique(corners[order], return_index=True, return_counts=True)
    low, high = pairs(corners) - margin, pairs(corners) + TILE + margin
    return shapely.STRtree(np.asarray(shapely.box(*low.T, *high.T))), order, firsts, counts


def inside_any(places: Points, outlines: list[shapely.Polygon], margin: float) -> Mask:
    """A long river's bounding box holds many others, so an outline tries only the tiles that it touches."""
    inside = np.zeros(len(places), bool)
    if not (outlines and len(places)):
        return inside
    tiles, order, firsts, counts = _tiled(places, margin + 1)
    shapely.prepare(outlines)
    for outline in outlines:
        if len(touched := tiles.query(outline, "intersects")):
            near = order[ranges(firsts[touched], counts[touched])]
            near = near[~inside[near]]
            inside[near] = shapely.intersects_xy(outline, pairs(places[near]))
            if margin:
                near = near[~inside[near]]
                inside[near] = shapely.dwithin(outline, as_points(places[near]), margin)
    return inside
