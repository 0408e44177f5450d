"""The plants that an area's `plants` names, each a unit high but for the lily, which is a unit in radius."""

import math

import numpy as np

from components.values.color import Color
from components.values.cover import PlantModel
from components.values.numbers import jumble
from game.cover.plants.shapes import (
    GOLDEN_ANGLE,
    UP,
    both_sides,
    lathe,
    leaf,
    leafy,
    plain,
    polar,
    whole,
)

RIM, PETAL, BRACT, BRACT_TIP = map(Color.of, ("#A89A48", "#FFE6F0", "#F03A2C", "#FFC830"))
AFLOAT = 0.05  # clear of the water, so that the two never flicker


def _pad(is_near: bool) -> PlantModel:
    sides = 9 if is_near else 5
    floor = leafy(lathe([(0.98, AFLOAT), (0, AFLOAT)], sides))
    if not is_near:
        return floor
    rim = lathe([(0.98, AFLOAT - 0.05), (1.03, 0.16)], sides)
    return whole(floor, plain(rim[::2], RIM), leafy(rim[1::2], 0.95), leafy(rim[:, ::-1], 1.15))


def lilies(is_near: bool) -> PlantModel:
    """A pad with an upturned rim, and a flower beside it."""
    if not is_near:
        return _pad(is_near)
    petals = [
        (
            polar(0.11, angle - 1, 0.04),
            polar(0.11, angle + 1, 0.04),
            polar(0.12 + 0.14 * (number % 2), angle, 0.3 - 0.1 * (number % 2)),
        )
        for number, angle in enumerate(np.arange(6) * math.tau / 6)
    ]
    return whole(_pad(is_near), plain(both_sides(petals) + polar(1.25, 0, 0), PETAL))


def reeds(is_near: bool) -> PlantModel:
    blades, half = [], 0.06 if is_near else 0.14
    for number, chance in enumerate(jumble(10 if is_near else 4, 6)):
        angle = number * GOLDEN_ANGLE
        foot, across = polar(0.1 + 0.5 * chance, angle, -0.1), polar(half, 2 * angle, 0)
        blades.append((foot - across, foot + across, foot + polar(0.25, angle, 1.1 - 0.4 * chance)))
    return whole(leafy(both_sides(blades[1::2])), leafy(both_sides(blades[::2]), 0.8))


def ferns(is_near: bool) -> PlantModel:
    count, half = (7, 0.17) if is_near else (3, 0.3)
    fronds = (
        leaf(-0.05 * UP, number * GOLDEN_ANGLE, 1.5 - 0.6 * chance, 0.6 + 0.4 * chance, half, is_near)
        for number, chance in enumerate(jumble(count, 7))
    )
    return leafy(np.concatenate(list(fronds)))


def elephant_ears(is_near: bool) -> PlantModel:
    """Each leaf is a heart that hangs from the top of its stalk."""
    parts = []
    for number, chance in enumerate(jumble(5 if is_near else 3, 8)):
        angle = number * GOLDEN_ANGLE
        out, across = polar(1, angle, 0), polar(1, angle + math.pi / 2, 0)
        hub, down = 0.22 * out + (0.5 + 0.38 * chance) * UP, 0.7 * out - 0.7 * UP
        edge = ((-0.17, 0.13), (0.06, 0.25), (0.5, 0)) if is_near else ((0.5, 0),)
        for side, shade in ((1, 1.0), (-1, 0.84)):
            rim = [hub + on * down + off * (side * across + 0.25 * UP) for on, off in edge]
            rim = rim if is_near else [hub + 0.3 * side * across - 0.12 * down, *rim]
            parts.append(leafy(both_sides([(hub, *rim[at : at + 2]) for at in range(len(rim) - 1)]), shade))
        if is_near:
            parts.append(leafy(both_sides((-0.025 * across, 0.025 * across, hub)), 0.8))
    return whole(*parts)


def heliconias(is_near: bool) -> PlantModel:
    """Tall leaves, round a zigzag of red claws."""
    blades = [leaf(-0.05 * UP, 2.1 * number, 0.5, 0.95, 0.12, is_near) for number in range(3)]
    parts = [leafy(np.concatenate(blades))]
    count = 6 if is_near else 2
    for number in range(count):
        stem, way = polar(0.16, 1, 0.4 + 0.6 * number / count), polar(1, 0.5 * number + math.pi * number, 0.6)
        claw = both_sides((stem, stem + 0.75 / count * UP, stem + 0.2 * way))
        parts.append(plain(claw, BRACT_TIP if number == 5 else BRACT))
    return whole(*parts)
