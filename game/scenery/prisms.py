"""Solids made of prisms that lie across them, as a vehicle is. Points are metres.

Sorting faces by their middles fails from close beside something long, so each view's order is worked out from
which faces may be hidden in it.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from components.values.mesh import MAX_VIEWS, Detail
from components.values.spaces import Floats32
from game.scenery.shapes import VIEW_ANGLES, Fill, Paint, Point, detail, polygon

Patch = tuple[float, float, float, float, Fill]
"""On a face that spans a prism: from and to along its edge, and from and to across it, as shares."""
END_ON = math.cos(math.tau / MAX_VIEWS)


class Prism(NamedTuple):
    outline: Sequence[Point]
    """(ahead, up): up the back, over the top and down the front. The first point sees all the others."""
    left: float
    right: float
    fill: Fill | None = None
    """Paint, shaded by the way that each face looks, unless this is given."""
    sides: Sequence[tuple[Sequence[Point], Fill]] = ()
    patches: Mapping[int, Sequence[Patch]] = {}
    """By the number of the point that their edge starts at."""


class _Faces(NamedTuple):
    middle: complex
    flanks: list[Floats32]
    spans: list[tuple[float, Floats32]]
    """Back to front, each with how steeply it rises."""


def _span(prism: Prism, edge: int) -> tuple[float, Floats32]:
    start, end = np.array(prism.outline[edge]), np.array(prism.outline[edge + 1])
    rise = float((end - start)[1] / np.linalg.norm(end - start))
    parts = []
    for low, high, left, right, fill in (
        (0, 1, 0, 1, prism.fill or Paint(1.16 - 0.2 * abs(rise))),
        *prism.patches.get(edge, ()),
    ):
        (near, bottom), (far, top) = start + low * (end - start), start + high * (end - start)
        x0, x1 = (prism.left + share * (prism.right - prism.left) for share in (left, right))
        parts.append(polygon([(x0, bottom, near), (x1, bottom, near), (x1, top, far), (x0, top, far)], fill))
    return rise, np.concatenate(parts)


def _faces(prism: Prism) -> _Faces:
    shapes = (prism.outline, prism.fill or Paint(0.8)), *prism.sides
    flanks = [
        np.concatenate([polygon([(x, up, ahead) for ahead, up in shape], fill) for shape, fill in shapes])
        for x in (prism.left, prism.right)
    ]
    middle = complex(np.mean([ahead for ahead, _ in prism.outline]), (prism.left + prism.right) / 2)
    return _Faces(middle, flanks, [_span(prism, edge) for edge in range(len(prism.outline) - 1)])


def _in_order(faces: _Faces, onward: int, rightward: int, is_end_on: bool) -> list[Floats32]:
    near, far = faces.flanks[::rightward]
    spans = [(rise * onward, span) for rise, span in faces.spans[::-onward]]
    turn = (
        next((number for number, (rise, _) in enumerate(spans) if rise > -0.05), 0)
        if is_end_on
        else len(spans)
    )
    return [far, *(span for _, span in spans[:turn]), near, *(span for _, span in spans[turn:])]


def stacked(
    prisms: Sequence[Prism],
    height: float,
    under: Sequence[Floats32] = (),
    from_behind: Sequence[Floats32] = (),
    from_ahead: Sequence[Floats32] = (),
    from_pixels: float = 0.0,
) -> Detail:
    solids, views = [_faces(prism) for prism in prisms], list[Floats32]()
    for angle in VIEW_ANGLES:
        onward, rightward = (1 if wave > 0 else -1 for wave in (math.cos(angle), math.sin(angle)))
        is_end_on = abs(math.cos(angle)) > END_ON
        way = complex(onward, 0.01 * rightward) if is_end_on else complex(0.01 * onward, rightward)
        depths = [-(each.middle * way.conjugate()).real for each in solids]
        parts = [
            part
            for number in np.argsort(depths, kind="stable")
            for part in _in_order(solids[number], onward, rightward, is_end_on)
        ]
        glows = (from_behind if onward > 0 else from_ahead) if abs(math.cos(angle)) > 0.3 else ()
        views += detail([*under, *parts, *glows], height).views
    return Detail(tuple(views), from_pixels)
