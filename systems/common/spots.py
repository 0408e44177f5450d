"""Find animals places to go: ones that they can walk straight to, and that no other has claimed."""

import cmath
from collections.abc import Iterable, Sequence

import esper
import numpy as np

from components.animals import Herd
from components.values.habitat import Going, Habitat, Walks
from components.values.spaces import Points
from components.wildlife import Errand, Physique
from components.world import the
from systems.common.beasts import DRY, WET, Beast, goings_of, middle_of

SHORT = 0.6  # metres by which it stops before whatever ends its way
ELBOW_ROOM = 0.1
NEIGHBOURHOOD = 90.0  # metres from a herd, within which others' claims matter
RAYS = np.exp(2j * np.pi * np.arange(24) / 24)
SCENTS_WATER, SAMPLES = 45.0, 30  # metres, and places that are tried along each ray
STOOP = 0.62  # of its room: from its foot to the water's edge, as it drinks


class Claims:
    """Where the animals near a herd stand, or are going to."""

    def __init__(self, near: complex) -> None:
        self._spots = {
            entity: (errand.end, physique.room)
            for entity, (physique, errand) in esper.get_components(Physique, Errand)
            if abs(errand.place - near) < NEIGHBOURHOOD
        }

    def give_up(self, beasts: Iterable[Beast]) -> None:
        """Those are about to leave."""
        for beast in beasts:
            self._spots.pop(beast.entity, None)

    def is_free(self, beast: Beast, spot: complex) -> bool:
        room = beast.physique.room + ELBOW_ROOM
        others = (claim for entity, claim in self._spots.items() if entity != beast.entity)
        return all(abs(spot - place) >= room + its for place, its in others)

    def way_out(self, beast: Beast) -> complex:
        """From where it stands, until it is clear of the others. Two on one spot part by their ids."""
        room, way = beast.physique.room + 2 * ELBOW_ROOM, 0j
        for entity, (place, its) in self._spots.items():
            gap, bearing = cmath.polar(beast.place - place)
            if entity != beast.entity and gap < room + its:
                way += cmath.rect(room + its - gap, bearing if gap else beast.entity)
        return way

    def take(self, beast: Beast, spots: Iterable[complex]) -> complex | None:
        """The first of those that is free. With none, it keeps its place."""
        found = next((spot for spot in spots if self.is_free(beast, spot)), None)
        self._spots[beast.entity] = beast.place if found is None else found, beast.physique.room
        return found


def directions(ways: Points) -> Points:
    found: Points = np.exp(1j * np.angle(ways))
    return found


def places_of(beasts: Sequence[Beast]) -> Points:
    return np.array([each.place for each in beasts])


def within(beasts: Sequence[Beast], targets: Points, roam: float) -> Points:
    """Those, drawn in toward home. There can be several rows, with a target for each animal."""
    homes = np.array([each.physique.home for each in beasts])
    offsets = targets - homes
    drawn_in: Points = homes + directions(offsets) * np.minimum(np.abs(offsets), max(roam - SHORT, 0))
    return drawn_in


def _walks(beasts: Sequence[Beast], targets: Points, goings: tuple[Going, ...]) -> Walks:
    starts = np.broadcast_to(places_of(beasts), targets.shape).ravel()
    ends, stopped_by = the(Habitat).walks(starts, targets.ravel(), beasts[0].physique.girth, goings)
    return Walks(ends.reshape(targets.shape), stopped_by.reshape(targets.shape))


def reachable(beasts: Sequence[Beast], targets: Points, roam: float) -> Points:
    """As far toward those as each can go."""
    places, targets, ends = places_of(beasts), within(beasts, targets, roam), np.empty_like(targets)
    goings = [goings_of(each) for each in beasts]
    for each in sorted(set(goings)):
        alike = [number for number, its in enumerate(goings) if its == each]
        walks = _walks([beasts[number] for number in alike], targets[:, alike], each)
        ways = walks.ends - places[alike]
        ends[:, alike] = walks.ends - (walks.stopped_by >= 0) * directions(ways) * np.minimum(
            abs(ways), SHORT
        )
    return ends


def water_near(herd: Herd, place: complex) -> Points:
    """The first water along each of some rays from there, nearest first."""
    reach = min(2 * herd.roam + 3 * herd.height, SCENTS_WATER)
    places: Points = place + np.multiply.outer(RAYS, np.linspace(0, reach, SAMPLES))
    is_wet = the(Habitat).ground(places.ravel(), herd.girth).reshape(places.shape) == Going.WATER
    found = places[np.arange(len(RAYS)), is_wet.argmax(axis=1)][is_wet.any(axis=1)]
    nearest_first: Points = found[np.abs(found - place).argsort(kind="stable")]
    return nearest_first


def shores(herd: Herd, beasts: Sequence[Beast]) -> list[list[tuple[complex, complex]]]:
    """For each animal, nearest first: where it can walk to the water, and the way that it then faces."""
    if not len(water := water_near(herd, middle_of(beasts))[:10]):
        return [[] for _ in beasts]
    places = places_of(beasts)
    onward = directions(water[:, None] - places)
    ends, stopped_by = _walks(beasts, water[:, None] + 3 * onward, DRY)
    found = []
    for number, beast in enumerate(beasts):
        rows = (stopped_by[:, number] == Going.WATER).nonzero()[0][: None if goings_of(beast) == DRY else 0]
        edges = zip(ends[rows, number].tolist(), onward[rows, number].tolist(), strict=True)
        found.append(sorted(edges, key=lambda edge: abs(edge[0] - beast.place)))
    return found


def _take_facing(
    beast: Beast, spots: dict[complex, complex], roam: float, claims: Claims, goings: tuple[Going, ...]
) -> tuple[complex, complex] | None:
    physique, habitat = beast.physique, the(Habitat)
    fitting = (
        spot
        for spot in spots
        if abs(spot - physique.home) < roam and habitat.allows(spot, physique.girth, goings)
    )
    spot = claims.take(beast, fitting)
    return None if spot is None else (spot, spot + spots[spot])


def drinking_spot(
    beast: Beast, edges: list[tuple[complex, complex]], roam: float, claims: Claims
) -> tuple[complex, complex] | None:
    """Where it stands with its mouth over the water, and a place that it faces."""
    back = max(STOOP * beast.physique.room - 0.4, 0.1)
    spots = {edge - onward * (back + more): onward for edge, onward in edges for more in (0, 0.3)}
    return _take_facing(beast, spots, roam, claims, DRY)


def bathing_spot(
    beast: Beast, edges: list[tuple[complex, complex]], roam: float, claims: Claims
) -> tuple[complex, complex] | None:
    """The same, but well in."""
    spots = {edge + onward * metres: onward for metres in (6.0, 4.0, 2.0) for edge, onward in edges}
    return _take_facing(beast, spots, roam, claims, WET)
