"""A boathouse of boards, on piles, with snow on its roof and a lamp in its loft. Points are metres."""

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Detail, Mesh
from game.scenery.buildings import Face, both_halves, box, building, on_end, on_side, slope, verge
from game.scenery.shapes import Fill, Lamp, Paint
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, HALF_LENGTH, FLOOR, EAVES, BOARD = 6.4, 2.8, 4.4, 0.8, 3.4, 0.56
FRONT, RIDGE = -HALF_LENGTH, HEIGHT - 0.3
ROOF = [(HALF_WIDTH + 0.55, EAVES - 0.2), (0, HEIGHT)]
SNOW, TRIM, PILES, LIGHT = Color.of("#F4F0FF"), "#F4EEE4", "#3A3038", Lamp("#FFD070")
END, SIDE = 1.0, 0.78

GABLE = on_end(FRONT, both_halves([(HALF_WIDTH, FLOOR), (HALF_WIDTH, EAVES), (0, RIDGE)]), Paint(END))
WALL = on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, FLOOR, EAVES), Paint(SIDE))
SLOPE = slope(ROOF[0], ROOF[1], HALF_LENGTH, [SNOW.times(0.9), SNOW.times(0.9), SNOW, SNOW])


def boards(half: float, tone: float, peak: float) -> Face:
    """Every other one is darker, from close to."""

    def top(x: float) -> float:
        return float(np.interp(abs(x), (0, half), (peak, EAVES)))

    dark: Fill = Paint(tone, -0.13 * tone)
    lefts = np.arange(-half, half - BOARD, 2 * BOARD).tolist()
    return [([(x, FLOOR), (x + BOARD, FLOOR), (x + BOARD, top(x + BOARD)), (x, top(x))], dark) for x in lefts]


def frame(half: float, piles: int) -> Face:
    middles = np.linspace(0.2 - half, half - 0.2, piles).tolist()
    return [
        *((box(x - 0.14, x + 0.14, 0, FLOOR), PILES) for x in middles),
        *((box(side * half, side * (half - 0.24), FLOOR, EAVES), TRIM) for side in (-1, 1)),
    ]


def window(middle: float, up: float) -> Face:
    return [
        (box(middle - 0.55, middle + 0.55, up - 0.5, up + 0.5), TRIM),
        *((box(middle + x, middle + x + 0.37, up - 0.38, up + 0.38), LIGHT) for x in (-0.42, 0.05)),
    ]


def boathouse(close: bool, from_pixels: float) -> Detail:
    end, side = (boards(HALF_WIDTH, END, RIDGE), boards(HALF_LENGTH, SIDE, EAVES)) if close else ([], [])
    end += [*frame(HALF_WIDTH, 3), *window(0, 4.2), (box(-1.45, 1.45, FLOOR, 3.15), TRIM)]
    end += [(box(x, x + 1.2, FLOOR, 2.97), Paint(0.62)) for x in (-1.27, 0.07)]
    side += [*frame(HALF_LENGTH, 5), *window(-1.8, 2.2), *window(1.8, 2.2)]
    return building(
        [GABLE, *(on_end(FRONT, *part) for part in end), *verge(FRONT, ROOF, 0.6, SNOW)],
        [WALL, *(on_side(HALF_WIDTH, *part) for part in side), SLOPE],
        HEIGHT,
        from_pixels,
    )


FAR_GABLE = on_end(FRONT, both_halves([(HALF_WIDTH, 0), (HALF_WIDTH, EAVES), (0, HEIGHT)]), Paint(END))
FAR_WALL = on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, 0, EAVES), Paint(SIDE))
FAR_END = [FAR_GABLE, on_end(FRONT, box(-0.45, 0.45, 3.8, 4.6), LIGHT), *verge(FRONT, ROOF, 0.6, SNOW)]
FAR_SIDE = [FAR_WALL, *(on_side(HALF_WIDTH, box(z - 0.45, z + 0.45, 1.8, 2.6), LIGHT) for z in (-1.8, 1.8))]
MESH = Mesh(
    (
        boathouse(True, from_pixels=36),
        boathouse(False, from_pixels=18),
        building(FAR_END, [*FAR_SIDE, SLOPE], HEIGHT, from_pixels=7),
        building([FAR_GABLE], [FAR_WALL, SLOPE], HEIGHT),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("boathouse", (MESH,), Layer.TOWER, girth=0.55, shadow=0.6),
    height=HEIGHT,
    about="A boathouse under snow, with its doors toward the rider until `angle` turns it",
    color=Color.of("#C4302A"),
)
