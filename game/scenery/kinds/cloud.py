"""A fair-weather cloud: a row of domes on a flat base."""

import math
from itertools import pairwise

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Paint, convex, detail, polygon
from game.scenery.stock import Stock

# Each dome's middle (right, up) and radius, from the left. Each overlaps the next.
DOMES = [(-150, 0, 30), (-98, 14, 46), (-26, 42, 58), (48, 32, 48), (108, 8, 42), (160, 0, 22)]
HEIGHT = 100
BASE, TOP = 1.04, 1.36  # brighter than its colour, since it is always seen through thick haze


def skyline(steps: int) -> list[complex]:
    """The domes' upper edge, with this many edges to each."""
    circles = [(complex(x, y), radius) for x, y, radius in DOMES]
    (first, first_radius), (last, last_radius) = circles[0], circles[-1]
    creases = [complex(first.real - math.sqrt(first_radius**2 - first.imag**2))]
    for (a, left), (b, right) in pairwise(circles):
        gap = abs(b - a)
        along = (left**2 - right**2 + gap**2) / (2 * gap)
        creases.append(a + (b - a) / gap * complex(along, math.sqrt(left**2 - along**2)))
    creases.append(complex(last.real + math.sqrt(last_radius**2 - last.imag**2)))
    points = []
    for (centre, _), (start, end) in zip(circles, pairwise(creases), strict=True):
        points += [
            centre + (start - centre) * ((end - centre) / (start - centre)) ** (n / steps)
            for n in range(steps)
        ]
    return [*points, creases[-1]]


def heap(steps: int) -> list[Floats32]:
    """A dome at a time, each down to the base, since no one point sees the whole outline."""
    edge = skyline(steps)
    arcs = [edge[start : start + steps + 1] for start in range(0, len(edge) - 1, steps)]
    slices = [dict.fromkeys([complex(arc[0].real), *arc, complex(arc[-1].real)]) for arc in arcs]
    return [
        convex([(p.real, p.imag) for p in part], [Paint(BASE + (TOP - BASE) * p.imag / HEIGHT) for p in part])
        for part in slices
    ]


SPECK = polygon([(-185, 0), (185, 0), (76, 74), (-50, HEIGHT)], Paint(1.15))
MESH = Mesh(
    (
        detail(heap(12), HEIGHT, from_pixels=50),
        detail(heap(6), HEIGHT, from_pixels=16),
        detail(heap(4), HEIGHT, from_pixels=7),
        detail([SPECK], HEIGHT),
    )
)

STOCK = Stock(
    Kind("cloud", (MESH,), Layer.TREE),
    height=300.0,
    about="A cloud; place it kilometres away, with a `lift` of 1,000 m or so",
    color=Color.of("#FEFEFE"),
)
