"""An oak: round clumps of leaves, darker behind and below, on a stout trunk."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Clump, Joint, limb, top
from game.scenery.shapes import detail
from game.scenery.stock import Stock

BARK = "#5A4029"
TRUNK = [(0, 0, 11), (0, 4, 7.4), (0.6, 20, 6), (-0.4, 44, 5.4)]
BOUGHS: list[list[Joint]] = [[(0, 21, 3.6), (-8, 31, 3.2), (-15, 44, 2)], [(1, 25, 3.4), (14, 42, 2.4)]]
CLUMPS = [
    Clump(1, 55, 27, 23, 0.66, lobes=10, belly=0.9, shading=0.1),
    Clump(2, 77, 22, 18, 1.08, lobes=9, belly=1.1),
    Clump(21, 54, 17, 16, 0.88, lobes=8),
    Clump(-17, 56, 20, 17, 1.0, lobes=9),
]


def tree(steps: int) -> list[Floats32]:
    back = CLUMPS[0].leafy(steps // 2 + 1)  # it is dark, and mostly hidden
    front = [clump.leafy(steps) for clump in CLUMPS[1:]]
    return [limb(TRUNK, BARK), *(limb(bough, BARK) for bough in BOUGHS), back, *front]


HEIGHT = top(tree(6))
STEM = limb([(0, 0, 7.4), (0, 44, 6.4)], BARK)
MESH = Mesh(
    (
        detail(tree(6), HEIGHT, from_pixels=220),
        detail(tree(3), HEIGHT, from_pixels=32),
        detail([STEM, *map(Clump.plain, CLUMPS, (5, 8, 7, 7))], HEIGHT, from_pixels=17),
        detail([STEM, Clump(1, 59, 33, 32, 0.93, lobes=14, belly=0.72).plain(7)], HEIGHT),
    )
)

STOCK = Stock(
    Kind("broadleaf", (MESH,), Layer.TREE, girth=0.04, shadow=0.36, sway=0.016),
    height=10.0,
    about="A round, leafy tree",
    color=Color.of("#3F8435"),
)
