"""A stout, dark bird that flocks. Points are hundredths of its height."""

from components.scenery import Kind, Layer
from components.values.call import Call
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, Point, detail, oval, polygon, rod
from game.scenery.stock import Stock
from game.scenery.wings import BACK, flying

BEAK, LEGS = "#E8B830", "#B8502C"
BODY = polygon([(-6, 74), (22, 58), (72, 20), (62, 13), (22, 24), (-8, 23), (-30, 44), (-30, 66)], Paint())
WING = polygon([(-12, 60), (14, 60), (52, 28), (4, 35)], Paint(1.4))
STANCE = [rod((x, 0), (x + 4, 26), 3.5, LEGS) for x in (-8, 4)]
TAIL = polygon([(0, BACK, -0.2), (0.2, BACK + 0.03, -0.68), (-0.2, BACK - 0.05, -0.68)], Paint(0.9))


def standing(x: float, y: float, beak_tip: Point) -> Mesh:
    neck = polygon([(-26, 42), (x - 13, y - 6), (x + 13, y + 6), (4, 66)], Paint())
    beak = polygon([(x - 6, y + 8), beak_tip, (x - 2, y - 8)], BEAK)
    head = polygon(oval(x, y, 16, 15, 9), Paint())
    speck = [
        polygon([(-30, 40), (x - 17, y + 10), (x + 10, y + 15), (14, 62), (72, 16), (-8, 22)], Paint()),
        rod((-2, 0), (2, 26), 6, LEGS),
    ]
    return Mesh((detail([*STANCE, neck, BODY, WING, beak, head], 100, from_pixels=9), detail(speck, 100)))


STOCK = Stock(
    Kind(
        "crow",
        (standing(-22, 85, (-58, 82)), standing(-48, 34, (-66, 2)), *flying(1.25, 0.4, BEAK, [TAIL])),
        Layer.FLOCK,
        call=Call("crow call", every=20),
    ),
    height=0.5,
    about="A dark bird. Those of one entry are a flock, which wheels and lands again",
    color=Color.of("#262833"),
)
