"""A hot-air balloon, with gores of its own colour and of cream."""

import math

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import both_halves
from game.scenery.shapes import Paint, Point, convex, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, RADIUS, THROAT = 100, 38, 15
CREAM = Color.of("#F6E9C8")
BASKET = polygon([(-3.6, 0), (3.6, 0), (4.4, 6.5), (-4.4, 6.5)], "#6B4A2B")
ROPES = [rod((4 * side, 6.5), (6.5 * side, THROAT), 0.5, "#4A3A2C") for side in (-1, 1)]


def profile(steps: int) -> list[Point]:
    """A sphere that runs down into a cone."""
    angles = np.linspace(-0.72, math.pi / 2, steps)
    return [(7, THROAT), *((RADIUS * math.cos(a), HEIGHT - RADIUS + RADIUS * math.sin(a)) for a in angles)]


def layer(width: float, steps: int, painted: bool) -> Floats32:
    """The gores are whole outlines, each narrower than the last and painted over it."""
    outline = both_halves([(width * x, y) for x, y in profile(steps)])
    tones = [0.74 + 0.34 * y / HEIGHT - 0.12 * x / RADIUS for x, y in outline]
    return convex(outline, [Paint(tone) if painted else CREAM.times(0.92 * tone) for tone in tones])


def envelope(steps: int) -> list[Floats32]:
    return [layer(width, steps, n % 2 == 0) for n, width in enumerate((1, 0.86, 0.58, 0.2))]


MESH = Mesh(
    (
        detail([*ROPES, BASKET, *envelope(16)], HEIGHT, from_pixels=70),
        detail([*ROPES, BASKET, *envelope(7)], HEIGHT, from_pixels=24),
        detail([BASKET, *envelope(4)], HEIGHT, from_pixels=8),
        detail([layer(1.08, 4, painted=True)], HEIGHT),
    )
)

STOCK = Stock(
    Kind("balloon", (MESH,), Layer.TOWER),
    height=26.0,
    about="A hot-air balloon; `lift` makes it fly",
    color=Color.of("#D8482E"),
)
