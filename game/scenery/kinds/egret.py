"""A white, long-necked bird that flocks. Points are hundredths of its height."""

from itertools import pairwise

from components.scenery import Kind, Layer
from components.values.call import Call
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.shapes import Paint, Point, detail, oval, polygon, rod
from game.scenery.stock import Stock
from game.scenery.wings import BACK, flying

BEAK, LEGS = "#F0A828", "#3A342E"
BODY = polygon([(-14, 56), (-5, 64), (10, 60), (24, 46), (32, 31), (12, 34), (-6, 41)], Paint())
WING = polygon([(-4, 56), (10, 55), (30, 33), (8, 39)], Paint(0.86))
STANCE = [rod((x, 0), (x + 3, 38), 2, LEGS) for x in (-1, 6)]


def standing(neck: list[Point], beak_tip: Point) -> Mesh:
    x, y = neck[-1]
    beak, head = polygon([(x, y + 3), beak_tip, (x, y - 3)], BEAK), polygon(oval(x, y, 6.5, 5, 7), Paint())
    speck = [
        polygon([(-14, 57), (4, 65), (32, 31), (-4, 39)], Paint()),
        polygon([(-15, 52), (x - 6, y + 4), (x + 5, y + 5), (-4, 56)], Paint()),
        rod((2, 0), (5, 38), 3, LEGS),
    ]
    curve = [rod(start, end, 7, Paint()) for start, end in pairwise(neck)]
    near = detail([*STANCE, *curve, BODY, WING, beak, head], 100, from_pixels=10)
    return Mesh((near, detail(speck, 100)))


POSES = (
    standing([(-7, 52), (-16, 68), (-10, 83), (-14, 95)], (-35, 92)),
    standing([(-7, 55), (-24, 52), (-33, 38), (-36, 22)], (-45, 3)),
    *flying(1.0, 0.42, BEAK, [rod((0, BACK, -0.35), (0, BACK - 0.06, -0.8), 0.03, LEGS)]),
)

STOCK = Stock(
    Kind("egret", POSES, Layer.FLOCK, call=Call("egret call", every=30)),
    height=0.9,
    about="A wading bird. Those of one entry are a flock, which wheels and lands again",
    color=Color.of("#FAF6EC"),
)
