"""A stack of weathered slabs with a level top, where an animal can be lifted to stand."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

FOOT = [(-92, 0), (150, 0), (140, 34), (104, 62), (40, 80), (-62, 76), (-84, 40)]
SLAB = [(-40, 64), (60, 58), (106, 62), (88, 90), (62, 100), (-96, 100), (-132, 95), (-112, 80)]
# Each is a tone and an outline, painted over those two.
SHADE = [
    (0.62, [(-62, 76), (-72, 58), (-30, 52), (62, 48), (106, 62)]),
    (0.76, [(62, 48), (74, 0), (150, 0), (140, 34), (106, 62)]),
]
FACES = [
    (1.22, [(-96, 100), (-132, 95), (-70, 90), (44, 91), (62, 100)]),
    (0.86, [(44, 91), (60, 58), (106, 62), (88, 90), (62, 100)]),
]
CRACKS = [(-0.3, [(-22, 53), (-34, 0), (-27, 0)]), (-0.25, [(-6, 90), (0, 62), (5, 62)])]
BOULDER = [
    (1.0, [(-128, 0), (-52, 0), (-56, 24), (-82, 40), (-116, 30)]),
    (1.2, [(-116, 30), (-88, 22), (-56, 24), (-82, 40)]),
]

UNDER, TOP, STONE = (
    [polygon(points, Paint(tone)) for tone, points in facets] for facets in (SHADE, FACES, BOULDER)
)
BODY = [polygon(FOOT, Paint(0.9)), *UNDER, polygon(SLAB, Paint(1.04)), *TOP]
CLOSE = [polygon(points, Paint(0.96, relief)) for relief, points in CRACKS]
SPECK = [
    polygon([(-116, 0), (152, 0), (104, 66), (-72, 76)], Paint(0.86)),
    polygon([(-72, 70), (106, 60), (74, 100), (-134, 99)], Paint(1.04)),
]
MESH = Mesh(
    (
        detail([*BODY, *CLOSE, *STONE], 100, from_pixels=30),
        detail([*BODY, *STONE], 100, from_pixels=8),
        detail(SPECK, 100),
    )
)

STOCK = Stock(
    Kind("ledge", (MESH,), Layer.TREE, girth=1.0, shadow=1.1),
    height=4.0,
    about="A rock with a level top. Give an animal the same place, and its height as `lift`",
    color=Color.of("#B08E70"),
)
