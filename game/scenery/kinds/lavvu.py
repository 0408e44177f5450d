"""A reindeer herder's tent: a cone of canvas on poles, with a fire inside. Points are metres."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Lamp, Paint, detail, polygon, rod
from game.scenery.stock import Stock

HEIGHT, APEX, HEM, POLE = 5.0, 4.1, 2.5, "#4C3522"
CONE = polygon([(-HEM, 0), (HEM, 0), (0.1, APEX), (-0.1, APEX)], Paint(0.88))
PANELS = [
    polygon([(HEM * left, 0), (HEM * right, 0), (0.1 * right, APEX), (0.1 * left, APEX)], Paint(tone))
    for left, right, tone in ((-1, -0.6, 1.05), (-0.6, 0.1, 0.95), (0.1, 0.7, 0.82), (0.7, 1, 0.7))
]
BAND = polygon([(-1.06, 2.46), (1.06, 2.46), (0.91, 2.72), (-0.91, 2.72)], "#C4302A")
DOOR = polygon([(-1.15, 0), (0.15, 0), (-0.3, 2.1)], [Lamp("#FFD070"), Lamp("#FFD070"), Lamp("#E8742C")])
POLES = [rod((-0.08 * lean, APEX - 0.2), (lean, HEIGHT), 0.07, POLE) for lean in (-0.5, -0.15, 0.2, 0.5)]
MESH = Mesh(
    (
        detail([*POLES, *PANELS, BAND, DOOR], HEIGHT, from_pixels=14),
        detail([rod((0, APEX - 0.2), (0, HEIGHT), 0.2, POLE), CONE, DOOR], HEIGHT),
    )
)

STOCK = Stock(
    Kind("lavvu", (MESH,), Layer.TOWER, girth=0.42, shadow=0.45),
    height=HEIGHT,
    about="A herder's tent, with a fire inside",
    color=Color.of("#E8D4AC"),
)
