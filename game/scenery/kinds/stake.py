"""A stake that marks the road's edge in deep snow, with a band that shines."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Lamp, Paint, detail, rod
from game.scenery.stock import Stock

HEIGHT, THICKNESS = 2.0, 0.07
POLE = rod((0, 0), (0, HEIGHT), THICKNESS, Paint())
BAND = rod((0, 1.5), (0, 1.72), 1.2 * THICKNESS, Lamp("#FFF6DC"))
MESH = Mesh((detail([POLE, BAND], HEIGHT, from_pixels=5), detail([POLE], HEIGHT)))

STOCK = Stock(
    Kind("stake", (MESH,), Layer.RAIL, shine=1.6),
    height=HEIGHT,
    about="A snow pole, which bends and stops no bike",
    color=Color.of("#F0482C"),
)
