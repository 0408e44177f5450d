"""Each kind of tree, a unit high, in three degrees of fineness and as a billboard, all with one outline."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise

import numpy as np

from components.values.color import Color
from components.values.cover import PlantModel
from components.values.numbers import jumble
from game.cover.plants.shapes import (
    GOLDEN_ANGLE,
    UP,
    Facets,
    blob,
    both_sides,
    lathe,
    leaf,
    leafy,
    limb,
    plain,
    polar,
    whole,
)

BARK, RED_BARK, GREY_BARK, WHITE_BARK, PALM_BARK = map(
    Color.of, ("#5E4634", "#8E5A3A", "#8A7A6A", "#E8E4D8", "#94795A")
)
PALE_BARK, MOSSY_BARK, LIANA = map(Color.of, ("#B8AC90", "#6E6A44", "#4C6A34"))
ROOT = (0, 0, -0.06)  # under the ground, so that none floats on a slope
POINTED = "spruce", "larch", "cypress"  # these need fewer triangles than the others


class Fineness(IntEnum):
    ROUGH = 0
    PLAIN = 1
    FINE = 2


def _trunk(fineness: Fineness, radius: float, height: float, bark: Color) -> PlantModel:
    if fineness is Fineness.FINE:
        return plain(limb((ROOT, height * UP), (1.25 * radius, 0.65 * radius), 4), bark)
    return plain(limb((ROOT, min(1.3 * height, 0.9) * UP), (1.6 * radius, 0)), bark)


def _conifer(fineness: Fineness, radius: float, skirt: float, tiers: int) -> PlantModel:
    if fineness is Fineness.ROUGH:
        return leafy(lathe([(1.25 * radius, -0.04), (0, 1)], 4))
    trunk = _trunk(Fineness.PLAIN, 0.018, 0.5, BARK)
    if fineness is Fineness.PLAIN:
        return whole(leafy(lathe([(1.1 * radius, skirt), (0, 1)], 5, 0.15)), trunk)
    parts: list[PlantModel] = []
    for tier in range(tiers):
        share = tier / (tiers + 0.5)
        rim, width = skirt + (1 - skirt) * share, radius * (1.05 - share)
        tip = min(rim + 1.9 * (1 - skirt) / tiers, 1)
        facets = lathe([(0, rim + 0.03), (width, rim), (0, tip)], 6, 0.3, tier)
        parts += leafy(facets[:6], 0.6), leafy(facets[6:], 0.88 + 0.12 * tier / (tiers - 1))
    return whole(*parts, trunk)


def _cypress(fineness: Fineness) -> PlantModel:
    profiles = (
        ([(0.13, -0.04), (0, 1.05)], 4),
        ([(0, -0.2), (0.125, 0.3), (0, 1)], 4),
        ([(0.03, -0.04), (0.095, 0.14), (0.11, 0.36), (0.07, 0.68), (0, 1)], 6),
    )
    return leafy(lathe(*profiles[fineness], 0.25))


def _crown(fineness: Fineness, radius: float, base: float, widest: float = 0.3) -> PlantModel:
    """From afar. It is widest at that share of the way up."""
    depth = 1 - base
    if fineness is Fineness.ROUGH:
        return leafy(lathe([(1.1 * radius, base), (1.0 * radius, 1 - 0.36 * depth), (0, 1.04)], 3))
    rings = [(1.08 * radius, base + widest * depth), (0.85 * radius, 1 - 0.2 * depth)]
    return leafy(lathe([(0, base), *rings, (0, 1)], 4, 0.15))


def _broadleaf(fineness: Fineness, radius: float, base: float, girth: float, bark: Color) -> PlantModel:
    if fineness is Fineness.ROUGH:
        return whole(_crown(fineness, radius, base), _stem(bark))
    trunk, depth = _trunk(fineness, girth, base + 0.25, bark), 1 - base
    if fineness is Fineness.PLAIN:
        return whole(_crown(fineness, radius, base), trunk)
    parts = [leafy(blob((1 - 0.37 * depth) * UP, 0.72 * radius, 0.37 * depth, 14))]
    for number in range(3):
        middle = polar(0.52 * radius, number * 2.1, base + (0.24 + 0.08 * number) * depth)
        parts.append(leafy(blob(middle, 0.5 * radius, 0.24 * depth, 9, number + 1), 0.86 + 0.05 * number))
    bough = limb((0.7 * base * UP, polar(0.6 * radius, 0, base + 0.3 * depth)), (0.8 * girth, 0))
    return whole(*parts, trunk, plain(bough, bark))


def _poplar(fineness: Fineness) -> PlantModel:
    if fineness is not Fineness.FINE:
        return _broadleaf(fineness, 0.115, 0.1, 0.016, GREY_BARK)
    profile = [(0, 0.1), (0.09, 0.19), (0.125, 0.4), (0.11, 0.63), (0.065, 0.86), (0, 1)]
    return whole(leafy(lathe(profile, 6, 0.35)), _trunk(fineness, 0.016, 0.2, GREY_BARK))


def _parasol(
    fineness: Fineness, radius: float, base: float, fork: float, girth: float, bark: Color, corners: int = 11
) -> PlantModel:
    """A flat crown on boughs that spread from a fork."""
    depth = 1 - base
    if fineness is Fineness.ROUGH:
        return whole(
            leafy(lathe([(0, base - 0.08), (1.2 * radius, 1 - 0.6 * depth), (0, 1.04)], 3)), _stem(bark)
        )
    if fineness is Fineness.PLAIN:
        return whole(_crown(fineness, radius, base), _trunk(fineness, girth, base, bark))
    crotch = np.array((0.02, 0, fork))
    parts = [plain(limb((ROOT, crotch + 0.03 * UP), (1.25 * girth, 0.85 * girth), 4), bark)]
    for number in range(3):
        middle = polar(0.46 * radius, number * 2.1, base + (0.4 + 0.12 * number) * depth)
        parts.append(leafy(blob(middle, 0.62 * radius, 0.42 * depth, corners, number), 0.9 + 0.05 * number))
        parts.append(plain(limb((crotch, middle), (0.75 * girth, 0.3 * girth)), bark))
    return whole(*parts)


def _stem(bark: Color) -> PlantModel:
    return _trunk(Fineness.ROUGH, 0.03, 0.7, bark)


def _pine(fineness: Fineness) -> PlantModel:
    if fineness is not Fineness.FINE:
        return _broadleaf(fineness, 0.19, 0.42, 0.018, RED_BARK)
    tufts = (0.1, 0.55, 0.14), (0.1, 0.66, 0.14), (0.07, 0.78, 0.135), (0.0, 0.9, 0.12)
    parts = [
        leafy(blob(polar(out, number * GOLDEN_ANGLE, up), radius, 0.1, 10, number), 0.85 + 0.05 * number)
        for number, (out, up, radius) in enumerate(tufts)
    ]
    return whole(*parts, _trunk(fineness, 0.018, 0.86, RED_BARK))


def _palm(fineness: Fineness) -> PlantModel:
    top, count = np.array((0.1, 0, 0.9)), (3, 4, 9)[fineness]
    parts = []
    for number in range(count):
        angle, lift = number * 2 * np.pi / count, 0.07 * (number % 2)
        arch, tip = top + polar(0.2, angle, 0.05 + lift), top + polar(0.42, angle, 2 * lift - 0.16)
        across = polar(0.055 if fineness is Fineness.FINE else 0.1, angle + np.pi / 2, 0)
        left, right = arch - across - 0.03 * UP, arch + across + 0.02 * UP
        blades = [(top, left, right), (tip, right, left)] if fineness else [(top, tip, right)]
        parts.append(leafy(both_sides(blades), 0.88 + lift))
    if fineness is not Fineness.FINE:
        return whole(*parts, plain(limb((ROOT, top + 0.1 * UP), (0.04, 0)), PALM_BARK))
    stem = limb(np.array((ROOT, (0.015, 0, 0.3), (0.055, 0, 0.62), top)), (0.032, 0.022, 0.018, 0.016), 4)
    return whole(*parts, plain(stem, PALM_BARK), plain(blob(top - 0.02 * UP, 0.035, 0.04, 6), BARK))


def _giant(fineness: Fineness, radius: float, base: float, girth: float, bark: Color) -> PlantModel:
    """A tree of the rainforest: a parasol, with buttresses at its foot and lianas from its crown."""
    tree = _parasol(fineness, radius, base, base - 0.18, girth, bark, corners=9)
    if fineness is not Fineness.FINE:
        return tree
    parts = [tree]
    for angle in 0.3, 1.8, 3.3, 4.9:
        fin = np.array(ROOT), polar(4.6 * girth, angle, -0.02), polar(0.5 * girth, angle, 7.5 * girth)
        parts.append(plain(both_sides(fin), bark))
    for number, end in enumerate((0.25, 0.4)):
        top, across = polar(0.6 * radius, 2.1 * number, base + 0.08), polar(0.007, number, 0)
        parts.append(plain(both_sides((top - across, top + across, top * (1, 1, end))), LIANA))
    return whole(*parts)


def _fan_palm(fineness: Fineness) -> PlantModel:
    """A ball of stiff fans on a straight stem."""
    top, parts = 0.8 * UP, []
    if fineness is not Fineness.FINE:
        return whole(_crown(fineness, 0.18, 0.66, 0.45), _trunk(fineness, 0.016, 0.75, PALM_BARK))
    for number in range(count := 14):
        angle, pitch = number * GOLDEN_ANGLE, 1.35 - 2.1 * number / count
        out, across = polar(np.cos(pitch), angle, np.sin(pitch)), polar(1, angle + np.pi / 2, 0.5)
        rim = [top + 0.21 * (np.cos(turn) * out + np.sin(turn) * across) for turn in (-0.5, -0.1, 0.1, 0.5)]
        blades = [(top + 0.03 * out, *rim[:2]), (top + 0.03 * out, *rim[2:])]
        parts.append(leafy(both_sides(blades), 1.05 - 0.3 * number / count))
    return whole(*parts, plain(limb((ROOT, top), (0.022, 0.016), 4), PALM_BARK))


def _banana(fineness: Fineness) -> PlantModel:
    count, is_fine = (3, 4, 8)[fineness], fineness is Fineness.FINE
    leaves = [
        leaf(0.4 * UP, number * GOLDEN_ANGLE, 0.75 - 0.45 * share, 0.25 + 0.35 * share, 0.11, is_fine)
        for number, share in enumerate(np.linspace(0, 1, count))
    ]
    return whole(leafy(np.concatenate(leaves)), _trunk(fineness, 0.035, 0.45, LIANA))


def _bush(fineness: Fineness) -> PlantModel:
    if fineness is not Fineness.FINE:
        return _crown(fineness, 0.7, -0.2)
    lumps = (0.0, 0.58, 0.42), (0.45, 0.42, 0.22), (0.45, 0.36, 0.16)
    return whole(
        *(
            leafy(blob(polar(out, 2.5 * number, up), radius, radius, 11, number), 1 - 0.07 * number)
            for number, (out, radius, up) in enumerate(lumps)
        )
    )


def _bare(fineness: Fineness, radius: float, base: float, bark: Color) -> PlantModel:
    """Its boughs take the plant's colour."""
    count, thickness = ((2, 0.05), (4, 0.025), (11, 0.011))[fineness]
    parts = [plain(limb((ROOT, UP), (0.025 + thickness / 2, 0), 3 + (fineness is Fineness.FINE)), bark)]
    for number, chance in enumerate(jumble(count, 2)):
        share, angle = (number + 0.5) / count, number * GOLDEN_ANGLE
        foot = (base + (0.72 - base) * share) * UP
        tip = foot + polar(radius * (1.1 - 0.6 * share), angle, 0.2 + 0.12 * chance)
        parts.append(leafy(limb((foot, tip), (thickness, 0))))
        if fineness is Fineness.FINE:
            fork = (foot + tip) / 2
            parts.append(leafy(limb((fork, fork + polar(0.3 * radius, angle + 1.2, 0.2)), (0.007, 0))))
    return whole(*parts)


