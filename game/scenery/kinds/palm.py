"""A palm, with feathery fronds on a leaning stem. Points are hundredths of its height."""

import cmath
import math
from itertools import pairwise

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Joint, limb, top
from game.scenery.shapes import Paint, detail, oval, polygon
from game.scenery.stock import Stock

BARK, NUTS = "#94795A", "#6A4A28"
STEM: list[Joint] = [(0, 0, 5), (-0.5, 8, 3.4), (-2.5, 36, 2.8), (-6, 60, 2.5), (-10, 78, 2.4)]
CROWN, LENGTH, DROOP = complex(-10, 78), 36, 17
# Each frond's degrees from the right as it leaves the crown, and its tone.
FRONDS = (-18, 0.7), (200, 0.72), (72, 0.84), (112, 0.88), (14, 0.9), (168, 0.96), (44, 1.02), (138, 1.1)


def frond(degrees: float, tone: float, leaflets: int) -> list[Floats32]:
    way = cmath.rect(LENGTH, math.radians(degrees))
    shares = [at / leaflets for at in range(leaflets + 1)]
    rib = [CROWN + way * share - 1j * DROOP * share**2 for share in shares]
    blades = []
    for share, (start, end) in zip(shares, pairwise(rib), strict=False):
        onward = (end - start) / abs(end - start)
        width = 6.5 * math.sin(math.pi * (0.15 + 0.75 * share))
        for side in (1, -1):
            tip = end + onward * complex(1.5, side * width)
            corners = [(each.real, each.imag) for each in (start, end, tip)]
            blades.append(polygon(corners, Paint(tone + 0.08 * side * onward.real)))
    return blades


def plume(degrees: float, tone: float) -> Floats32:
    """A frond from afar."""
    way = cmath.rect(LENGTH, math.radians(degrees))
    middle, across = CROWN + 0.55 * way - 0.3j * DROOP, 4.5j * way / LENGTH
    corners = CROWN, middle + across, CROWN + way - 1j * DROOP, middle - across
    return polygon([(each.real, each.imag) for each in corners], Paint(tone))


def tree(leaflets: int) -> list[Floats32]:
    nuts = polygon(oval(CROWN.real, CROWN.imag - 2, 3.2, 2.6, 5), NUTS)
    return [limb(STEM, BARK), *(blade for each in FRONDS for blade in frond(*each, leaflets)), nuts]


HEIGHT = top(tree(11))
PLAIN = [limb(STEM[::2], BARK), *(plume(*each) for each in FRONDS)]
SPECK = [
    limb([STEM[0], STEM[-1]], BARK),
    polygon([(-10, 74), (20, 68), (12, 88), (-10, 95), (-32, 88), (-40, 68)], Paint(0.92)),
]
MESH = Mesh(
    (
        detail(tree(11), HEIGHT, from_pixels=60),
        detail(tree(5), HEIGHT, from_pixels=16),
        detail(PLAIN, HEIGHT, from_pixels=7),
        detail(SPECK, HEIGHT),
    )
)

STOCK = Stock(
    Kind("palm", (MESH,), Layer.TREE, girth=0.025, shadow=0.3, sway=0.03),
    height=11.0,
    about="A palm, with a leaning stem",
    color=Color.of("#48A040"),
)
