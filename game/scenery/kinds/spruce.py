"""A spruce: a narrow spire whose boughs reach almost to the ground."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.foliage import Spire, limb
from game.scenery.shapes import detail
from game.scenery.stock import Stock

HEIGHT = 100
TRUNK = limb([(0, 0, 4), (0, 14, 3.2)], "#4C3522")
BOUGHS = Spire(0, 11, HEIGHT, 22, tiers=9)
MESH = Mesh(
    (
        detail([TRUNK, *BOUGHS.tiered(7)], HEIGHT, from_pixels=150),
        detail([TRUNK, *BOUGHS.tiered(2)], HEIGHT, from_pixels=36),
        detail([TRUNK, BOUGHS.plain()], HEIGHT),
    )
)

STOCK = Stock(
    Kind("spruce", (MESH,), Layer.TREE, girth=0.02, shadow=0.16, sway=0.014),
    height=15.0,
    about="A tall, narrow evergreen",
    color=Color.of("#25683C"),
)
