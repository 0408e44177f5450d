"""Cut a part's markings into its facets, or from afar, tint its facets with them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray

from components.values.body import FAR, MIDDLE, NEAR
from components.values.spaces import Floats, Ints, Mask, Points, doubled_areas, pairs, unpaired
from game.scenery.bodies.markings import Aspect, Marking
from game.scenery.bodies.skin import Skin, joined, rgb

Shapes = NDArray[np.object_]
SLIVER = 1e-3  # an area too small to keep

_U, _V = (each.ravel() for each in np.meshgrid(*[np.linspace(0.08, 0.92, 6)] * 2))
SAMPLES = np.column_stack(((1 - _U) * (1 - _V), _U * (1 - _V), _U * _V, (1 - _U) * _V))
"""Places all over a facet, as shares of its corners."""


def coated(skin: Skin, markings: Sequence[Marking], detail: int) -> Skin:
    if detail != NEAR:
        for each in markings:
            if each.coarse is None or detail == FAR:
                skin = _tinted(skin, each)
        markings = [replace(each, shape=each.coarse) for each in markings if each.coarse and detail == MIDDLE]
    for aspect, run in groupby(markings, lambda each: each.aspect):
        skin = _cut(skin, list(run), aspect)
    return skin


def _outlines(skin: Skin, aspect: Aspect) -> Points:
    return unpaired(skin.corners[..., list(aspect.value[0])])


def _facing(skin: Skin, aspect: Aspect) -> Mask:
    facing: Mask = skin.normals @ aspect.value[1] >= 0
    return facing


def _tinted(skin: Skin, marking: Marking) -> Skin:
    samples = _outlines(skin, marking.aspect) @ SAMPLES.T
    shapely.prepare(marking.shape)
    shares = shapely.contains_xy(marking.shape, samples.real, samples.imag).mean(axis=1)
    shares *= _facing(skin, marking.aspect)
    return skin._replace(colors=skin.colors + shares[:, None] * (rgb(marking.color) - skin.colors))


def _turns(outlines: Points) -> Floats:
    """At each corner."""
    edges = np.roll(outlines, -1, axis=1) - outlines
    turns: Floats = (edges.conj() * np.roll(edges, -1, axis=1)).imag
    return turns


def _cut(skin: Skin, markings: list[Marking], aspect: Aspect) -> Skin:
    turns = _turns(_outlines(skin, aspect))
    skin = skin.split(
        (turns.min(axis=1) < -SLIVER) & (turns.max(axis=1) > SLIVER)
    )  # seen so, they are folded
    shapes = np.asarray(shapely.polygons(pairs(_outlines(skin, aspect))))
    are_open = _facing(skin, aspect) & (shapely.area(shapes) > SLIVER) & shapely.is_valid(shapes)
    edge_on, skin, shapes = skin.only(~are_open), skin.only(are_open), shapes[are_open]
    facets, colors = np.arange(len(shapes)), skin.colors.copy()
    for each in markings:
        edge_on = _tinted(edge_on, each)
        shapes, facets, colors = _divided(shapes, facets, colors, each)
    are_whole = np.bincount(facets)[facets] == 1
    pieces = skin.only(facets)._replace(colors=colors)
    return joined(
        [edge_on, pieces.only(are_whole), _lifted(shapes[~are_whole], pieces.only(~are_whole), aspect)]
    )


def _divided(shapes: Shapes, facets: Ints, colors: Floats, marking: Marking) -> tuple[Shapes, Ints, Floats]:
    """Pieces of facets, with the facet and the colour of each, once the marking's edge has parted them."""
    shapely.prepare(marking.shape)
    (met,) = shapely.intersects(marking.shape, shapes).nonzero()
    are_covered = shapely.covers(marking.shape, shapes[met])
    colors[met[are_covered]] = rgb(marking.color)
    crossed = met[~are_covered]
    inside = shapely.intersection(shapes[crossed], marking.shape)
    shapes[crossed] = shapely.difference(shapes[crossed], marking.shape)
    shapes, facets = np.append(shapes, inside), np.append(facets, facets[crossed])
    colors = np.vstack((colors, np.tile(rgb(marking.color), (len(crossed), 1))))
    pieces, rows = shapely.get_parts(shapes, return_index=True)
    are_real = shapely.area(pieces) > SLIVER / 2
    return pieces[are_real], facets[rows[are_real]], colors[rows[are_real]]


def _lifted(shapes: Shapes, facets: Skin, aspect: Aspect) -> Skin:
    """Flat pieces, as triangles on the facets that they were cut from."""
    triangles, rows = shapely.get_parts(shapely.constrained_delaunay_triangles(shapes), return_index=True)
    flat = unpaired(shapely.get_coordinates(triangles).reshape(-1, 4, 2))[:, :3]
    facets = facets.only(rows)
    outlines = _outlines(facets, aspect)
    are_reversed = doubled_areas(flat) * _turns(outlines).sum(axis=1) < 0
    flat = np.where(are_reversed[:, None], flat[:, ::-1], flat)
    halves = [0, 1, 2], [0, 2, 3]
    first, second = (_barycentric(flat, outlines[:, half]) for half in halves)
    in_first = (first.min(axis=2) >= second.min(axis=2))[..., None]
    corners = np.where(in_first, first @ facets.corners[:, halves[0]], second @ facets.corners[:, halves[1]])
    return facets._replace(corners=corners[:, [0, 1, 2, 2]])


def _barycentric(points: Points, triangles: Points) -> Floats:
    """(triangle, point, corner). No point is in a triangle that has no area."""
    to_corners = triangles[:, None] - points[..., None]
    areas = (np.roll(to_corners, -1, axis=2).conj() * np.roll(to_corners, -2, axis=2)).imag
    totals = areas.sum(axis=2, keepdims=True)
    shares: Floats = np.divide(areas, totals, out=np.full(areas.shape, -1e9), where=np.abs(totals) > 1e-9)
    return shares
