"""A Lombardy poplar: a tall flame of leaves, for avenues and windbreaks."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.foliage import Clump, limb, top
from game.scenery.shapes import detail
from game.scenery.stock import Stock

STEM = limb([(0, 0, 3.2), (0, 20, 2.2)], "#5A4632")
CLUMPS = [
    Clump(0, 62, 6.5, 36, 1.02, lobes=19, belly=0.6),
    Clump(3, 34, 6.5, 34, 0.8, lobes=17, belly=0.65, shading=0.14),
    Clump(-3.5, 30, 6, 27, 0.95, lobes=15, belly=0.65),
]
LEAFY = [STEM, *(clump.leafy(5) for clump in CLUMPS)]
HEIGHT = top(LEAFY)
MESH = Mesh(
    (
        detail(LEAFY, HEIGHT, from_pixels=260),
        detail([STEM, *(clump.leafy(3) for clump in CLUMPS)], HEIGHT, from_pixels=50),
        detail([STEM, *(clump.plain(9) for clump in CLUMPS)], HEIGHT, from_pixels=18),
        detail([STEM, Clump(0, 38, 9.3, 58, 0.92, lobes=30, belly=0.46).plain(7)], HEIGHT),
    )
)

STOCK = Stock(
    Kind("poplar", (MESH,), Layer.TREE, girth=0.016, shadow=0.1, sway=0.024),
    height=15.0,
    about="A tall, narrow tree",
    color=Color.of("#4E8C34"),
)
