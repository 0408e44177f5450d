"""A barn with a gambrel roof and braced doors. Points are metres."""

import numpy as np

from components.scenery import Kind, Layer
from components.values import mesh
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import both_halves, box, building, on_end, on_side, slope, verge
from game.scenery.shapes import Paint
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, HALF_LENGTH, EAVES = 9.0, 4.6, 7.0, 4.0
FRONT = -HALF_LENGTH
ROOF = [(HALF_WIDTH + 0.35, EAVES - 0.3), (3.1, 7.3), (0, HEIGHT)]
TRIM, SHADED_TRIM, DARK = "#F2EDE0", "#C9C5BC", "#2C2A30"
END, SIDE = Paint(), Paint(0.76)

GABLE = on_end(FRONT, both_halves([(HALF_WIDTH, 0), (HALF_WIDTH, EAVES), (3.0, 7.2), (0, HEIGHT - 0.1)]), END)
WALL = on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, 0, EAVES), SIDE)
SLOPES = [slope(ROOF[1], ROOF[2], HALF_LENGTH, "#727B88"), slope(ROOF[0], ROOF[1], HALF_LENGTH, "#59616E")]
LOFT = on_end(FRONT, box(-0.6, 0.6, 5.2, 6.6), DARK)
WINDOWS = (-4.5, -1.5, 1.5, 4.5)


def doors() -> list[Floats32]:
    parts = [on_end(FRONT, box(-2.3, 2.3, 0, 3.7), TRIM)]
    for left, right in ((-2.1, -0.08), (0.08, 2.1)):
        parts.append(on_end(FRONT, box(left, right, 0.15, 3.5), Paint(0.84)))
        parts += [
            on_end(FRONT, [(a - 0.1, 0.15), (a + 0.1, 0.15), (b + 0.1, 3.5), (b - 0.1, 3.5)], TRIM)
            for a, b in ((left + 0.1, right - 0.1), (right - 0.1, left + 0.1))
        ]
    return parts


def end(close: bool) -> list[Floats32]:
    boards = [
        on_end(FRONT, box(x, x + 0.05, 0, min(8.6 - 0.56 * abs(x), 13 - 2 * abs(x))), Paint(1, -0.3))
        for x in np.arange(-4.0, 4.1, 0.66)
    ]
    corners = [on_end(FRONT, box(x * HALF_WIDTH, x * (HALF_WIDTH - 0.22), 0, EAVES), TRIM) for x in (-1, 1)]
    frame = on_end(FRONT, box(-0.78, 0.78, 5.02, 6.78), TRIM)
    return [GABLE, *boards * close, *corners, *doors(), frame, LOFT, *verge(FRONT, ROOF, 0.34, TRIM)]


def side(close: bool) -> list[Floats32]:
    boards = [
        on_side(HALF_WIDTH, box(z, z + 0.05, 0, EAVES), Paint(0.76, -0.24)) for z in np.arange(-6.4, 6.5, 0.8)
    ]
    windows = [
        on_side(HALF_WIDTH, box(z - half, z + half, 2.1 - half, 2.1 + half), fill)
        for z in WINDOWS
        for half, fill in ((0.58, SHADED_TRIM), (0.44, DARK))
    ]
    return [WALL, *boards * close, *windows, *SLOPES]


FAR_DOORS = on_end(FRONT, box(-2.3, 2.3, 0, 3.7), Paint(0.55))
FAR_DOORS[..., mesh.LIT] = Color.of(TRIM).times(0.35).paint()[:3]  # their braces, blurred into their paint
MESH = Mesh(
    (
        building(end(close=True), side(close=True), HEIGHT, from_pixels=50),
        building(end(close=False), side(close=False), HEIGHT, from_pixels=18),
        building(
            [GABLE, FAR_DOORS, LOFT, *verge(FRONT, ROOF, 0.34, TRIM)], [WALL, *SLOPES], HEIGHT, from_pixels=9
        ),
        building(
            [on_end(FRONT, both_halves([(HALF_WIDTH, 0), (4.3, 6), (0, HEIGHT)]), END)],
            [WALL, slope(ROOF[0], (1, HEIGHT), HALF_LENGTH, "#626A77")],
            HEIGHT,
        ),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("barn", (MESH,), Layer.TOWER, girth=0.62, shadow=0.7),
    height=HEIGHT,
    about="A barn, with its doors toward the rider until `angle` turns it",
    color=Color.of("#B23A2E"),
)
