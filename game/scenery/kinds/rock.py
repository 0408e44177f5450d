"""A boulder of flat facets, with a stone at its foot. Made tall, it is an outcrop."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

OUTLINE = [(-74, 0), (70, 0), (76, 26), (54, 72), (14, 100), (-32, 93), (-64, 56), (-78, 20)]
# Each is a tone and an outline, painted over the whole boulder's.
FACETS = [
    (1.2, [(-14, 62), (24, 68), (14, 100), (-32, 93), (-64, 56)]),
    (0.74, [(24, 68), (36, 22), (26, 0), (70, 0), (76, 26), (54, 72)]),
    (1.04, [(24, 68), (54, 72), (14, 100)]),
]
CHIPS = [
    (-0.14, [(-14, 62), (-26, 0), (26, 0), (36, 22), (24, 68)]),
    (-0.2, [(-78, 20), (-74, 0), (-26, 0), (-44, 16)]),
]
STONE = [
    (0.9, [(46, 0), (96, 0), (94, 17), (76, 31), (54, 24)]),
    (1.16, [(54, 24), (72, 16), (94, 17), (76, 31)]),
]

BODY = polygon(OUTLINE, Paint(0.96))
LIT, PEBBLE = ([polygon(points, Paint(tone)) for tone, points in facets] for facets in (FACETS, STONE))
CLOSE = [polygon(points, Paint(0.96, relief)) for relief, points in CHIPS]
SPECK = [
    polygon([(-80, 0), (30, 0), (18, 102), (-56, 80)], Paint(1.02)),
    polygon([(30, 0), (92, 0), (56, 72), (18, 102)], Paint(0.82)),
]
MESH = Mesh(
    (
        detail([BODY, *CLOSE, *LIT, *PEBBLE], 100, from_pixels=30),
        detail([BODY, *LIT, *PEBBLE], 100, from_pixels=9),
        detail(SPECK, 100),
    )
)

STOCK = Stock(
    Kind("rock", (MESH,), Layer.TREE, girth=0.7, shadow=0.7),
    height=1.2,
    about="A boulder",
    color=Color.of("#8C8A86"),
)
