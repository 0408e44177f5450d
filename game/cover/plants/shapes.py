"""The faceted solids that plants' models are made of. A point is ahead, right and up."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import ConvexHull

from components.values.color import Color
from components.values.cover import PlantModel
from components.values.numbers import jumble
from components.values.spaces import Floats

Facets = Floats
"""(triangle, corner, 3)"""
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
AHEAD, UP = np.eye(3)[::2]


def normals_of(facets: Facets) -> Floats:
    normals: Floats = np.cross(facets[:, 1] - facets[:, 0], facets[:, 2] - facets[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    return normals


def polar(radius: float, angle: float, up: float) -> Floats:
    return np.array((radius * math.cos(angle), radius * math.sin(angle), up))


def skin(rings: Floats, is_closed: bool = True) -> Facets:
    """Over (ring, corner, 3), which turn from ahead to right as they go up. A ring may be a single point."""
    turned = np.roll(rings, -1, axis=1)
    quads = np.stack((rings[:-1], turned[:-1], turned[1:], rings[1:]), axis=2)
    facets = quads[:, : None if is_closed else -1, [(0, 1, 3), (1, 2, 3)]].reshape(-1, 3, 3)
    return facets[normals_of(facets).any(axis=1)]


def lathe(profile: Sequence[tuple[float, float]], sides: int, rough: float = 0.0, salt: int = 0) -> Facets:
    """Radii and heights from the bottom up, spun round. Each ring is turned half a side from the last."""
    radii, heights = np.array(profile).T[..., None]
    angles = (np.arange(sides) + np.arange(len(profile))[:, None] / 2) * math.tau / sides + salt
    wobble = rough * radii * (jumble(2 * angles.size, salt).reshape(2, *angles.shape) - 0.5)
    radii, heights = radii + wobble[0], heights + 0.6 * wobble[1]
    return skin(np.dstack((radii * np.cos(angles), radii * np.sin(angles), heights)))


def blob(middle: ArrayLike, radius: float, height: float, corners: int = 12, salt: int = 0) -> Facets:
    """A lumpy ball, that far round and that far up. It has twice as many facets as corners, less four."""
    ups = 1 - (2 * np.arange(corners) + 1) / corners
    angles = GOLDEN_ANGLE * np.arange(corners) + salt
    outs = np.sqrt(1 - ups**2)
    points = np.column_stack((outs * np.cos(angles), outs * np.sin(angles), ups))
    hull = ConvexHull(points)
    is_outward = (normals_of(points[hull.simplices]) * hull.equations[:, :3]).sum(axis=1) > 0
    points *= (1 + 0.22 * jumble(corners, salt))[:, None] * (radius, radius, height)
    facets: Facets = (points + middle)[np.where(is_outward[:, None], hull.simplices, hull.simplices[:, ::-1])]
    return facets


def limb(points: ArrayLike, radii: Sequence[float], sides: int = 3) -> Facets:
    """A trunk or a branch through those points. With a last radius of 0 it ends in a spike."""
    points = np.asarray(points, float)
    axis = points[-1] - points[0]
    first = np.cross((0.1, 1, 0), axis)
    second = np.cross(axis, first)
    angles = np.arange(sides)[:, None] * math.tau / sides
    ring = np.cos(angles) * first / np.linalg.norm(first) + np.sin(angles) * second / np.linalg.norm(second)
    return skin(points[:, None] + np.array(radii)[:, None, None] * ring)


def both_sides(facets: ArrayLike) -> Facets:
    front = np.asarray(facets, float).reshape(-1, 3, 3)
    return np.concatenate((front, front[:, ::-1]))


def leaf(
    root: Floats, angle: float, length: float, rise: float, half_width: float, arches: bool = True
) -> Facets:
    """A long one that rises, and then hangs over. It reaches that far out."""
    top, across = (
        root + polar(0.55 * length, angle, rise),
        polar(half_width, angle + math.pi / 2, 0.2 * half_width),
    )
    tip = root + polar(length, angle, rise - 0.3 * length)
    if not arches:
        return both_sides((root, tip - across, top + across))
    return both_sides([(root, top - across, top + across), (tip, top + across, top - across)])


def leafy(facets: Facets, shade: float = 1.0) -> PlantModel:
    """In its plant's colour. No two facets are quite the same."""
    shades = shade * (1 - 0.1 * jumble(len(facets), 3))
    return PlantModel(facets, shades[:, None].repeat(3, axis=1), np.ones(len(facets)))


def plain(facets: Facets, color: Color) -> PlantModel:
    return PlantModel(facets, np.tile(np.array(color) / 255, (len(facets), 1)), np.zeros(len(facets)))


def whole(*parts: PlantModel) -> PlantModel:
    return PlantModel(*map(np.concatenate, zip(*parts, strict=True)))


def snowed_on(model: PlantModel, snow: Color) -> PlantModel:
    """Snow lies on most of the leaves that face the sky."""
    lies = normals_of(model.corners)[:, 2] > 0.12 + 0.4 * jumble(len(model.tints), 5)
    lies &= model.tints > 0
    colors = np.where(lies[:, None], np.array(snow) / 255, model.colors)
    return PlantModel(model.corners, colors, model.tints * ~lies)


def dusted(model: PlantModel) -> PlantModel:
    """A billboard has no top for snow to lie on, so its leaves are paled all over."""
    return model._replace(tints=0.55 * model.tints)
