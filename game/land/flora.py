"""What grows where, and its colours in each season. The ground under it and its models share these."""

from typing import NamedTuple

import numpy as np

from components.values.color import Color
from components.values.spaces import Floats, Ints, Points
from game.land.noise import hashed_at, perlin
from game.land.plan import Area
from game.land.seasons import METRES_A_DEGREE, Almanac

DRIFT = 110.0  # metres across a stand of one kind
STRAYS = 1.5  # how readily one grows among another kind
CLOSED_CANOPY = 15.0  # metres between trees, from which grass grows under them


def _seasons(text: str) -> tuple[Color, ...]:
    """From spring to winter. One colour is for all the year."""
    colors = tuple(Color.of(f"#{each}") for each in text.split())
    return colors * (4 // len(colors))


class Tree(NamedTuple):
    height: float
    colors: tuple[Color, ...]
    """Of its leaves in each season; of its twigs, when it has none."""
    sheds: bool = False
    translucency: float = 0.12
    """As a Planting's. Blossom and thin leaves are bright against the sun."""


TREES = {
    "spruce": Tree(15, _seasons("2C6A48")),
    "pine": Tree(15, _seasons("3F7A4C")),
    "larch": Tree(14, _seasons("8CBF55 5C9A4A E2A938 8A7058"), sheds=True),
    "beech": Tree(14, _seasons("8CC44E 4F9A40 D2692A 7D6758"), sheds=True),
    "oak": Tree(12, _seasons("86B04A 44853C B5852F 6B5A4A"), sheds=True),
    "birch": Tree(11, _seasons("A8D264 7DB44E EEC63E 86665E"), sheds=True),
    "poplar": Tree(18, _seasons("9AC656 5E9E48 E6BE42 857462"), sheds=True),
    "cypress": Tree(11, _seasons("2B5A3A")),
    "olive": Tree(5, _seasons("86A070")),
    "umbrella pine": Tree(12, _seasons("4A8040")),
    "acacia": Tree(7.5, _seasons("6E8C3A")),
    "baobab": Tree(12, _seasons("728E42")),
    "palm": Tree(10, _seasons("4E9A42")),
    "bush": Tree(2.4, _seasons("6FA548 55883E 8C8A3A 667044")),
    "kapok": Tree(27, _seasons("62AC44"), translucency=0.4),
    "fig": Tree(17, _seasons("3C9A4A"), translucency=0.4),
    "ipe": Tree(12, _seasons("FF88AE"), translucency=0.85),
    "fan palm": Tree(14, _seasons("4C9E48"), translucency=0.85),
    "banana": Tree(5.5, _seasons("62B83E"), translucency=0.4),
}
NUMBERS = {name: number for number, name in enumerate(TREES)}
# What grows up to each latitude, by the sea.
BELTS = (
    (24.0, ("acacia", "acacia", "bush", "palm")),
    (33.0, ("palm", "olive", "bush", "umbrella pine")),
    (44.5, ("umbrella pine", "umbrella pine", "oak", "olive", "cypress")),
    (52.0, ("beech", "beech", "oak", "birch", "spruce")),
    (59.0, ("spruce", "spruce", "beech", "pine", "birch")),
    (np.inf, ("spruce", "spruce", "spruce", "larch", "pine")),
)


class Crop(NamedTuple):
    ground: tuple[Color, ...]
    colors: tuple[Color, ...]
    heights: tuple[float, ...]
    """Each for the four seasons. At a height of 0 there is only the ground."""


CROPS = {
    "wheat": Crop(
        _seasons("7FAE48 D9B650 CDB676 7C8A4C"), _seasons("86BA4C E6C258 D9BC68 7C8A4C"), (0.35, 0.8, 0, 0)
    ),
    "maize": Crop(
        _seasons("86784A 66863A A8904E 806848"), _seasons("7DBA4A 5A9E3A CDAE5C 806848"), (0.6, 2.1, 2.1, 0)
    ),
    "vines": Crop(
        _seasons("9AA458 969C52 B08E4C 8E7E5C"), _seasons("9ACA52 5C9E3C D08A2E 66503E"), (1.3, 1.6, 1.6, 1.1)
    ),
    "lavender": Crop(
        _seasons("A39C7A 9C84B4 A0947E 968C78"),
        _seasons("86A284 8E6CD0 8A9490 7E8A80"),
        (0.55, 0.75, 0.55, 0.5),
    ),
    "rape": Crop(
        _seasons("DCCC38 A89C54 907850 6E8C54"), _seasons("F2DC34 B4A85C 907850 6E8C54"), (0.9, 0.9, 0, 0)
    ),
    "plough": Crop(_seasons("86603F"), _seasons("86603F"), (0, 0, 0, 0)),
}


def chance_at(places: Points, seed: int) -> Floats:
    """A number from 0 up to 1 for each place, to the nearest quarter of a metre."""
    return hashed_at(4 * places, seed)


def in_drifts(count: int, places: Points, across: float, seed: int) -> Ints:
    """One of so many kinds for each place. Each thrives in patches of its own, and has some strays."""
    thriving = [
        perlin(places / across, seed + 3 * each + 41) + STRAYS * chance_at(places, seed + each + 61)
        for each in range(count)
    ]
    kinds: Ints = np.argmax(thriving, axis=0)
    return kinds


def _among(names: tuple[str, ...], places: Points, seed: int) -> Ints:
    kinds: Ints = np.array([NUMBERS[name] for name in names])[in_drifts(len(names), places, DRIFT, seed)]
    return kinds


def kinds_at(names: tuple[str, ...], seed: int, places: Points, elevations: Floats, almanac: Almanac) -> Ints:
    """The number of the tree at each place: one of those named or, with no names, of those that suit it."""
    if names:
        return _among(names, places, seed)
    wander = 1.2 * (chance_at(places, seed + 59) - 0.5)
    coldness = abs(almanac.latitude) + (elevations / METRES_A_DEGREE) * (1 + 0.2 * wander)
    belts, kinds = np.searchsorted([each[0] for each in BELTS], coldness), np.empty(len(places), np.intp)
    for belt in np.unique(belts):
        kinds[belts == belt] = _among(BELTS[belt][1], places[belts == belt], seed)
    return kinds


def kinds_by_area(
    areas: list[Area], owners: Ints, places: Points, elevations: Floats, almanac: Almanac
) -> Ints:
    """The same for places that are in those areas."""
    present, numbers = np.unique(owners, return_inverse=True)
    mixes: dict[tuple[tuple[str, ...], int], int] = {}
    by_area = [mixes.setdefault((areas[number].trees, areas[number].seed), len(mixes)) for number in present]
    mix_of = np.array(by_area)[numbers]
    kinds = np.empty(len(places), np.intp)
    for (names, seed), mix in mixes.items():
        (own,) = (mix_of == mix).nonzero()
        kinds[own] = kinds_at(names, seed, places[own], elevations[own], almanac)
    return kinds


def leaf_colors(almanac: Almanac) -> Floats:
    """(tree, 3)"""
    return np.array([tree.colors[almanac.season] for tree in TREES.values()], float)


def has_canopy(area: Area) -> bool:
    return area.cover == "wood" and area.spacing < CLOSED_CANOPY
