"""A diamond on a post, which warns of a bend to the left."""

import math
from itertools import pairwise

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, MIDDLE, REACH = 2.4, 1.84, 0.56
INK = "#22232A"
POST = rod((0, 0), (0, MIDDLE), 0.06, "#8A9098")


def diamond(reach: float, fill: Fill, rounding: float = 0.0) -> Floats32:
    corner = [complex(reach - rounding, -rounding), reach - rounding / 2, complex(reach - rounding, rounding)]
    points = [point * 1j**turn for turn in range(4) for point in (corner if rounding else corner[:1])]
    return polygon([(point.real, MIDDLE + point.imag) for point in points], fill)


def arrow(steps: int) -> list[Floats32]:
    bend = [complex(math.cos(angle), math.sin(angle)) for angle in np.linspace(0, math.pi / 2, steps + 1)]
    edges = [
        (0.09 - 0.24j, 0.18 - 0.24j),
        *((-0.05 - 0.06j + 0.14 * b, -0.05 - 0.06j + 0.23 * b) for b in bend),
    ]
    pieces = [[*a, *b[::-1]] for a, b in pairwise(edges)]
    head = [-0.04 + 0j, -0.04 + 0.25j, -0.25 + 0.125j]
    return [polygon([(p.real, MIDDLE + p.imag) for p in piece], INK) for piece in (*pieces, head)]


def board(rounding: float) -> list[Floats32]:
    fills: list[Fill] = [Paint(), INK, Paint()]
    return [
        diamond(REACH + 0.02 - inset, fill, rounding)
        for inset, fill in zip((0, 0.035, 0.065), fills, strict=True)
    ]


MESH = Mesh(
    (
        detail([POST, *board(0.04), *arrow(6)], HEIGHT, from_pixels=70),
        detail([POST, *board(0), *arrow(2)], HEIGHT, from_pixels=10),
        detail([POST, diamond(REACH + 0.02, Paint(0.8))], HEIGHT),
    )
)

STOCK = Stock(
    Kind("sign", (MESH,), Layer.RAIL, girth=0.03, shadow=0.08, shine=2.2),
    height=HEIGHT,
    about='A warning of a bend; facing = "turn" points it the right way, and `text` letters it',
    color=Color.of("#F4C430"),
    takes_text=True,
)
