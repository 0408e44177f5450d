"""A log cabin with a lamp in each window. Points are metres."""

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Detail, Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import both_halves, box, building, on_end, on_side, slope, verge
from game.scenery.shapes import Fill, Lamp, Paint, Point
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, HALF_LENGTH, EAVES, LOG = 6.0, 3.6, 4.4, 2.8, 0.4
FRONT = -HALF_LENGTH
ROOF = [(HALF_WIDTH + 0.7, EAVES - 0.45), (0, HEIGHT)]
SHINGLES, TRIM, DOOR, LIGHT = Color.of("#8C3E30"), "#EFE2C4", "#35594A", Lamp("#FFD070")
END, SIDE = 1.0, 0.76
END_WINDOWS = [(-2.1, 1.6), (2.1, 1.6), (0, 3.8)]

GABLE = on_end(FRONT, both_halves([(HALF_WIDTH, 0), (HALF_WIDTH, EAVES), (0, HEIGHT - 0.1)]), Paint(END))
WALL = on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, 0, EAVES), Paint(SIDE))
SLOPE = slope(ROOF[0], ROOF[1], HALF_LENGTH, [SHINGLES, SHINGLES, SHINGLES.times(1.2), SHINGLES.times(1.2)])


def half_width_at(up: float) -> float:
    return float(np.interp(up, (EAVES, HEIGHT - 0.1), (HALF_WIDTH, 0)))


def logs(tone: float, top: float, gabled: bool) -> list[tuple[list[Point], list[Fill]]]:
    """Their roundness is relief, so it has faded before they give way to a plain wall."""
    courses: list[tuple[list[Point], list[Fill]]] = []
    for number in range(round(top / LOG)):
        low, high = number * LOG, (number + 1) * LOG
        below, above = (half_width_at(up) if gabled else HALF_LENGTH for up in (low, high))
        dark, light = Paint(tone, -0.26 * tone), Paint(tone, 0.16 * tone)
        courses.append(
            ([(-below, low), (below, low), (above, high), (-above, high)], [dark, dark, light, light])
        )
    return courses


def window(middle: float, up: float, close: bool) -> list[tuple[list[Point], Fill]]:
    if not close:
        return [(box(middle - 0.6, middle + 0.6, up - 0.55, up + 0.55), Lamp("#F8D890"))]
    panes = [
        box(middle + x, middle + x + 0.45, up + y, up + y + 0.4) for x in (-0.49, 0.04) for y in (-0.44, 0.04)
    ]
    return [(box(middle - 0.6, middle + 0.6, up - 0.55, up + 0.55), TRIM), *((pane, LIGHT) for pane in panes)]


def cabin(close: bool, from_pixels: float) -> Detail:
    end: list[Floats32] = [GABLE]
    side: list[Floats32] = [WALL]
    if close:
        end = [on_end(FRONT, *log) for log in logs(END, HEIGHT - LOG, gabled=True)]
        side = [on_side(HALF_WIDTH, *log) for log in logs(SIDE, EAVES, gabled=False)]
    end += [on_end(FRONT, box(-0.65, 0.65, 0, 2.25), TRIM), on_end(FRONT, box(-0.52, 0.52, 0, 2.12), DOOR)]
    end += [on_end(FRONT, *part) for x, up in END_WINDOWS for part in window(x, up, close)]
    side += [on_side(HALF_WIDTH, *part) for z in (-2, 2) for part in window(z, 1.5, close)]
    return building(
        [*end, *verge(FRONT, ROOF, 0.42, SHINGLES.times(0.8))], [*side, SLOPE], HEIGHT, from_pixels
    )


MESH = Mesh(
    (cabin(True, from_pixels=30), cabin(False, from_pixels=7), building([GABLE], [WALL, SLOPE], HEIGHT)),
    stance="fixed",
)

STOCK = Stock(
    Kind("cabin", (MESH,), Layer.TOWER, girth=0.7, shadow=0.7),
    height=HEIGHT,
    about="A log cabin, with its door toward the rider until `angle` turns it",
    color=Color.of("#A87040"),
)
