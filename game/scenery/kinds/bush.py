"""A bush: three clumps of leaves that sit on the ground."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.foliage import Clump, top
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

CLUMPS = [
    Clump(2, 30, 44, 56, 0.92, lobes=9, belly=0.6),
    Clump(44, 12, 34, 38, 0.8, lobes=7, belly=0.4),
    Clump(-38, 14, 40, 42, 0.98, lobes=8, belly=0.4),
]
LEAFY = [clump.leafy(5) for clump in CLUMPS]
HEIGHT = top(LEAFY)
MESH = Mesh(
    (
        detail(LEAFY, HEIGHT, from_pixels=100),
        detail([clump.leafy(3) for clump in CLUMPS], HEIGHT, from_pixels=32),
        detail([clump.plain(8) for clump in CLUMPS], HEIGHT, from_pixels=10),
        detail([polygon([(-86, 0), (84, 0), (66, 48), (2, 96), (-68, 54)], Paint(0.98))], HEIGHT),
    )
)

STOCK = Stock(
    Kind("bush", (MESH,), Layer.TREE, girth=0.5, shadow=0.7, sway=0.02),
    height=1.4,
    about="A low, round shrub",
    color=Color.of("#3C7A34"),
)
