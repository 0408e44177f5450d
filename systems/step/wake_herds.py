"""Wake the herds near the bike, and send those far from it home, so that a step costs only what is near.

Reads Bike, Clock, Kind, Road, Roams, Sprite and Wilds; writes Herds, Mood, Placed and Roaming.
"""

import esper
import numpy as np

from components.animals import ORDINARY, Herd, Herds, Mood, Roaming, Roams
from components.level import Road
from components.ride import Bike, Clock
from components.scenery import Kind, Placed, Sprite
from components.values.chance import hashed
from components.values.habitat import Going
from components.values.route import Route
from components.values.spaces import MapPoints, Points, RoadPoints
from components.values.spatial_index import SpatialIndex
from components.world import the
from systems.common.herds import awake_herds, habitat

WAKES, SLEEPS = 380.0, 430.0  # metres from the bike to its home, beyond its roam
EVERY = 8  # steps between looks
WIDEST, LARGEST = 40.0, 24  # metres from its first member, and members; more make another herd
YOUNG = 0.65  # of the tallest's height
SPIRAL = np.sqrt(np.linspace(0, 1, 300)) ** 3 * np.exp(2.39996j * np.arange(300))  # densest in the middle


def _groups(route: Route) -> list[list[tuple[int, complex]]]:
    """Each herd's entities and homes: animals of a kind, placed one after another and close together."""
    found = sorted(esper.get_components(Placed, Kind, Roams))
    segments = np.array([placed.segment for _, (placed, _, _) in found], np.intp)
    points = RoadPoints(
        np.array([complex(placed.along, placed.across) for _, (placed, _, _) in found], complex)
    )
    groups: list[list[tuple[int, complex]]] = []
    last = None
    for (entity, (placed, kind, roams)), home in zip(
        found, route.on_map(segments, points)[0].tolist(), strict=True
    ):
        key = kind, roams, placed.segment
        if key != last or len(groups[-1]) == LARGEST or abs(home - groups[-1][0][1]) > WIDEST:
            groups.append([])
        groups[-1].append((entity, home))
        last = key
    return groups


def _starts(homes: Points, roam: float, girth: float, swims: bool) -> tuple[Points, bool]:
    """The nearest place to each home where it can stand, and whether that is in the water."""
    goings, starts = habitat().ground(homes, girth), homes.copy()
    afloat = swims and bool((goings == Going.WATER).mean() >= 0.5)
    wanted = Going.WATER if afloat else Going.OPEN
    for number in (goings != wanted).nonzero()[0]:
        tried = homes[number] + 0.99 * roam * SPIRAL
        starts[number] = tried[(habitat().ground(tried, girth) == wanted).argmax()]
    return starts, afloat


def _herd(group: list[tuple[int, complex]]) -> Herd:
    members, homes = tuple(entity for entity, _ in group), np.array([home for _, home in group])
    kind, roam = (
        esper.component_for_entity(members[0], Kind),
        esper.component_for_entity(members[0], Roams).radius,
    )
    heights = np.array([esper.component_for_entity(entity, Sprite).height for entity in members])
    species, tallest = kind.species or ORDINARY, float(heights.max())
    to_adults = np.abs(homes[:, None] - homes) + np.where(heights < YOUNG * tallest, np.inf, 0)
    starts, afloat = _starts(homes, roam, kind.girth * tallest, species.swims)
    segment, mothers = esper.component_for_entity(members[0], Placed).segment, to_adults.argmin(axis=1)
    return Herd(
        members,
        species,
        roam,
        tallest,
        kind.girth * tallest,
        segment,
        homes,
        starts,
        tuple(mothers.tolist()),
        afloat,
    )


def _living(herd: Herd) -> list[tuple[int, complex]]:
    return [
        each for each in zip(herd.members, herd.starts.tolist(), strict=True) if esper.entity_exists(each[0])
    ]


def _send_home(herd: Herd, route: Route) -> None:
    for entity, start in _living(herd):
        placed, point = esper.component_for_entity(entity, Placed), route.on_segment(herd.segment, start)
        placed.along, placed.across = point.real, point.imag


def _wake(number: int, herd: Herd, step: int) -> None:
    for entity, start in _living(herd):
        mirrored = esper.component_for_entity(entity, Sprite).mirrored
        esper.add_component(entity, Roaming(start, start, mirrored, afloat=herd.afloat))
    esper.add_component(herd.members[0], Mood(number, step + int(150 * hashed(1, herd.members[0], step))))


def _sleep(herd: Herd, route: Route) -> None:
    esper.remove_component(herd.members[0], Mood)
    for entity, _ in _living(herd):
        esper.remove_component(entity, Roaming)
    _send_home(herd, route)


class WakeHerds(esper.Processor):
    def set_up(self) -> None:
        if not esper.get_component(Roams):
            return
        herds, route = the(Herds), the(Road).route
        herds.every = [_herd(group) for group in _groups(route)]
        homes = MapPoints(np.array([herd.homes[0] for herd in herds.every]))
        herds.spatial_index = SpatialIndex(homes, np.array([WAKES + herd.roam for herd in herds.every]))
        for herd in herds.every:
            _send_home(herd, route)

    def process(self) -> None:
        herds, step = the(Herds), the(Clock).step
        if not herds.spatial_index or step % EVERY != 1:
            return
        place = the(Bike).place
        for herd, _ in list(awake_herds()):
            if abs(herd.homes[0] - place) > SLEEPS + herd.roam:
                _sleep(herd, the(Road).route)
        for number in herds.spatial_index.near(place).tolist():
            herd = herds.every[number]
            is_near = abs(herd.homes[0] - place) < WAKES + herd.roam and esper.entity_exists(herd.members[0])
            if is_near and not esper.has_component(herd.members[0], Mood):
                _wake(number, herd, step)
