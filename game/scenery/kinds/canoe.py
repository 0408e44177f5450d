"""A dugout canoe, with a paddle left in it. Points are metres."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, WOOD, HOLLOW = 1.0, "#D8B078", "#4A3424"
HULL = polygon(
    [(0, 0.36), (-1.7, 0.42), (-2.6, 0.72), (-1.9, 0), (2, 0), (2.5, 0.62), (1.7, 0.4)], Paint(0.9)
)
STRAKE = [
    rod(start, end, 0.07, WOOD)
    for start, end in (((-2.6, 0.72), (-1.7, 0.42)), ((-1.7, 0.42), (1.7, 0.4)), ((1.7, 0.4), (2.5, 0.62)))
]
INSIDE = polygon([(0, 0.3), (-2.4, 0.6), (2.3, 0.54)], HOLLOW)
PADDLE = [
    rod((0.2, 0.3), (1.1, 0.8), 0.06, WOOD),
    polygon([(1, 0.75), (1.45, 0.86), (1.5, 1), (1.3, 1)], WOOD),
]
MESH = Mesh(
    (
        detail([INSIDE, *PADDLE, HULL, *STRAKE], HEIGHT, from_pixels=7),
        detail([INSIDE, PADDLE[1], HULL], HEIGHT),
    )
)

STOCK = Stock(
    Kind("canoe", (MESH,), Layer.TREE),
    height=HEIGHT,
    about="A dugout canoe, to put on water",
    color=Color.of("#C8482E"),
)
