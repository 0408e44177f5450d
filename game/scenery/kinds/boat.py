"""A sailing dinghy, seen from the side. Points are metres."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT = 6.0
HULL = polygon([(-1.8, 0), (2.1, 0), (2.3, 0.55), (-2.6, 0.7)], "#7A4A2C")
STRAKE = polygon([(-2.45, 0.55), (2.25, 0.42), (2.3, 0.55), (-2.6, 0.7)], "#F4EEE0")
SAILS = [
    polygon([(-0.3, 1.05), (2.2, 1.15), (1.35, 3.6), (-0.3, 5.9)], "#FAF6EC"),
    polygon([(-2.5, 0.85), (-0.55, 1.0), (-0.5, 5.1)], Paint()),
]
MAST = rod((-0.4, 0.5), (-0.4, HEIGHT), 0.1, "#5A3A24")
MESH = Mesh((detail([MAST, *SAILS, HULL, STRAKE], HEIGHT, from_pixels=14), detail([*SAILS, HULL], HEIGHT)))

STOCK = Stock(
    Kind("boat", (MESH,), Layer.TOWER, sway=0.035),
    height=HEIGHT,
    about="A sailing dinghy, to put on a lake",
    color=Color.of("#D8382C"),
)