IN_LEAF: dict[str, Callable[[Fineness], PlantModel]] = {
    "spruce": partial(_conifer, radius=0.22, skirt=0.1, tiers=4),
    "pine": _pine,
    "larch": partial(_conifer, radius=0.19, skirt=0.17, tiers=5),
    "beech": partial(_broadleaf, radius=0.32, base=0.22, girth=0.022, bark=GREY_BARK),
    "oak": partial(_broadleaf, radius=0.43, base=0.26, girth=0.034, bark=BARK),
    "birch": partial(_broadleaf, radius=0.22, base=0.3, girth=0.016, bark=WHITE_BARK),
    "poplar": _poplar,
    "cypress": _cypress,
    "olive": partial(_parasol, radius=0.55, base=0.36, fork=0.22, girth=0.06, bark=GREY_BARK),
    "umbrella pine": partial(_parasol, radius=0.42, base=0.68, fork=0.5, girth=0.024, bark=RED_BARK),
    "acacia": partial(_parasol, radius=0.7, base=0.76, fork=0.3, girth=0.03, bark=BARK),
    "baobab": partial(_parasol, radius=0.45, base=0.78, fork=0.6, girth=0.11, bark=GREY_BARK),
    "palm": _palm,
    "bush": _bush,
    "kapok": partial(_giant, radius=0.46, base=0.72, girth=0.028, bark=PALE_BARK),
    "fig": partial(_giant, radius=0.66, base=0.54, girth=0.03, bark=MOSSY_BARK),
    "ipe": partial(_parasol, radius=0.48, base=0.42, fork=0.28, girth=0.026, bark=BARK),
    "fan palm": _fan_palm,
    "banana": _banana,
}
BARE: dict[str, Callable[[Fineness], PlantModel]] = {
    "larch": partial(_conifer, radius=0.15, skirt=0.2, tiers=5),
    "beech": partial(_bare, radius=0.32, base=0.22, bark=GREY_BARK),
    "oak": partial(_bare, radius=0.43, base=0.22, bark=BARK),
    "birch": partial(_bare, radius=0.2, base=0.3, bark=WHITE_BARK),
    "poplar": partial(_bare, radius=0.11, base=0.12, bark=GREY_BARK),
}


