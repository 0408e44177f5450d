"""A fir: eight cones on a trunk, at three levels of detail and a speck for the far distance."""

import math

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT = 136
TRUNK, HALF_TRUNK, TRUNK_TOP = Color.of("#5A3E22"), 5, 61.25
TIER_STEP, TIER_DEPTH = 8.1, 24.3
RADII = [36 * share for share in (0.35, 0.44, 0.53, 0.63, 0.72, 0.81, 0.91, 1)]
CROWN_BASE = HEIGHT - 7 * TIER_STEP - TIER_DEPTH
EDGE, MIDDLE = -0.4, 0.25  # how much darker and lighter a near cone is


def cone(tier: int, sides: int, sweep: float = math.pi) -> Floats32:
    """The tip and the far half of the base ring, which make the outline of a cone seen from below."""
    tip, radius = HEIGHT - TIER_STEP * tier, RADII[tier]
    angles = [sweep * side / sides for side in range(sides + 1)]
    ring = [(radius * math.cos(angle), tip - TIER_DEPTH, radius * math.sin(angle)) for angle in angles]
    shades: list[Fill] = [Paint(1, MIDDLE + (EDGE - MIDDLE) * abs(math.cos(angle))) for angle in angles]
    return polygon([(0, tip, 0), *ring], [Paint(1, MIDDLE), *shades])


def round_trunk() -> list[Floats32]:
    fills: list[Fill] = [TRUNK.times(1 + shade) for shade in (MIDDLE, EDGE, EDGE, MIDDLE)]
    return [
        polygon([(0, 0), (x, 0), (x, TRUNK_TOP), (0, TRUNK_TOP)], fills) for x in (-HALF_TRUNK, HALF_TRUNK)
    ]


def crown(sides: int) -> list[Floats32]:
    # The lowest cone is whole, for a tree so short that the rider looks down on it.
    return [*(cone(tier, sides) for tier in range(7)), cone(7, 2 * sides, math.tau)]


STEM = rod((0, 0), (0, TRUNK_TOP), 2 * HALF_TRUNK, TRUNK)
SPECK = polygon([(0, HEIGHT + 4), (-RADII[-1] - 1, CROWN_BASE), (RADII[-1] + 1, CROWN_BASE)], Paint())

MESH = Mesh(
    (
        detail([*round_trunk(), *crown(8)], HEIGHT, from_pixels=110),
        detail([*round_trunk(), *crown(2)], HEIGHT, from_pixels=30),
        detail([STEM, *(cone(tier, 1) for tier in range(8))], HEIGHT, from_pixels=10),
        detail([STEM, SPECK], HEIGHT),
    ),
    stance="round",
    dissolves=False,  # every level has the same eight cones
)

STOCK = Stock(
    Kind("conifer", (MESH,), Layer.TREE, girth=HALF_TRUNK / HEIGHT, shadow=0.24, sway=0.014),
    height=6.3648,
    about="A fir tree",
    color=Color.of("#1C5A22"),
)
