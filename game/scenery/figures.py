"""People, seen from the front. Points are centimetres, and a grown person is 176 tall."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.values import mesh
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import both_halves, box
from game.scenery.shapes import Fill, Paint, Point, detail, oval, polygon

HEIGHT = 176.0
HEAD, FACE = 153.0, 17.0  # the height of its middle, and its radius
SHOES, INK, SLEEVE = "#33282A", "#2A2024", Paint(0.86)
# The shoulder, the elbow and the hand of the arm on the right of the picture.
DOWN = (17, 126), (26, 102), (27, 80)
WAVING = (17, 126), (36, 134), (42, 160)
ON_HIP = (17, 126), (34, 106), (19, 90)
HOLDING = (17, 126), (27, 104), (39, 96)

Shape = tuple[Sequence[Point], Fill]


class Figure(NamedTuple):
    skin: str
    hair: str
    legs: str
    arms: tuple[Sequence[Point], Sequence[Point]] = DOWN, DOWN
    """Left, then right."""
    hem: float = 80.0
    """The height that the coat or the dress comes down to. The lower it is, the more it flares."""
    behind: Sequence[Shape] = ()
    worn: Sequence[Shape] = ()
    """Over the body and the head, and under the arms."""
    outline: Sequence[Shape] = ()
    """What is large enough to show from far off, such as a hat. It is painted last."""
    scale: float = 1.0


def stroke(points: Sequence[Point], width: float, fill: Fill) -> list[Shape]:
    shapes: list[Shape] = []
    for start, end in pairwise(complex(*point) for point in points):
        side = 0.5j * width * (end - start) / abs(end - start)
        shapes.append(
            ([(p.real, p.imag) for p in (start - side, start + side, end + side, end - side)], fill)
        )
    return shapes


def dome(x: float, y: float, half_width: float, height: float, sides: int = 8) -> list[Point]:
    angles = np.linspace(0, math.pi, sides + 1)
    return [(x + half_width * math.cos(angle), y + height * math.sin(angle)) for angle in angles]


def _face(figure: Figure) -> list[Shape]:
    blush = Color.of(figure.skin).mix(Color.of("#E8504C"), 0.35)
    shapes: list[Shape] = [(oval(0, HEAD + 3, FACE + 2, FACE + 2, 14), figure.hair)]
    shapes.append((oval(0, HEAD - 1, FACE - 1, FACE - 1, 14), figure.skin))
    shapes.append(([(-17, HEAD + 3), (-5, HEAD + 11), (0, HEAD + 19), (-13, HEAD + 15)], figure.hair))
    shapes.append(([(17, HEAD + 3), (13, HEAD + 15), (0, HEAD + 19), (-8, HEAD + 11)], figure.hair))
    for side in -1, 1:
        shapes += (
            (oval(6 * side - 1, HEAD, 1.9, 2.4, 6), INK),
            (oval(10 * side - 1, HEAD - 6, 3, 2.2, 5), blush),
        )
    return [*shapes, (dome(-1, HEAD - 7.5, 4.6, -4, 4), "#8C2E30")]


def _shapes(figure: Figure, close: bool) -> list[Shape]:
    flare = 19 + max(80 - figure.hem, 0) / 3.2
    shapes = list(figure.behind) if close else []
    for side in -1, 1:
        leg = (3, 0), (14, 0), (17, figure.hem + 2), (0.5, figure.hem + 2)
        shapes.append(([(side * x, up) for x, up in leg], figure.legs))
        if close:
            shapes.append((dome(11 * side, 0, 10, 9, 4), SHOES))
    if close:
        body = both_halves([(flare, figure.hem), (17, 100), (20, 127), (14, 134), (0, 136)])
        shapes += (body, Paint()), (dome(0, 136, 7, -8, 4), figure.skin)
        shapes += [*_face(figure), *figure.worn]
    else:
        shapes.append(([(-flare, figure.hem), (flare, figure.hem), (18, 135), (-18, 135)], Paint()))
        shapes += (
            (oval(0, HEAD + 1, FACE + 2, FACE + 3, 6), figure.skin),
            (dome(0, HEAD + 6, 19, 17, 3), figure.hair),
        )
    for side, arm in zip((-1, 1), figure.arms, strict=True):
        joints = [(side * x, up) for x, up in arm]
        shapes += stroke(joints, 10.5, SLEEVE)
        if close:
            shapes += [(oval(*joint, 5.3, 5.3, 8), SLEEVE) for joint in joints[:2]]
            shapes.append((oval(*joints[2], 6, 6.4, 8), figure.skin))
    return [*shapes, *figure.outline]


def _triangles(shapes: Sequence[Shape], scale: float) -> list[Floats32]:
    triangles = np.concatenate([polygon(*shape) for shape in shapes])
    triangles[..., mesh.X : mesh.Y + 1] *= scale
    return [triangles]


def figure_mesh(figure: Figure) -> Mesh:
    speck: list[Shape] = [
        (box(-14, 14, 0, figure.hem), figure.legs),
        (box(-25, 25, figure.hem, 135), Paint(0.95)),
        (box(-15, 15, 135, HEIGHT - 3), Color.of(figure.skin).mix(Color.of(figure.hair), 0.4)),
    ]
    levels = (_shapes(figure, close=True), 36), (_shapes(figure, close=False), 12), (speck, 0)
    return Mesh(tuple(detail(_triangles(shapes, figure.scale), HEIGHT, pixels) for shapes, pixels in levels))
