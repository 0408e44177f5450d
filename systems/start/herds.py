"""Group the roaming animals into herds, and stand each where it can.

Reads Habitat, Kind, Road, Roams and Sprite; writes Herds and Placed.
"""

import esper
import numpy as np

from components.animals import ORDINARY, Herd, Herds, Roams
from components.level import Road
from components.scenery import Kind, Placed, Sprite
from components.values.habitat import Going, Habitat
from components.values.route import Route
from components.values.spaces import MapPoints, Points
from components.values.spatial_index import SpatialIndex
from components.world import the
from systems.common.herds import WAKES, send_home, split_into_herds

YOUNG = 0.65  # of the tallest's height
SPIRAL = np.sqrt(np.linspace(0, 1, 300)) ** 3 * np.exp(2.39996j * np.arange(300))  # densest in the middle


def _groups(route: Route) -> list[list[tuple[int, complex]]]:
    """Each herd's entities and homes."""
    found = sorted(esper.get_components(Placed, Kind, Roams))
    homes = route.places([(placed.segment, placed.along, placed.across) for _, (placed, _, _) in found])
    members = [(entity, home) for (entity, _), home in zip(found, homes.tolist(), strict=True)]
    keys = [(kind, roams, placed.segment) for _, (placed, kind, roams) in found]
    return [members[run] for run in split_into_herds(keys, homes)]


def _starts(homes: Points, roam: float, girth: float, swims: bool) -> tuple[Points, bool]:
    """The nearest place to each home where it can stand, and whether that is in the water."""
    goings, starts = the(Habitat).ground(homes, girth), homes.copy()
    afloat = swims and bool((goings == Going.WATER).mean() >= 0.5)
    wanted = Going.WATER if afloat else Going.OPEN
    for number in (goings != wanted).nonzero()[0]:
        tried = homes[number] + 0.99 * roam * SPIRAL
        starts[number] = tried[(the(Habitat).ground(tried, girth) == wanted).argmax()]
    return starts, afloat


def _herd(group: list[tuple[int, complex]]) -> Herd:
    members, homes = tuple(entity for entity, _ in group), np.array([home for _, home in group])
    kind = esper.component_for_entity(members[0], Kind)
    roam = esper.component_for_entity(members[0], Roams).radius
    heights = np.array([esper.component_for_entity(entity, Sprite).height for entity in members])
    species, tallest = kind.species or ORDINARY, float(heights.max())
    to_adults = np.abs(homes[:, None] - homes) + np.where(heights < YOUNG * tallest, np.inf, 0)
    girth = kind.girth * tallest
    starts, afloat = _starts(homes, roam, girth, species.swims)
    segment = esper.component_for_entity(members[0], Placed).segment
    mothers = tuple(to_adults.argmin(axis=1).tolist())
    return Herd(members, species, roam, tallest, girth, segment, homes, starts, mothers, afloat)


class FindHerds(esper.Processor):
    def process(self) -> None:
        if not esper.get_component(Roams):
            return
        herds, route = the(Herds), the(Road).route
        herds.every = [_herd(group) for group in _groups(route)]
        homes = MapPoints(np.array([herd.home for herd in herds.every]))
        herds.spatial_index = SpatialIndex(homes, np.array([WAKES + herd.roam for herd in herds.every]))
        for herd in herds.every:
            send_home(herd, route)
