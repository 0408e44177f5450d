"""A thatched house of planks, on stilts, with a lamp in each window. Points are metres."""

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Detail, Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import Face, both_halves, box, building, casement, on_end, on_side, slope, verge
from game.scenery.night_lights import day_and_night
from game.scenery.shapes import Paint, Pane, Point
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, HALF_LENGTH, FLOOR, EAVES, PLANK = 7.2, 2.8, 3.6, 2.1, 4.7, 0.4
FRONT = -HALF_LENGTH
ROOF = [(HALF_WIDTH + 1.0, EAVES - 0.6), (0, HEIGHT)]
THATCH, TIMBER, TRIM, DOOR = Color.of("#C8A058"), "#5E4430", "#FAF0DA", "#3A2C26"
END, SIDE = 1.0, 0.78


def wall(half: float, tone: float, close: bool) -> Face:
    """With the stilts under it, and the edge of its floor."""
    stilts = [box(at - 0.13, at + 0.13, 0, FLOOR) for at in np.linspace(0.13 - half, half - 0.13, 4)]
    planks = [box(at, at + PLANK, FLOOR, EAVES) for at in np.arange(-half, half - PLANK, 2 * PLANK) if close]
    return [
        *((stilt, TIMBER) for stilt in stilts),
        (box(-half, half, FLOOR, EAVES), Paint(tone)),
        *((plank, Paint(tone, -0.1)) for plank in planks),
        (box(-half - 0.3, half + 0.3, FLOOR - 0.25, FLOOR), TIMBER),
    ]


LADDER = [
    *(box(at, at + 0.08, 0, FLOOR) for at in (-0.45, 0.37)),
    *(box(-0.4, 0.4, up, up + 0.07) for up in (0.4, 0.85, 1.3)),
]
GABLE = both_halves([(HALF_WIDTH, EAVES), (0, HEIGHT - 0.1)])
SLOPE = slope(ROOF[0], ROOF[1], HALF_LENGTH, [THATCH.times(tone) for tone in (0.85, 0.85, 1.12, 1.12)])


def house(close: bool, from_pixels: float) -> Detail:
    front = [*wall(HALF_WIDTH, END, close), (GABLE, THATCH.times(0.7)), (box(-0.5, 0.5, FLOOR, 4.1), DOOR)]
    front += [(rung, TRIM) for rung in LADDER if close]
    end: list[Floats32] = [on_end(FRONT, *part) for part in front]
    side = [on_side(HALF_WIDTH, *part) for part in wall(HALF_LENGTH, SIDE, close)]
    end += [on_end(FRONT, *part) for x in (-1.7, 1.7) for part in casement(x, 3.4, 0.5, 0.5, TRIM)]
    side += [on_side(HALF_WIDTH, *part) for z in (-1.7, 1.7) for part in casement(z, 3.3, 0.6, 0.5, TRIM)]
    return building([*end, *verge(FRONT, ROOF, 0.55, THATCH)], [*side, SLOPE], HEIGHT, from_pixels)


def plain_wall(half: float, tone: float) -> Face:
    stilts: list[list[Point]] = [
        [(at - 0.3, FLOOR), (at, 0), (at + 0.3, FLOOR)] for at in (0.3 - half, 0, half - 0.3)
    ]
    windows = (box(at - 0.45, at + 0.45, 2.9, 3.8) for at in (-1.7, 1.7))
    return [
        *((each, TIMBER) for each in stilts),
        (box(-half, half, FLOOR - 0.25, EAVES), Paint(tone)),
        *((each, Pane()) for each in windows),
    ]


PLAIN = building(
    [on_end(FRONT, *part) for part in (*plain_wall(HALF_WIDTH, END), (GABLE, THATCH.times(0.8)))],
    [*(on_side(HALF_WIDTH, *part) for part in plain_wall(HALF_LENGTH, SIDE)), SLOPE],
    HEIGHT,
    from_pixels=7,
)
FAR = building(
    [
        on_end(FRONT, box(-HALF_WIDTH, HALF_WIDTH, FLOOR - 0.5, EAVES), Paint(END)),
        on_end(FRONT, GABLE, THATCH),
    ],
    [on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, 0, EAVES), Paint(SIDE)), SLOPE],
    HEIGHT,
)
MESH = Mesh((house(True, from_pixels=30), house(False, from_pixels=16), PLAIN, FAR), stance="fixed")

STOCK = Stock(
    Kind("stilthouse", day_and_night(MESH), Layer.TOWER, girth=0.5, shadow=0.5, lights_up=True),
    height=HEIGHT,
    about="A thatched house on stilts, with its door toward the rider until `angle` turns it",
    color=Color.of("#38B4B0"),
)
