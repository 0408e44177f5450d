"""A pennant on a pole."""

import math
from itertools import pairwise

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, HOIST, FLY = 5.0, 1.0, 1.9
POLE = rod((0, 0), (0, HEIGHT), 0.06, "#E4E4E0")


def pennant(folds: int) -> list[Floats32]:
    edges = []
    for share in np.linspace(0, 1, folds + 1):
        wave = 2.4 * math.pi * share
        middle = HEIGHT - 0.05 - HOIST / 2 - 0.2 * share + 0.1 * math.sin(wave)
        half = HOIST / 2 * (1 - share)
        edges.append(
            ((-FLY * share, middle - half), (-FLY * share, middle + half), Paint(1, 0.2 * math.cos(wave)))
        )
    return [polygon([a, b, d, c], [near, near, far, far]) for (a, b, near), (c, d, far) in pairwise(edges)]


MESH = Mesh(
    (
        detail([*pennant(14), POLE], HEIGHT, from_pixels=50),
        detail([*pennant(5), POLE], HEIGHT, from_pixels=20),
        detail([*pennant(1), POLE], HEIGHT),
    )
)

STOCK = Stock(
    Kind("flag", (MESH,), Layer.RAIL, girth=0.012, shine=1.6),
    height=HEIGHT,
    about="A pennant on a pole",
    color=Color.of("#E0452F"),
)
