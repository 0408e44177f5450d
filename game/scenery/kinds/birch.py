"""A birch: a slim white trunk with black scars, under a light crown."""

import math

import numpy as np

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import Clump, Joint, limb, top
from game.scenery.shapes import detail, polygon
from game.scenery.stock import Stock

BARK, SCAR = "#D6D2C4", "#38342F"
TRUNK: list[Joint] = [(0, 0, 3.8), (0.3, 3, 3), (1.2, 30, 2.5), (0, 70, 1.6)]
BOUGHS: list[list[Joint]] = [[(1, 30, 1.1), (10, 46, 0.8)], [(0.8, 37, 1.1), (-9, 56, 0.8)]]
CLUMPS = [
    Clump(0, 56, 13, 19, 0.74, lobes=9, shading=0.1),
    Clump(0.5, 77, 12.5, 19, 1.04, lobes=9),
    Clump(11.5, 49, 9.5, 14, 0.9, lobes=7),
    Clump(-10.5, 57, 10, 15, 0.98, lobes=7),
]


def scar(number: int) -> Floats32:
    up, side = 4 + 4.4 * number + math.sin(3 * number), 1 if number % 2 else -1
    middle, thickness = (np.interp(up, [joint[1] for joint in TRUNK], [j[n] for j in TRUNK]) for n in (0, 2))
    edge = middle + side * thickness / 2
    return polygon([(edge, up - 0.35), (edge, up + 0.35), (middle - side * 0.5, up)], SCAR)


def tree(steps: int) -> list[Floats32]:
    back = CLUMPS[0].leafy(steps // 2 + 1)  # it is dark, and mostly hidden
    front = [clump.leafy(steps) for clump in CLUMPS[1:]]
    wood = [limb(joints, BARK, 0.14) for joints in (*BOUGHS, TRUNK)]
    return [back, *wood, *map(scar, range(8)), *front]


HEIGHT = top(tree(5))
STEM = limb([(0.5, 0, 3), (0.6, 68, 1.8)], BARK, 0.14)
BACK, *FRONT = map(Clump.plain, CLUMPS, (6, 7, 6, 6))
MESH = Mesh(
    (
        detail(tree(5), HEIGHT, from_pixels=260),
        detail(tree(3), HEIGHT, from_pixels=48),
        detail([BACK, STEM, *FRONT], HEIGHT, from_pixels=20),
        detail([STEM, Clump(0.5, 58, 19, 36, 0.94, lobes=16, belly=0.6).plain(6)], HEIGHT),
    )
)

STOCK = Stock(
    Kind("birch", (MESH,), Layer.TREE, girth=0.018, shadow=0.17, sway=0.024),
    height=10.0,
    about="A slim tree with white bark",
    color=Color.of("#8DB043"),
)
