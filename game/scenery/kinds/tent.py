"""A safari tent under a fly sheet, with its flaps tied back. Points are metres."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.buildings import both_halves, box, building, on_end, on_side, slope, verge
from game.scenery.shapes import Paint, rod
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, HALF_LENGTH, EAVES = 3.2, 2.0, 2.6, 1.7
FRONT = -HALF_LENGTH
ROOF = [(HALF_WIDTH + 0.45, EAVES - 0.2), (0, HEIGHT)]
FLY, INSIDE, POLE = Color.of("#6E7A48"), "#40302A", "#5A4029"

GABLE = on_end(FRONT, both_halves([(HALF_WIDTH, 0), (HALF_WIDTH, EAVES), (0, HEIGHT - 0.1)]), Paint())
WALL = on_side(HALF_WIDTH, box(FRONT, HALF_LENGTH, 0, EAVES), Paint(0.8))
SLOPE = slope(ROOF[0], ROOF[1], HALF_LENGTH, [FLY, FLY, FLY.times(1.2), FLY.times(1.2)])
HEM = verge(FRONT, ROOF, 0.26, FLY.times(0.8))
DOORWAY = on_end(FRONT, [(0, 0), *both_halves([(1.05, 0), (1, 0.8), (0.45, 1.5), (0, 2.5)])], INSIDE)
FLAPS = [
    on_end(FRONT, [(side * x, y) for x, y in flap], Paint(0.82))
    for side in (-1, 1)
    for flap in (
        [(1, 0.8), (0.45, 1.5), (0, 2.5), (0.9, 1.7), (1.2, 0.8)],
        [(1, 0.8), (1.2, 0.8), (1.4, 0), (1.05, 0)],
    )
]
POLES = [rod((x, 0, FRONT), (x, EAVES - 0.35, FRONT), 0.06, POLE) for x in (-2.35, 2.35)]
WINDOWS = [on_side(HALF_WIDTH, box(z - 0.6, z + 0.6, 0.7, 1.25), Paint(0.45)) for z in (-1.2, 1.2)]
MESH = Mesh(
    (
        building([GABLE, DOORWAY, *FLAPS, *POLES, *HEM], [WALL, *WINDOWS, SLOPE], HEIGHT, from_pixels=20),
        building([GABLE, DOORWAY, *HEM], [WALL, *WINDOWS, SLOPE], HEIGHT, from_pixels=7),
        building([GABLE, on_end(FRONT, [(-1.1, 0), (1.1, 0), (0, 2.5)], INSIDE)], [WALL, SLOPE], HEIGHT),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("tent", (MESH,), Layer.TOWER, girth=0.7, shadow=0.7),
    height=HEIGHT,
    about="A safari tent, with its door toward the rider until `angle` turns it",
    color=Color.of("#F2E4C2"),
)
