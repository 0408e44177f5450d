"""The pieces that buildings are made of. A gable end faces the rider, until the building is turned."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from components.values import mesh
from components.values.mesh import Detail
from components.values.spaces import Floats32
from game.scenery.shapes import VIEW_ANGLES, Fill, Pane, Point, detail, polygon

Face = list[tuple[Sequence[Point], Fill]]
"""Flat shapes on one wall, in paint order."""


def box(left: float, right: float, bottom: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def casement(middle: float, up: float, half_width: float, half_height: float, frame: Fill) -> Face:
    """A window of four panes."""
    left, right, bottom, top = middle - half_width, middle + half_width, up - half_height, up + half_height
    return [
        (box(left, right, bottom, top), frame),
        (box(left + 0.09, right - 0.09, bottom + 0.09, top - 0.09), Pane()),
        (box(middle - 0.03, middle + 0.03, bottom, top), frame),
        (box(left, right, up - 0.03, up + 0.03), frame),
    ]


def on_end(ahead: float, outline: Sequence[Point], fill: Fill | list[Fill]) -> Floats32:
    return polygon([(right, up, ahead) for right, up in outline], fill)


def on_side(right: float, outline: Sequence[Point], fill: Fill | list[Fill]) -> Floats32:
    return polygon([(right, up, ahead) for ahead, up in outline], fill)


def slope(low: Point, high: Point, half_length: float, fill: Fill | list[Fill]) -> Floats32:
    """A stretch of roof, between two points of the gable."""
    ends = (low, -half_length), (low, half_length), (high, half_length), (high, -half_length)
    return polygon([(*point, ahead) for point, ahead in ends], fill)


def both_halves(half: Sequence[Point]) -> list[Point]:
    """A gable's outline from its right half, which ends at the ridge."""
    return [*half, *((-right, up) for right, up in half[-2::-1])]


def verge(ahead: float, roof: Sequence[Point], depth: float, fill: Fill) -> list[Floats32]:
    """The board under the roof's edge, on a gable."""
    return [
        on_end(ahead, [a, b, (b[0], b[1] - depth), (a[0], a[1] - depth)], fill)
        for a, b in pairwise(both_halves(roof))
    ]


def building(
    end: Sequence[Floats32], side: Sequence[Floats32], height: float, from_pixels: float = 0
) -> Detail:
    """From its near end and its right side. The other two mirror them, and only two can ever be seen."""
    near, right = np.concatenate(end), np.concatenate(side)
    half_length, half_width = -near[..., mesh.Z].min(), right[..., mesh.X].max()
    views: list[Floats32] = []
    for angle in VIEW_ANGLES:
        gable, wall = near.copy(), right.copy()
        gable[..., mesh.Z] *= math.copysign(1, math.cos(angle))
        wall[..., mesh.X] *= -math.copysign(1, math.sin(angle))
        end_on = half_length * abs(math.cos(angle)) > half_width * abs(math.sin(angle))
        views += detail([wall, gable] if end_on else [gable, wall], height).views
    return Detail(tuple(views), from_pixels)
