"""What is strewn over an area: flowers in a meadow, boulders on rock, and bales on stubble."""

from collections.abc import Iterator

import numpy as np

from components.values.color import Color
from components.values.cover import Planting, Plants
from components.values.solids import SOLID_WITHIN
from components.values.spaces import Floats, Mask, Points
from components.values.terrain import Material
from game.cover.plants.lattice import Lattice
from game.cover.plants.low_models import bale, boulder, flowers
from game.cover.plants.soil import Soil, reach, varied
from game.land.flora import CROPS, chance_at, in_drifts
from game.land.noise import perlin
from game.land.plan import Area
from game.land.seasons import TimeOfYear

FROM_ROAD = 1.8
STEEPEST = 0.9
PETALS = {
    TimeOfYear.SPRING: ("#FFFFFF", "#FFD83A", "#FFD83A", "#8C9CF0"),
    TimeOfYear.SUMMER: ("#F0483A", "#FFFFFF", "#FFD83A", "#7C8CF0", "#E884C8"),
    TimeOfYear.AUTUMN: ("#C49AE8", "#F0E6C0"),
}
FLOWER_SPACING, FLOWER_HEIGHT, FLOWERS_WITHIN = 2.0, 0.42, 45.0
BOULDER_SPACING, BOULDERS_WITHIN, BOULDER_SHAPES = 9.0, 350.0, 3
STONE, LARGEST_BOULDER = 0.3, 3.6  # metres high. A bike rides over a stone
BALE_SPACING, BALE_HEIGHT, BALES_WITHIN = 24.0, 1.5, 400.0
CLEAR_OF_ROAD = SOLID_WITHIN + 4  # what is large enough to stop a bike lies beyond, and so is in no ride key


def strewn(
    areas: list[Area],
    soil: Soil,
    spacing: float,
    far: float,
    on: tuple[Material, ...],
    near: float = FROM_ROAD,
) -> Iterator[tuple[Plants, Floats]]:
    """In batches: things a unit high, with their areas' numbers for `models`; and how far off the road."""
    lattice = Lattice(areas, spacing, spacing)
    for cells in lattice.cells(soil.survey, -np.inf, far):
        places = lattice.jittered(cells, 0.9, 10)
        (kept,) = lattice.holds(cells.owners, places).nonzero()
        gaps = soil.survey.nearest(places[kept]).gaps
        in_reach = (gaps > near) & (gaps < far)
        places, owners, gaps = places[kept[in_reach]], cells.owners[kept[in_reach]], gaps[in_reach]
        elevations, slopes, materials = soil.under(places)
        lies = np.isin(materials, on) & (np.abs(slopes) < STEEPEST) & soil.is_free(places)
        ones, white = np.ones(len(places)), np.full((len(places), 3), 255, np.uint8)
        # Each faces up the slope, so that it can be sheared to lie on it.
        bearings = np.angle(slopes + 0.04 * np.exp(2j * np.pi * chance_at(places, 11)))
        rises = (slopes * np.exp(-1j * bearings)).real
        yield Plants(places, elevations, ones, bearings, rises, white, owners).only(lies), gaps[lies]


def in_patches(places: Points, across: float, seed: int) -> Mask:
    return chance_at(places, seed) < 0.7 + 0.9 * perlin(places / across, seed)


def flower_plantings(soil: Soil) -> Iterator[Planting]:
    meadows = [each for each in soil.plan.areas if each.cover == "meadow"]
    if meadows and (petals := PETALS.get(soil.plan.almanac.season)):
        clumps = Plants.joined(
            each for each, _ in strewn(meadows, soil, FLOWER_SPACING, FLOWERS_WITHIN, (Material.MEADOW,))
        )
        clumps = clumps.only(in_patches(clumps.places, 14, 12))
        colors = np.array(list(map(Color.of, petals)), np.uint8)
        clumps = clumps._replace(
            heights=FLOWER_HEIGHT * (0.75 + 0.5 * chance_at(clumps.places, 13)),
            colors=colors[in_drifts(len(petals), clumps.places, 22, 14)],
            models=0 * clumps.models,
        )
        yield Planting(
            clumps,
            [flowers(True)],
            [flowers(False)],
            near_within=reach(13, 35),
            all_within=reach(24, 70),
            reach=reach(48, 130),
            casts_shadows=False,
            sway=0.06,
            translucency=0.9,
        )


def _boulders(rocks: list[Area], soil: Soil) -> Iterator[Plants]:
    colors = np.array([each.color or soil.palette.rock for each in rocks])
    for stones, gaps in strewn(rocks, soil, BOULDER_SPACING, BOULDERS_WITHIN, (Material.ROCK,)):
        places = stones.places
        heights = STONE * (0.7 + (LARGEST_BOULDER / STONE) * chance_at(places, 15) ** 3)
        heights = np.where(gaps > CLEAR_OF_ROAD, heights, np.minimum(heights, STONE))
        stones = stones._replace(
            heights=heights,
            colors=varied(1.12 * colors[stones.models], places, 0.16, 0),
            models=(BOULDER_SHAPES * chance_at(places, 16)).astype(np.intp),
        )
        yield stones.only(in_patches(places, 50, 17) & (heights > gaps / 150))


def boulder_plantings(soil: Soil) -> Iterator[Planting]:
    if rocks := [each for each in soil.plan.areas if each.cover == "rock"]:
        near, far = (
            [boulder(shape, is_near) for shape in range(BOULDER_SHAPES)] for is_near in (True, False)
        )
        yield Planting(
            Plants.joined(_boulders(rocks, soil)),
            near,
            far,
            near_within=reach(45, 200),
            all_within=reach(160, 700),
            reach=reach(260, 900),
        )


def bale_plantings(soil: Soil) -> Iterator[Planting]:
    stubble = [each for each in soil.plan.areas if each.cover == "field" and each.crop == "wheat"]
    if stubble and soil.plan.almanac.season is TimeOfYear.AUTUMN:
        batches = strewn(stubble, soil, BALE_SPACING, BALES_WITHIN, (Material.FIELD,), CLEAR_OF_ROAD)
        bales = Plants.joined(each for each, _ in batches)
        straw = np.tile(CROPS["wheat"].colors[TimeOfYear.AUTUMN], (len(bales.places), 1))
        bales = bales._replace(
            heights=BALE_HEIGHT * bales.heights,
            colors=varied(straw, bales.places, 0.06),
            models=0 * bales.models,
        )
        yield Planting(
            bales,
            [bale(True)],
            [bale(False)],
            near_within=reach(60, 250),
            all_within=reach(240, 900),
            reach=reach(240, 900),
        )
