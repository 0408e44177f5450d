"""A chequered banner over the road. Its foot is its left leg, so it is placed on the left verge."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.buildings import box
from game.scenery.shapes import Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, SPAN, SQUARE, COLUMNS, ROWS = 6.0, 10.0, 0.5, 20, 2
TOP = HEIGHT - 0.3
BOTTOM = TOP - ROWS * SQUARE
BLACK, WHITE = Color.of("#24252B"), Color.of("#F4F1E8")

FRAME = [
    *(rod((0, up), (SPAN, up), 0.16, Paint(0.85)) for up in (BOTTOM - 0.08, TOP + 0.08)),
    *(rod((x, 0), (x, HEIGHT), 0.3, Paint()) for x in (0, SPAN)),
]
SQUARES = [
    polygon(box(column * SQUARE, (column + 1) * SQUARE, TOP - (row + 1) * SQUARE, TOP - row * SQUARE), BLACK)
    for row in range(ROWS)
    for column in range(row % 2, COLUMNS, 2)
]
BLUR = polygon(box(0, SPAN, BOTTOM, TOP), BLACK.mix(WHITE, 0.5))
MESH = Mesh(
    (
        detail([polygon(box(0, SPAN, BOTTOM, TOP), WHITE), *SQUARES, *FRAME], HEIGHT, from_pixels=16),
        detail([BLUR, *FRAME[1:]], HEIGHT),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("gantry", (MESH,), Layer.TOWER, girth=0.03, shine=1.6),
    height=HEIGHT,
    about="A start and finish banner, which reaches 10 m to the right of its place",
    color=Color.of("#C8322B"),
)
