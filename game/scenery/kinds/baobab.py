"""A baobab: a vast trunk, stubby boughs and a few leaves."""

from components.scenery import Kind, Layer
from components.values import mesh
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Clump, Joint, limb, top
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

BARK = "#8A6A52"
TRUNK = [(0, 0, 34), (0, 4, 29), (0, 14, 28), (0.5, 30, 27), (0.5, 46, 22.5), (0, 58, 19), (0, 63, 20)]
BOUGHS: list[list[Joint]] = [
    [(-4, 55, 11), (-17, 68, 8), (-31, 74, 6), (-39, 83, 2)],
    [(4, 54, 11), (18, 65, 9), (33, 70, 6), (42, 79, 2)],
    [(-4, 61, 11), (-8, 75, 5.5), (-16, 91, 2)],
    [(4, 61, 11), (11, 76, 5), (14, 91, 2)],
]
TWIGS: list[list[Joint]] = [
    [(-20, 69, 3), (-27, 84, 1)],
    [(22, 66, 3), (29, 81, 1)],
    [(-8, 75, 2.6), (0, 92, 1)],
    [(11, 76, 2.6), (24, 91, 1)],
]
PADS = [
    Clump(-36, 83, 15, 5.5, 0.92, lobes=9, belly=0.4),
    Clump(38, 80, 15, 5.5, 0.86, lobes=9, belly=0.4),
    Clump(1, 91, 27, 7, 1.0, lobes=13, belly=0.4),
]


def trunk() -> Floats32:
    """Its shading fades toward the top, where it would leave a seam across the boughs."""
    triangles = limb(TRUNK, BARK)
    fade = ((triangles[..., mesh.Y, None] - 30) / 33).clip(0, 1)
    triangles[..., mesh.LIT] += fade * (Color.of(BARK).paint()[:3] - triangles[..., mesh.LIT])
    return triangles


def tree(steps: int) -> list[Floats32]:
    wood = [*(limb(joints, BARK, 0.06) for joints in (*TWIGS, *BOUGHS)), trunk()]
    return [*wood, *(pad.leafy(steps) for pad in PADS)]


HEIGHT = top(tree(5))
STEM = limb([(0, 0, 31), (0, 63, 20)], BARK)
FORKS = [limb([bough[0], bough[-1]], BARK, 0.06) for bough in BOUGHS]
SPECK = polygon([(-52, 81), (54, 78), (22, 96), (-20, 97)], Paint(0.95))
MESH = Mesh(
    (
        detail(tree(5), HEIGHT, from_pixels=170),
        detail(tree(2), HEIGHT, from_pixels=30),
        detail([*FORKS, STEM, *(pad.plain(7) for pad in PADS)], HEIGHT, from_pixels=8),
        detail([limb([(0, 0, 30), (0, 84, 22)], BARK), SPECK], HEIGHT),
    )
)

STOCK = Stock(
    Kind("baobab", (MESH,), Layer.TREE, girth=0.15, shadow=0.32, sway=0.004),
    height=14.0,
    about="A tree with a vast trunk",
    color=Color.of("#66803A"),
)
