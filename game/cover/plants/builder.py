"""Plant a level's areas, and say what of that stops a bike."""

import numpy as np

from components.level import Palette, Road
from components.values.cover import Planting, Plants
from components.values.quality import Quality
from components.values.run_on import RunOn
from components.values.solids import SOLID_WITHIN, Solids
from components.values.spaces import Floats, Mask, Points
from components.values.terrain import Terrain
from game.cover.plants import hedges
from game.cover.plants.herbs import herb_plantings
from game.cover.plants.rows import row_plantings
from game.cover.plants.soil import Soil
from game.cover.plants.strewn import STONE, bale_plantings, boulder_plantings, flower_plantings
from game.cover.plants.survey import RoadSurvey
from game.cover.plants.trees import SitedTrees, tree_plantings
from game.cover.plants.woods import tree_spots, trees_in
from game.land.plan import Area, LandPlan
from game.support import progress

# Metres. They are the same for every kind and season, which are in no ride key.
TRUNK_RADIUS, TRUNK_HEIGHT, HEDGE_RADIUS = 0.45, 4.0, 0.8
ROOTS = 1.0  # metres below its foot from which a thing is solid, for a bike that comes up a slope


def _woods(areas: list[Area]) -> list[Area]:
    return [each for each in areas if each.has_trees]


def keyed_spots(road: Road, areas: list[Area]) -> Points:
    """The (solid, 2) ends of every trunk and hedge that a bike can crash into, if the ground bears it."""
    survey = RoadSurvey(road)
    trunks = [places[:, None].repeat(2, 1) for places, *_ in tree_spots(_woods(areas), survey, SOLID_WITHIN)]
    return np.concatenate([hedges.hedge_spots(areas, survey, SOLID_WITHIN), *trunks])


def _posts(plants: Plants, radii: Floats | float, heights: Floats | float, are_keyed: Mask) -> Solids:
    radii, feet = np.broadcast_to(radii, len(plants.places)), plants.elevations
    return Solids(plants.places, plants.places, radii, feet - ROOTS, feet + heights, are_keyed)


def _hedges(ends: Points, elevations: Floats, survey: RoadSurvey) -> Solids:
    bottoms, tops = elevations.min(axis=1) - ROOTS, elevations.max(axis=1) + hedges.HEIGHT
    are_keyed = survey.nearest(ends.mean(axis=1)).gaps < SOLID_WITHIN
    return Solids(ends[:, 0], ends[:, 1], np.full(len(ends), HEDGE_RADIUS), bottoms, tops, are_keyed)


def _lumps(planting: Planting) -> Solids:
    """Boulders and bales. None that is large enough lies near the road, so none is keyed."""
    large = planting.plants.only(planting.plants.heights > STONE)
    return _posts(large, 0.7 * large.heights, large.heights, np.zeros(len(large.places), bool))


def build_plants(
    road: Road, plan: LandPlan, terrain: Terrain, palette: Palette, run_ons: tuple[RunOn, ...]
) -> tuple[list[Planting], Solids]:
    if not plan.areas:
        return [], Solids()
    soil = Soil(road, plan, terrain, palette, run_ons)
    hedged = hedges.standing(hedges.hedge_spots(plan.areas, soil.survey, hedges.REACH[Quality.HIGH]), soil)
    lone = hedges.hedgerow_trees(*hedged, soil)
    progress.advance(0.55)
    trees = SitedTrees.joined([lone, *trees_in(_woods(plan.areas), soil)])
    progress.advance(0.8)
    lumps = [*boulder_plantings(soil), *bale_plantings(soil)]
    plantings = [
        *tree_plantings(trees, soil),
        hedges.hedge_planting(*hedged, soil),
        *row_plantings(soil),
        *lumps,
        *flower_plantings(soil),
        *herb_plantings(soil),
    ]
    in_woods = np.arange(len(trees.gaps)) >= len(lone.gaps)
    are_keyed = trees.gaps[in_woods] < SOLID_WITHIN
    trunks = _posts(trees.plants.only(in_woods), TRUNK_RADIUS, TRUNK_HEIGHT, are_keyed)
    solids = Solids.joined([trunks, _hedges(*hedged, soil.survey), *map(_lumps, lumps)])
    return [each for each in plantings if len(each.plants.places)], solids