@cache
def tree_model(name: str, fineness: Fineness, is_bare: bool) -> PlantModel:
    return (BARE if is_bare else IN_LEAF)[name](fineness)


def _fan(hub: tuple[float, float, float], rim: list[tuple[float, float]]) -> Facets:
    """Its front is ahead. The rim's points are right and up, and run over the top from right to left."""
    return np.array([(hub, (0, *one), (0, *other)) for one, other in pairwise(rim)], float)


@cache
def billboard(name: str, is_bare: bool) -> PlantModel:
    """The front of a tree in four triangles or fewer. It is folded, so that one side catches the sun."""
    corners, colors, tints = tree_model(name, Fineness.PLAIN, is_bare)
    leaves = corners[tints > 0]
    radius, base = np.hypot(leaves[..., 0], leaves[..., 1]).max(), leaves[..., 2].min()
    if name in POINTED:
        return leafy(_fan((0.7 * radius, 0, ROOT[2]), [(radius, ROOT[2]), (0, 1), (-radius, ROOT[2])]))
    if is_bare:
        crown = leafy(
            np.concatenate(
                (
                    _fan((0, 0, 1), [(-0.05, base), (0.05, base)]),
                    _fan((0, radius, 0.8), [(0, base + 0.22), (0, base)]),
                    _fan((0, -0.9 * radius, 0.88), [(0, base + 0.08), (0, base + 0.3)]),
                )
            )
        )
    else:
        rim = [(1, 0.42), (0.45, 1), (-0.5, 0.92), (-1, 0.36)]
        facets = _fan((0.7 * radius, 0, base), [(radius * x, base + (1 - base) * y) for x, y in rim])
        crown = whole(leafy(facets[::2], 0.8), leafy(facets[1:2]))  # its flanks stand for the shade under it
    if tints.all():
        return crown
    stem = _fan((0, 0, base + 0.5 * (1 - base)), [(-0.03, ROOT[2]), (0.03, ROOT[2])])
    return whole(crown, PlantModel(stem, colors[tints == 0][:1], np.zeros(1)))
