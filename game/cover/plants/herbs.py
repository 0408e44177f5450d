"""The `plants` of an area: lilies on its water, and reeds and undergrowth on its land. None stops a bike."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from components.values.color import Color
from components.values.cover import Planting, PlantModel, Plants
from components.values.terrain import Material
from game.cover.plants import herb_models
from game.cover.plants.soil import EARTH, Soil, reach, varied
from game.cover.plants.strewn import in_patches, strewn
from game.land.flora import chance_at

LAND = (*EARTH, Material.BANK)
WITHIN = 70.0  # metres from the road to which any grows
ROOM = 9.0  # about the square metres of that which each has, in the thickest mix


class Herb(NamedTuple):
    model: Callable[[bool], PlantModel]
    height: float
    color: str
    spacing: float
    within: float
    """Metres from the road."""
    on: tuple[Material, ...] = LAND
    sway: float = 0.04


HERBS = {
    "lily": Herb(herb_models.lilies, 1.15, "#8CD048", 3.3, WITHIN, (Material.WATER,), 0),
    "reeds": Herb(herb_models.reeds, 1.3, "#9CC04A", 2.5, 30),
    "fern": Herb(herb_models.ferns, 0.9, "#3E9C4C", 3.2, 16),
    "elephant ear": Herb(herb_models.elephant_ears, 2.3, "#46B04A", 3.8, 18),
    "heliconia": Herb(herb_models.heliconias, 2.2, "#58A83C", 5.0, 14),
}


def _clumps(name: str, seed: int, soil: Soil) -> Plants:
    herb, areas = HERBS[name], [each for each in soil.plan.areas if name in each.plants]
    batches = strewn(areas, soil, herb.spacing, herb.within, herb.on)
    clumps = Plants.joined(each for each, _ in batches)
    clumps = clumps.only(in_patches(clumps.places, 7 * herb.spacing, seed))
    places = clumps.places
    return clumps._replace(
        heights=herb.height * (0.6 + 0.65 * chance_at(places, seed + 1)),
        bearings=2 * np.pi * chance_at(places, seed + 2),
        slopes=0 * clumps.slopes,
        colors=varied(np.array(Color.of(herb.color), float), places, 0.25),
        models=0 * clumps.models,
    )


def herb_plantings(soil: Soil) -> Iterator[Planting]:
    named = {name for area in soil.plan.areas for name in area.plants}
    for number, (name, herb) in enumerate(HERBS.items()):
        if name in named:
            yield Planting(
                _clumps(name, 20 + 3 * number, soil),
                [herb.model(True)],
                [herb.model(False)],
                near_within=reach(30, 80),
                all_within=reach(60, 160),
                reach=reach(60 + herb.within, 170 + 2 * herb.within),
                casts_shadows=False,
                sway=herb.sway,
                translucency=0.8,
            )
