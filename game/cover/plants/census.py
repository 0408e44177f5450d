"""Count a level's plants against their limit, from a sample, without placing them."""

import numpy as np

from components.level import Road
from components.values.quality import Quality
from components.values.terrain import ROW_SPACING
from game.cover.plants import herbs, rows, strewn, woods
from game.cover.plants.lattice import Lattice
from game.cover.plants.survey import RoadSurvey
from game.land.plan import Area

# For each cover, in metres: how far from the road it is planted, and how far apart it is sampled.
SAMPLED = {
    "wood": (woods.RINGS[-1][1], 150.0),
    "field": (rows.REACH[Quality.HIGH], 90.0),
    "meadow": (strewn.FLOWERS_WITHIN, 35.0),
    "rock": (strewn.BOULDERS_WITHIN, 150.0),
    "plants": (herbs.WITHIN, 35.0),
}
ROOM = {
    "field": rows.LONG * ROW_SPACING,
    "meadow": strewn.FLOWER_SPACING**2,
    "rock": strewn.BOULDER_SPACING**2,
    "plants": herbs.ROOM,
}
"""The square metres that one plant has."""


def _planted_as(area: Area) -> tuple[str, ...]:
    return "wood" if area.has_trees else area.cover, *(("plants",) if area.plants else ())


def _at_most(cover: str, areas: list[Area], road: Road) -> float:
    """Thinned out with distance, they are fewer than would fill a strip of this half width."""
    reach = min(SAMPLED[cover][0] + road.route.half_width, 2.2 * woods.ALL_WITHIN)
    land = min(sum(each.outline.area for each in areas), reach * (2 * road.route.length + np.pi * reach))
    return land / min((ROOM.get(cover, each.spacing**2) for each in areas), default=1)


def first_past(most: int, areas: list[Area], road: Road) -> int | None:
    """The number of an area at which there come to be more than so many."""
    if (
        sum(
            _at_most(cover, [each for each in areas if cover in _planted_as(each)], road) for cover in SAMPLED
        )
        <= most
    ):
        return None
    survey, total = RoadSurvey(road), 0.0
    for cover, (far, step) in SAMPLED.items():
        numbers = [number for number, area in enumerate(areas) if cover in _planted_as(area)]
        own = [areas[number] for number in numbers]
        lattice = Lattice(own, step, step)
        rooms = np.array([ROOM.get(cover, each.spacing**2) for each in own])
        for cells in lattice.cells(survey, -np.inf, far):
            places = lattice.jittered(cells, 1.0, 0)
            inside = lattice.holds(cells.owners, places)
            gaps, owners = survey.roughly(places[inside]), cells.owners[inside]
            counts = (gaps < far) * woods.share_planted(gaps) * step**2 / rooms[owners]
            if total + counts.sum() > most:
                return numbers[int(owners[(total + counts.cumsum() > most).argmax()])]
            total += counts.sum()
    return None
