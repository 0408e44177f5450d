"""A giant of the rainforest, with buttresses and lianas. Points are hundredths of its height."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Clump, Joint, limb, top
from game.scenery.shapes import Paint, detail, polygon, rod
from game.scenery.stock import Stock

BARK, LIANA = "#A89C80", "#3E6A34"
TRUNK: list[Joint] = [(0, 0, 8), (0, 16, 6), (0.6, 44, 5), (0, 66, 4.8)]
BOUGHS: list[list[Joint]] = [
    [(-0.6, 63, 3.4), (-12, 72, 3), (-30, 79, 1.6)],
    [(0.6, 64, 3.4), (13, 73, 2.8), (31, 78, 1.6)],
    [(0, 65, 3), (-3, 78, 2), (2, 90, 1.2)],
]
# Where each buttress leaves the trunk and where it ends, and its tone.
BUTTRESSES = (-2.6, -15, 1.12), (2.6, 14, 0.7), (-1, -7.5, 1.26), (1.2, 6, 0.86)
LIANAS = (-24, 77, 30), (-15, 73, 12), (10, 71, 22), (26, 77, 44)  # right, top and end
CROWN = [
    Clump(-28, 81, 19, 7, 0.86, lobes=11, belly=0.4),
    Clump(29, 80, 18, 7, 0.9, lobes=11, belly=0.4),
    Clump(0, 89, 31, 9, 1.0, lobes=15, belly=0.4),
]


def buttress(root: float, end: float, tone: float) -> Floats32:
    edge = [(root + share * (end - root), up) for share, up in ((0, 22), (0.16, 10), (0.5, 3.6), (1, 0))]
    return polygon([(0, 0), *edge], Color.of(BARK).times(tone))


def tree(steps: int) -> list[Floats32]:
    lianas = [rod((x, high), (x + 0.6, low), 0.3, LIANA) for x, high, low in LIANAS]
    wood = [*(limb(joints, BARK) for joints in (*BOUGHS, TRUNK)), *(buttress(*each) for each in BUTTRESSES)]
    return [*lianas, *wood, *(clump.leafy(steps) for clump in CROWN)]


HEIGHT = top(tree(5))
PLAIN = [
    *(limb([each[0], each[-1]], BARK) for each in (*BOUGHS, TRUNK)),
    *(buttress(*each) for each in BUTTRESSES[:2]),
    *(clump.plain(7) for clump in CROWN),
]
SPECK = [
    limb([(0, 0, 8), (0, 80, 5)], BARK),
    polygon([(-48, 77), (48, 76), (30, 92), (0, 99), (-30, 92)], Paint(0.95)),
]
MESH = Mesh(
    (
        detail(tree(5), HEIGHT, from_pixels=170),
        detail(tree(2), HEIGHT, from_pixels=17),
        detail(PLAIN, HEIGHT, from_pixels=8),
        detail(SPECK, HEIGHT),
    )
)

STOCK = Stock(
    Kind("kapok", (MESH,), Layer.TREE, girth=0.05, shadow=0.4, sway=0.004),
    height=28.0,
    about="A giant of the rainforest, with buttresses and lianas",
    color=Color.of("#3E8C44"),
)
