"""A clump of wild flowers. A bike rides through it."""

import cmath
import math

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import blade
from game.scenery.shapes import Paint, detail, oval, polygon
from game.scenery.stock import Stock

HEIGHT, PETALS = 100, 5
ROOT, TIP, EYE = "#2F6430", "#5C9C3C", "#F0A820"
# Each head's middle (right, up) and radius, and each leaf's tip.
HEADS = [(2, 86, 14), (-40, 64, 13), (42, 58, 13), (-6, 44, 12)]
LEAVES = [(-62, 34), (64, 30), (24, 66), (-24, 62)]


def head(x: float, y: float, radius: float) -> list[Floats32]:
    turns = [n / (4 * PETALS) for n in range(4 * PETALS + 1)]
    rim = [
        cmath.rect(radius * (0.56, 0.97, 1.05, 0.97)[n % 4], math.tau * t + x) for n, t in enumerate(turns)
    ]
    petals = polygon([(x, y), *((x + p.real, y + p.imag) for p in rim)], [Paint(0.84), *[Paint()] * len(rim)])
    return [petals, polygon(oval(x, y, 0.3 * radius, 0.3 * radius, 7), EYE)]


def dot(x: float, y: float, radius: float) -> list[Floats32]:
    return [polygon(oval(x, y, radius, radius, 5), Paint(0.94)), polygon(oval(x, y, 5, 5, 3), EYE)]


def speck(x: float, y: float) -> Floats32:
    return polygon([(x - 20, y + 12), (x + 20, y + 12), (x, y - 18)], Paint(0.94))


GREENS = [
    *(blade((0.2 * x, 0), (x, y), 6, ROOT, TIP) for x, y, _ in HEADS),
    *(blade((0.25 * x, 0), (x, y), 16, ROOT, TIP) for x, y in LEAVES),
]
SPECK = [
    *(blade((0.2 * x, 0), (x, y), 26, ROOT, TIP) for x, y in (*LEAVES[:2], (0, 70))),
    *(speck(x, y) for x, y, _ in HEADS),
]
MESH = Mesh(
    (
        detail([*GREENS, *(part for each in HEADS for part in head(*each))], HEIGHT, from_pixels=26),
        detail([*GREENS, *(part for each in HEADS for part in dot(*each))], HEIGHT, from_pixels=8),
        detail(SPECK, HEIGHT),
    )
)

STOCK = Stock(
    Kind("flowers", (MESH,), Layer.TREE, sway=0.09),
    height=0.5,
    about="A clump of wild flowers",
    color=Color.of("#FAF6EA"),
)
