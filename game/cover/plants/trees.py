"""From places and kinds to trees, and to the Plantings that draw them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from components.values.color import Color
from components.values.cover import Billboards, Planting, PlantModel, Plants, Reach
from components.values.spaces import Floats, Ints, Mask, Points
from game.cover.plants.shapes import dusted, snowed_on
from game.cover.plants.soil import Soil, reach, varied
from game.cover.plants.tree_models import POINTED, Fineness, billboard, tree_model
from game.land.flora import TREES, chance_at, leaf_colors
from game.land.noise import perlin
from game.land.seasons import TimeOfYear

NAMES = list(TREES)
HEIGHTS = np.array([each.height for each in TREES.values()])
IS_POINTED = np.isin(NAMES, POINTED)
TRANSLUCENCIES = np.array([each.translucency for each in TREES.values()])
BY_THE_ROAD = 90.0  # metres within which trees have their finest models
SWAY = 0.012


class SitedTrees(NamedTuple):
    plants: Plants
    gaps: Floats
    """Metres from the road."""
    are_open: Mask
    """Which stand in the open, and not under a closed canopy."""

    @classmethod
    def joined(cls, parts: Iterable["SitedTrees"]) -> "SitedTrees":
        plants, gaps, are_open = zip(*parts, strict=True)
        return cls(Plants.joined(plants), np.concatenate(gaps), np.concatenate(are_open))


class _Detail(NamedTuple):
    """How some trees are drawn."""

    near: Fineness
    near_within: Reach
    billboards_beyond: Reach
    all_within: Reach


# Of pointed trees, and of the others, which have twice the triangles.
ROADSIDE = (
    _Detail(Fineness.FINE, reach(55, 220), reach(110, 420), reach(250, 1500)),
    _Detail(Fineness.FINE, reach(46, 220), reach(110, 420), reach(200, 1400)),
)
DEEP = (
    _Detail(Fineness.PLAIN, reach(120, 400), reach(120, 400), reach(280, 1600)),
    _Detail(Fineness.PLAIN, reach(120, 400), reach(120, 400), reach(200, 1400)),
)
IN_THE_OPEN = _Detail(Fineness.FINE, reach(90, 400), reach(240, 900), reach(450, 2500))
REACH = reach(1100, 4000)


def trees_at(places: Points, elevations: Floats, kinds: Ints, soil: Soil) -> Plants:
    """Trees of those kinds. A model's number is its kind's, or past all of those if it is laden with snow."""
    ages = 0.72 + 0.5 * chance_at(places, 71) + 0.16 * perlin(places / 45, 73)
    is_snowy = elevations > (np.inf if soil.plan.snow is None else soil.plan.snow)
    in_winter = leaf_colors(soil.plan.almanac._replace(season=TimeOfYear.WINTER))
    colors = np.where(is_snowy[:, None], in_winter[kinds], leaf_colors(soil.plan.almanac)[kinds])
    bearings, level = 2 * np.pi * chance_at(places, 72), np.zeros(len(places))
    models = kinds + len(NAMES) * is_snowy
    return Plants(
        places, elevations, HEIGHTS[kinds] * ages, bearings, level, varied(colors, places, 0.2), models
    )


def _models(number: int, near: Fineness, season: TimeOfYear, snow: Color) -> list[PlantModel]:
    """Its near and far models, and its billboard."""
    is_snowy, name = number >= len(NAMES), NAMES[number % len(NAMES)]
    is_bare = TREES[name].sheds and (is_snowy or season is TimeOfYear.WINTER)
    models = [
        tree_model(name, near, is_bare),
        tree_model(name, Fineness(near - 1), is_bare),
        billboard(name, is_bare),
    ]
    return [*(snowed_on(model, snow) for model in models[:2]), dusted(models[2])] if is_snowy else models


def _planting(trees: Plants, detail: _Detail, soil: Soil) -> Planting:
    numbers, models = np.unique(trees.models, return_inverse=True)
    kinds = [_models(number, detail.near, soil.plan.almanac.season, soil.palette.snow) for number in numbers]
    near, far, billboards = map(list, zip(*kinds, strict=True))
    return Planting(
        trees._replace(models=models),
        near,
        far,
        near_within=detail.near_within,
        all_within=detail.all_within,
        reach=REACH,
        sway=SWAY,
        translucency=TRANSLUCENCIES[numbers[0] % len(NAMES)],
        billboards=Billboards(billboards, detail.billboards_beyond),
    )


def tree_plantings(sited: SitedTrees, soil: Soil) -> Iterator[Planting]:
    """Those that cost alike, and are lit alike, are drawn together."""
    trees, gaps, are_open = sited
    are_pointed = IS_POINTED[trees.models % len(NAMES)]
    groups = [(are_open, IN_THE_OPEN)] + [
        (~are_open & shape & place, detail)
        for place, details in ((gaps < BY_THE_ROAD, ROADSIDE), (gaps >= BY_THE_ROAD, DEEP))
        for shape, detail in zip((are_pointed, ~are_pointed), details, strict=True)
    ]
    translucencies = TRANSLUCENCIES[trees.models % len(NAMES)]
    return (
        _planting(trees.only(group & (translucencies == each)), detail, soil)
        for group, detail in groups
        for each in np.unique(translucencies[group])
    )
