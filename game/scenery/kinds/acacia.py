"""An umbrella thorn: flat pads of leaves on a trunk that forks low."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Clump, Joint, limb, top
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

BARK = "#4E3826"
TRUNK: list[Joint] = [(0, 0, 8), (0.4, 4, 5.4), (2, 18, 4.6), (1, 31, 4.8)]
BOUGHS: list[list[Joint]] = [
    [(0.4, 30, 3.6), (-8, 46, 3.4), (-23, 61, 3), (-38, 76, 1.8)],
    [(1.6, 30, 3.6), (11, 45, 3.4), (20, 62, 2.4), (24, 86, 1.4)],
    [(-8, 46, 2.2), (-6, 64, 1.8), (-11, 86, 1.2)],
    [(12, 47, 2.6), (32, 58, 2.6), (47, 70, 1.4)],
]
TWIGS: list[list[Joint]] = [
    [(-23, 61, 1.1), (-22, 78, 0.6)],
    [(-27, 65, 1.8), (-53, 75, 1)],
    [(-6, 64, 1.2), (5, 84, 0.7)],
    [(20, 62, 1.2), (38, 84, 0.7)],
    [(32, 58, 1), (33, 70, 0.6)],
]
PADS = [
    Clump(-38, 77, 29, 6, 0.84, lobes=13, belly=0.35),
    Clump(45, 71, 24, 5.5, 0.9, lobes=11, belly=0.35),
    Clump(4, 87, 55, 10, 0.98, lobes=21, belly=0.35),
]


def tree(steps: int) -> list[Floats32]:
    wood = [limb(joints, BARK) for joints in (*TWIGS, *BOUGHS, TRUNK)]
    return [*wood, *(pad.leafy(steps) for pad in PADS)]


HEIGHT = top(tree(5))
FORKS = [limb([(0.8, 0, 5.4), (1, 31, 4.8)], BARK), *(limb([bough[0], bough[-1]], BARK) for bough in BOUGHS)]
SPECK = [
    limb([(1, 0, 5), (0, 80, 8)], BARK),
    polygon([(-68, 74), (70, 68), (48, 90), (4, 97), (-44, 91)], Paint(0.96)),
]
MESH = Mesh(
    (
        detail(tree(5), HEIGHT, from_pixels=170),
        detail(tree(2), HEIGHT, from_pixels=22),
        detail([*FORKS, *(pad.plain(7) for pad in PADS)], HEIGHT, from_pixels=8),
        detail(SPECK, HEIGHT),
    )
)

STOCK = Stock(
    Kind("acacia", (MESH,), Layer.TREE, girth=0.03, shadow=0.55, sway=0.016),
    height=8.0,
    about="A flat-topped thorn tree",
    color=Color.of("#5C7A2E"),
)
