"""One piece of stone wall. The Sprite's length stretches it to meet the next. Points are metres."""

from itertools import pairwise

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.numbers import jumble
from components.values.spaces import Floats32
from game.scenery.buildings import box, building, on_end, on_side, slope
from game.scenery.shapes import Paint
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, COPING = 0.95, 0.22, 0.8
HALF_LENGTH = 0.51 * HEIGHT  # a little over half, so that no gap opens on the outside of a bend
SIDE, MORTAR = 0.92, 0.016

END = on_end(-HALF_LENGTH, box(-HALF_WIDTH, HALF_WIDTH, 0, HEIGHT), Paint(0.8))
TOP = slope((-HALF_WIDTH, HEIGHT), (HALF_WIDTH, HEIGHT), HALF_LENGTH, Paint(1.2))
CAPSTONES = on_side(HALF_WIDTH, box(-HALF_LENGTH, HALF_LENGTH, COPING, HEIGHT), Paint(1.08))


def face(top: float, fill: Paint) -> Floats32:
    return on_side(HALF_WIDTH, box(-HALF_LENGTH, HALF_LENGTH, 0, top), fill)


def stones() -> list[Floats32]:
    parts = []
    for course, (low, high) in enumerate(pairwise((0, 0.3, 0.56, COPING))):
        count = 4 + course % 2
        joints = np.linspace(-HALF_LENGTH, HALF_LENGTH, count + 1)
        joints[1:-1] += 0.1 * (jumble(count - 1, course) - 0.5)
        for (near, far), tone in zip(pairwise(joints), jumble(count, 7 + course), strict=True):
            stone = box(near + MORTAR / 3, far - MORTAR / 3, low + MORTAR, high - MORTAR)
            parts.append(on_side(HALF_WIDTH, stone, Paint(SIDE + 0.3 * (tone - 0.5))))
    return parts


# The mortar is relief, so it has faded before it is thin enough to flicker.
MESH = Mesh(
    (
        building(
            [END], [TOP, face(COPING, Paint(SIDE, -0.36)), *stones(), CAPSTONES], HEIGHT, from_pixels=16
        ),
        building([END], [TOP, face(COPING, Paint(SIDE)), CAPSTONES], HEIGHT, from_pixels=8),
        building([END], [TOP, face(HEIGHT, Paint(0.95))], HEIGHT),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("wall", (MESH,), Layer.RAIL, girth=HALF_WIDTH / HEIGHT, barrier=True, shine=0.6),
    height=HEIGHT,
    about="A stone wall, in pieces as long as its `every`",
    color=Color.of("#B0A694"),
)
