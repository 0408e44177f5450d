"""Find the solid things that stand on a stretch of the road."""

import math

import esper
import numpy as np

from components.animals import Roams
from components.level import Land, Road
from components.race import Obstruction
from components.values.numbers import repeats
from components.values.rows import are_solid
from components.values.spaces import Floats, Points, Rows
from components.world import the
from systems.common.outlines import (
    WIDEST_THING,
    are_at_bike_height,
    are_level_with,
    outlines_of,
    reaches_of,
)
from systems.common.scenery_index import SceneryIndex

SPACING = 1.0  # metres between the places on the centre line that things are measured from
DISCS_APART = 0.6  # metres, along a wall
THINNING = 1.5  # metres along the road, in which one of a row of like things stands for all
EDGE = 0.25  # metres of the paving that a thing must take to count
ASTRIDE = 0.8  # the same, to need a way round
VERGE, BESIDE = 4.0, 12.0  # metres beside the road, and along it, in which a way round is sought


def _solid_things(middle: complex, reach: float, minds_level: bool) -> Rows:
    """Animals that roam keep off the road, but for a crossing."""
    index = the(SceneryIndex)
    within = reach + max(WIDEST_THING, index.widest_walls)
    things = index.ridden_near(middle, within) if minds_level else index.obstacles_near(middle, within)
    things = things.compress(are_solid(things) & are_at_bike_height(things))
    roaming = [entity for entity, _ in esper.get_component(Roams)]
    return things.compress(~np.isin(things["entity"], roaming))


def _discs(things: Rows) -> tuple[Points, Floats]:
    starts, ends, radii = (np.concatenate(part) for part in zip(*outlines_of(things), strict=True))
    gaps = np.ceil(np.abs(ends - starts) / DISCS_APART).astype(np.intp)
    walls, numbers = repeats(gaps + 1)
    return starts[walls] + (ends - starts)[walls] * numbers / np.maximum(gaps[walls], 1), radii[walls]


def _measured(road: Road, paths: Floats, centres: Points, minds_level: bool) -> list[Obstruction]:
    half_length = float(paths[-1] - paths[0]) / 2
    things = _solid_things(complex(centres[len(centres) // 2]), half_length, minds_level)
    apart = np.abs(things["place"][:, None] - centres)
    is_near = apart.min(axis=1) < reaches_of(things) + road.route.half_width + VERGE
    if minds_level:
        is_near &= are_level_with(things, road.profile.heights(paths)[apart.argmin(axis=1)])
    places, radii = _discs(things.compress(is_near))
    nearest = np.abs(places[:, None] - centres).argmin(axis=1)
    seen = (places - centres[nearest]) * np.exp(-1j * np.angle(np.gradient(centres)))[nearest]
    along = paths[nearest] + seen.real
    beyond = np.abs(seen.imag) - radii - road.route.half_widths.along(along)
    is_abreast = np.abs(seen.real) < radii + 2 * SPACING
    is_by = np.abs(along[:, None] - along[is_abreast & (beyond < -ASTRIDE)]) < BESIDE
    kept = is_abreast & (beyond < np.where(is_by.any(axis=1), VERGE, -EDGE))
    found = map(Obstruction, along[kept].tolist(), seen.imag[kept].tolist(), radii[kept].tolist())
    thinned = {(round(each.path / THINNING), round(5 * each.across), each.radius): each for each in found}
    return list(thinned.values())


def survey(road: Road, start: float, end: float) -> list[Obstruction]:
    """Between two paths: what stands on the paving, and what is on the verge beside that."""
    paths = np.linspace(start, end, math.ceil((end - start) / SPACING) + 1)
    centres = np.fromiter(map(road.route.centre, paths.tolist()), complex)
    found = _measured(road, paths, centres, minds_level=False)
    # Finding things' elevations is slow, so it is done only where something seems to be in the way.
    return _measured(road, paths, centres, minds_level=True) if found and the(Land).is_hilly else found
