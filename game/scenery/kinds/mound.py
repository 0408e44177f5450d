"""A termite mound: spires of baked earth, lit from the left."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

SPIRES = (20, 58, 22, 0.9), (0, 100, 30, 1.0), (-21, 42, 24, 1.08)  # middle, top, half its foot, and tone


def spire(x: float, top: float, half: float, tone: float) -> list[Floats32]:
    left = [(x - 3, top), (x - 6, 0.9 * top), (x - 0.42 * half, 0.4 * top), (x - half, 0)]
    right = [(x + half, 0), (x + 0.46 * half, 0.36 * top), (x + 6, 0.88 * top), (x + 2, top)]
    fold = (x + 0.15 * half, 0)
    return [polygon([fold, right[-1], *left], Paint(1.08 * tone)), polygon([fold, *right], Paint(0.8 * tone))]


SPECK = polygon([(-44, 0), (42, 0), (24, 54), (0, 100), (-22, 42)], Paint(0.96))
NEAR = detail([part for each in SPIRES for part in spire(*each)], 100, from_pixels=9)

STOCK = Stock(
    Kind("mound", (Mesh((NEAR, detail([SPECK], 100))),), Layer.TREE, girth=0.3, shadow=0.3),
    height=2.2,
    about="A termite mound",
    color=Color.of("#B8683C"),
)
