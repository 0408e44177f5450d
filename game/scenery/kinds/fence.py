"""One piece of post-and-rail fence. The Sprite's length stretches it to meet the next."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, detail, rod
from game.scenery.stock import Stock

HEIGHT = 1.1
START, END = -0.5 * HEIGHT, 0.5 * HEIGHT
RAILS, BOARD, POST = (0.48, 0.9), 0.11, 0.11
SUNNY, SHADED = Paint(), Paint(0.86)


def rail(up: float, thickness: float = BOARD, fill: Fill = SUNNY) -> Floats32:
    return rod((0, up, START), (0, up, END), thickness, fill)


def post(ahead: float) -> Floats32:
    return rod((0, 0, ahead), (0, HEIGHT, ahead), POST, SHADED)


POSTS = [post(START), post(END)]
UNDERSIDES = [rail(up - 0.4 * BOARD, 0.2 * BOARD, Paint(1, -0.3)) for up in RAILS]
MESH = Mesh(
    (
        detail([*map(rail, RAILS), *UNDERSIDES, *POSTS], HEIGHT, from_pixels=30),
        detail([*map(rail, RAILS), *POSTS], HEIGHT, from_pixels=7),
        # Far off, the rails blur into one.
        detail([rail(sum(RAILS) / 2, 2 * BOARD), *POSTS], HEIGHT),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("fence", (MESH,), Layer.RAIL, barrier=True, shine=1.4),
    height=HEIGHT,
    about="A post-and-rail fence, in pieces as long as its `every`",
    color=Color.of("#A58059"),
)
