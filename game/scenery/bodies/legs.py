"""Legs that end in hooves, paws or nails. A kind gives the sections of the upper leg, as for a `column`."""

from dataclasses import replace

import numpy as np

from game.scenery.bodies.anatomy import Limb
from game.scenery.bodies.markings import Aspect, Marking, below, marking, patch
from game.scenery.bodies.parts import Grain, Part, Row, column, lump, turned

LEG = Grain(8, (4, 3), (3, 1))
FORWARD, BACK = 1, -1  # the ways that a leg folds


def _limb(color: str, *sections: Row) -> Part:
    return column(color, *sections, grain=LEG).shaped(square=0.1)


def _top_joint(upper: tuple[Row, ...]) -> float:
    return (upper[1][0] + upper[2][0]) / 2


def marked(leg: Limb, *markings: Marking) -> Limb:
    return replace(leg, part=leg.part.marked(*markings))


def hoofed(
    color: str, hoof: str, *upper: Row, foot: float, bone: float, folds: int, cloven: bool = True
) -> Limb:
    """The last section is its knee or its hock. Its cannon has the radius `bone`, and stands at `foot`."""
    knee, back, front, out, _ = upper[-1]
    fetlock, below_knee = min(3 * bone, 0.4 * knee), (back + front) / 2
    lower = (
        (knee - 0.25 * (knee - fetlock), 0.8 * below_knee + 0.2 * foot, 1.1),
        (fetlock + 0.18 * (knee - fetlock), foot, 0.95),
        (fetlock, foot, 1.14),
        (0.55 * fetlock, foot + 0.35 * bone, 1.16),
        (0, foot + 0.6 * bone, 1.42),
    )
    rows = (
        (up, ahead - 1.1 * size * bone, ahead + 1.1 * size * bone, out, size * bone)
        for up, ahead, size in lower
    )
    part = _limb(color, *upper, *rows).marked(marking(hoof, below(0.55 * fetlock), bold=True))
    if cloven:
        cleft = patch((out - 0.25 * bone, -1), (out, 0.55 * fetlock), (out + 0.25 * bone, -1))
        part = part.marked(marking("#141216", cleft, aspect=Aspect.FRONT))
    return Limb(part, (_top_joint(upper), knee, fetlock), folds)


def pawed(color: str, *upper: Row, middle: float) -> Limb:
    """The last section is its ankle, and its middle joint is that high."""
    ankle, back, front, out, half = upper[-1]
    paw = (
        (0.62 * ankle, back, front + 0.7 * half, out, 1.25 * half),
        (0, back + 1, front + 0.8 * half, out, 1.25 * half),
    )
    radii = 0.75 * half, 0.33 * ankle, 0.5 * half
    places = (
        (front + (0.85 - 0.3 * abs(side)) * half, 0.3 * ankle, out + side * half) for side in (-0.8, 0, 0.8)
    )
    digits = tuple(lump(color, place, radii, Grain(5), bands=2) for place in places)
    return Limb(_limb(color, *upper, *paw), (_top_joint(upper), middle, ankle), BACK, digits)


def pillar(color: str, *upper: Row, middle: float, nails: str, folds: int = FORWARD) -> Limb:
    """The last section is its ankle, and its middle joint is that high."""
    ankle, back, front, out, half = upper[-1]
    sole = ((up, back - 0.08 * half, front + 0.25 * half, out, 1.17 * half) for up in (0.3 * ankle, 0))
    nail = column(
        nails,
        (0.5 * half, -1, 0, 0, 0.12 * half),
        (0.3 * half, -2, 0.16 * half, 0, 0.28 * half),
        (0, -2, 0.2 * half, 0, 0.32 * half),
        grain=Grain(4),
    )
    reach = np.array(((front - back) / 2 + 0.13 * half, 0, 1.14 * half))
    centre = (back + front) / 2 + 0.085 * half, 0, out
    toes = tuple(
        nail.moved(centre + reach * axes[0], axes) for axes in (turned(swing=swing) for swing in (-42, 0, 42))
    )
    return Limb(_limb(color, *upper, *sole), (_top_joint(upper), middle, ankle), folds, toes)
