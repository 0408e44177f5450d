"""Elephant ears: huge leaves that hang from their stalks. A bike rides through it."""

import cmath
import math

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import top
from game.scenery.shapes import Paint, Point, detail, polygon, rod
from game.scenery.stock import Stock

# Where each leaf joins its stalk, the degrees that its tip swings from down, its length and its tone.
LEAVES = (
    (4 + 84j, 25, 42, 0.78),
    (-28 + 68j, -48, 44, 0.88),
    (32 + 56j, 52, 44, 0.94),
    (-6 + 44j, -14, 38, 1.1),
)
HEART = -0.1, -0.3 + 0.17j, -0.2 + 0.36j, 0.1 + 0.44j, 0.5 + 0.32j, 1  # half of it: along, and across
VEINS = (0, -0.16 + 0.26j), (0.05, 0.18 + 0.36j), (0.3, 0.54 + 0.22j)


def leaf(hub: complex, swing: float, length: float, tone: float, veined: bool) -> list[Floats32]:
    def at(point: complex, side: int = 1) -> Point:
        place = hub + complex(point.real, side * point.imag) * cmath.rect(length, math.radians(swing - 90))
        return place.real, place.imag

    edge, pale = HEART if veined else (*HEART[1::2],), Paint(1.25 * tone)
    parts = [rod((0.15 * hub.real, 0), at(0), 2.2, Paint(0.8 * tone))]
    for side in (1, -1):
        parts.append(polygon([at(0), *(at(each, side) for each in edge)], Paint(tone + 0.07 * side)))
        parts += (rod(at(start), at(end, side), 0.6, pale) for start, end in VEINS if veined)
    return [*parts, rod(at(0), at(0.9), 1, pale)] if veined else parts


NEAR, FAR = ([part for each in LEAVES for part in leaf(*each, veined)] for veined in (True, False))
HEIGHT = top(NEAR)
SPECK = [
    polygon([(-62, 40), (-26, 84), (-12, 56)], Paint(0.88)),
    polygon([(-14, 84), (24, 46), (16, 100)], Paint(0.78)),
    polygon([(16, 48), (68, 28), (36, 72)], Paint(0.94)),
    polygon([(-24, 48), (-10, 0), (12, 44)], Paint(1.1)),
]
MESH = Mesh((detail(NEAR, HEIGHT, from_pixels=30), detail(FAR, HEIGHT, from_pixels=7), detail(SPECK, HEIGHT)))

STOCK = Stock(
    Kind("bigleaf", (MESH,), Layer.TREE, sway=0.04),
    height=2.4,
    about="Elephant ears, a plant with huge leaves",
    color=Color.of("#3EA448"),
)
