"""Find animals places to go: ones that they can walk straight to, and that no other has claimed."""

import cmath
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import esper
import numpy as np

from components.animals import Herd
from components.values.habitat import Going, Habitat, Walks
from components.values.spaces import Points
from components.wildlife import Errand, Physique
from components.world import the
from systems.common.awake_animals import AwakeAnimal, middle_of
from systems.common.errands import DRY, WET, goings_of

STOPS_SHORT = 0.6  # metres by which it stops before whatever ends its way
ELBOW_ROOM = 0.1
NEIGHBOURHOOD = 90.0  # metres from a herd, within which others' claims matter
RAYS = np.exp(2j * np.pi * np.arange(24) / 24)
SCENTS_WATER = 45.0  # metres
SAMPLES = 30  # places that are tried along each ray
MOUTH_REACH = 0.62  # of its room: from its foot to the water's edge, as it drinks


class WaterEdge(NamedTuple):
    place: complex
    onward: complex
    """One metre, into the water."""


class WaterSpot(NamedTuple):
    place: complex
    facing: complex
    """A place that the animal faces from there."""


class Claims:
    """Where the animals near a herd stand, or are going to."""

    def __init__(self, near: complex) -> None:
        self._spots = {
            entity: (errand.end, physique.room)
            for entity, (physique, errand) in esper.get_components(Physique, Errand)
            if abs(errand.place - near) < NEIGHBOURHOOD
        }

    def release(self, animals: Iterable[AwakeAnimal]) -> None:
        """Those are about to leave."""
        for animal in animals:
            self._spots.pop(animal.entity, None)

    def is_free(self, animal: AwakeAnimal, spot: complex) -> bool:
        room = animal.physique.room + ELBOW_ROOM
        others = (claim for entity, claim in self._spots.items() if entity != animal.entity)
        return all(abs(spot - place) >= room + its for place, its in others)

    def way_out(self, animal: AwakeAnimal) -> complex:
        """From where it stands, until it is clear of the others. Two on one spot part by their ids."""
        room, way = animal.physique.room + 2 * ELBOW_ROOM, 0j
        for entity, (place, its) in self._spots.items():
            gap, bearing = cmath.polar(animal.place - place)
            if entity != animal.entity and gap < room + its:
                way += cmath.rect(room + its - gap, bearing if gap else animal.entity)
        return way

    def take(self, animal: AwakeAnimal, spots: Iterable[complex]) -> complex | None:
        """The first of those that is free. With none, it keeps its place."""
        found = next((spot for spot in spots if self.is_free(animal, spot)), None)
        self._spots[animal.entity] = animal.place if found is None else found, animal.physique.room
        return found


def directions(ways: Points) -> Points:
    found: Points = np.exp(1j * np.angle(ways))
    return found


def places_of(animals: Sequence[AwakeAnimal]) -> Points:
    return np.array([each.place for each in animals])


def within_roam(animals: Sequence[AwakeAnimal], targets: Points, roam: float) -> Points:
    """Those, drawn in toward home. There can be several rows, with a target for each animal."""
    homes = np.array([each.physique.home for each in animals])
    offsets = targets - homes
    drawn_in: Points = homes + directions(offsets) * np.minimum(np.abs(offsets), max(roam - STOPS_SHORT, 0))
    return drawn_in


def _walks(animals: Sequence[AwakeAnimal], targets: Points, goings: tuple[Going, ...]) -> Walks:
    starts = np.broadcast_to(places_of(animals), targets.shape).ravel()
    ends, stopped_by = the(Habitat).walks(starts, targets.ravel(), animals[0].physique.girth, goings)
    return Walks(ends.reshape(targets.shape), stopped_by.reshape(targets.shape))


def reachable(animals: Sequence[AwakeAnimal], targets: Points, roam: float) -> Points:
    """As far toward those as each can go."""
    places, targets, ends = places_of(animals), within_roam(animals, targets, roam), np.empty_like(targets)
    goings = [goings_of(each) for each in animals]
    for each in sorted(set(goings)):
        alike = [number for number, its in enumerate(goings) if its == each]
        walks = _walks([animals[number] for number in alike], targets[:, alike], each)
        ways = walks.ends - places[alike]
        setbacks = (walks.stopped_by >= 0) * directions(ways) * np.minimum(abs(ways), STOPS_SHORT)
        ends[:, alike] = walks.ends - setbacks
    return ends


def water_near(herd: Herd, place: complex) -> Points:
    """The first water along each of some rays from there, nearest first."""
    reach = min(2 * herd.roam + 3 * herd.height, SCENTS_WATER)
    places: Points = place + np.multiply.outer(RAYS, np.linspace(0, reach, SAMPLES))
    is_wet = the(Habitat).ground(places.ravel(), herd.girth).reshape(places.shape) == Going.WATER
    found = places[np.arange(len(RAYS)), is_wet.argmax(axis=1)][is_wet.any(axis=1)]
    nearest_first: Points = found[np.abs(found - place).argsort(kind="stable")]
    return nearest_first


def shores(herd: Herd, animals: Sequence[AwakeAnimal]) -> list[list[WaterEdge]]:
    """For each animal, nearest first, those that it can walk to. One that is in the water has none."""
    if not len(water := water_near(herd, middle_of(animals))[:10]):
        return [[] for _ in animals]
    places = places_of(animals)
    onward = directions(water[:, None] - places)
    ends, stopped_by = _walks(animals, water[:, None] + 3 * onward, DRY)
    found = []
    for number, animal in enumerate(animals):
        reached = (stopped_by[:, number] == Going.WATER) & (goings_of(animal) == DRY)
        edges = map(WaterEdge, ends[reached, number].tolist(), onward[reached, number].tolist())
        found.append(sorted(edges, key=lambda each: abs(each.place - animal.place)))
    return found


def _take_facing(
    animal: AwakeAnimal, spots: dict[complex, complex], roam: float, claims: Claims, goings: tuple[Going, ...]
) -> WaterSpot | None:
    physique, habitat = animal.physique, the(Habitat)
    fitting = (
        spot
        for spot in spots
        if abs(spot - physique.home) < roam and habitat.allows(spot, physique.girth, goings)
    )
    spot = claims.take(animal, fitting)
    return None if spot is None else WaterSpot(spot, spot + spots[spot])


def drinking_spot(
    animal: AwakeAnimal, edges: list[WaterEdge], roam: float, claims: Claims
) -> WaterSpot | None:
    """Where it stands with its mouth over the water."""
    back = max(MOUTH_REACH * animal.physique.room - 0.4, 0.1)
    spots = {edge - onward * (back + more): onward for edge, onward in edges for more in (0, 0.3)}
    return _take_facing(animal, spots, roam, claims, DRY)


def bathing_spot(
    animal: AwakeAnimal, edges: list[WaterEdge], roam: float, claims: Claims
) -> WaterSpot | None:
    """Where it stands well into the water."""
    spots = {edge + onward * metres: onward for metres in (6.0, 4.0, 2.0) for edge, onward in edges}
    return _take_facing(animal, spots, roam, claims, WET)
