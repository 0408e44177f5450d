"""Keep whoever is on foot to a walk, near the bike, and out of water, walls, things and animals.

Reads Bike, Chassis, Kind, Land, Photographer, Ponds, Replayed, Road, Roams, SceneryIndex and Vehicle; writes
Controls.
A replay holds the steps as they were taken, so this stays free to tune.
"""

import cmath
from collections.abc import Iterator

import esper
import numpy as np

from components.level import Land, Road
from components.photographer import CREEPING, TETHER, WALKING, Photographer
from components.ride import Bike, Controls, Replayed
from components.values.footprint import Footprint
from components.values.rows import are_solid
from components.values.solids import Solids
from components.values.spaces import Mask, Points, Rows
from components.world import the
from systems.common.activities import species_of
from systems.common.footholds import HEADROOM, TALLEST_STEP, footholds
from systems.common.outlines import WIDEST_THING, outlines_of
from systems.common.scenery_index import SceneryIndex
from systems.common.traffic import is_level_with, on_the_road

ELBOW_ROOM = 0.45  # metres, which keeps the near plane out of a wall
ANIMAL_REACH = 0.9  # heights from its foot: a head reaches well beyond its girth
_TURNS = np.radians((0, 25, -25, 50, -50, 75, -75))
SIDESTEPS = np.cos(_TURNS) * np.exp(1j * _TURNS)
"""The ways that are tried in turn, so that one slides along a wall or a shore."""


def _outlines(things: Rows) -> list[Footprint]:
    are_animals = np.array([bool(species_of(entity)) for entity in things["entity"].tolist()], bool)
    things["girth"][are_animals] = ANIMAL_REACH
    return outlines_of(things.compress(are_solid(things)))


def _things_near(place: complex, elevation: float) -> Rows:
    index = the(SceneryIndex)
    things = index.near(place, max(WIDEST_THING, index.widest_walls))
    sizes = np.maximum(things["height"], things["length"]) * np.maximum(things["wall_reach"], 1)
    feet = things["lift"] + (things["ground"] - elevation if the(Land).is_hilly else 0)
    is_level = (feet < HEADROOM) & (feet + things["height"] > 0) & (things["opacity"] > 0)
    return things.compress(is_level & (np.abs(things["place"] - place) < sizes + 1))


def _obstacles(place: complex, elevation: float) -> Iterator[Footprint]:
    road = the(Road)
    yield from _outlines(_things_near(place, elevation))
    for solids in road.walls, the(Land).solids:
        rows = solids.near(place, 1 + ELBOW_ROOM)
        head, ankle = elevation + HEADROOM, elevation + TALLEST_STEP / 2
        rows = rows[(solids.bottoms[rows] < head) & (solids.tops[rows] > ankle)]
        yield Footprint(solids.starts[rows], solids.ends[rows], solids.radii[rows])
    for vehicle, chassis in on_the_road():
        if is_level_with(vehicle, elevation, road):
            half = np.array([cmath.rect(chassis.half_length - chassis.half_width, vehicle.heading)])
            yield Footprint(vehicle.place - half, vehicle.place + half, np.array([chassis.half_width]))


def _are_clear(place: complex, elevation: float, ends: Points) -> Mask:
    """One may always step away from what has come too near."""
    capsules = Solids(*map(np.concatenate, zip(*_obstacles(place, elevation), strict=True)))
    gaps = capsules.gaps(np.append(place, ends), np.arange(len(capsules.radii)))
    return np.asarray((gaps[1:] >= np.minimum(gaps[0], ELBOW_ROOM)).all(axis=1))


def stride_for(walk: complex, place: complex, elevation: float, bike: complex) -> complex:
    strides = walk * SIDESTEPS
    ends = place + strides
    is_free = footholds(ends, elevation)[1] & _are_clear(place, elevation, ends)
    is_free &= np.abs(ends - bike) <= max(TETHER, abs(place - bike))
    return complex(strides[is_free.argmax()]) if is_free.any() else 0j


class PickFootsteps(esper.Processor):
    def process(self) -> None:
        for entity, (controls, person, bike) in esper.get_components(Controls, Photographer, Bike):
            if not (walk := controls.stance.walk) or esper.has_component(entity, Replayed):
                continue
            walk *= min((CREEPING if controls.stance.crouches else WALKING) / abs(walk), 1)
            place = person.place
            stride = 0j if place is None else stride_for(walk, place, person.elevation, bike.place)
            controls.stance = controls.stance._replace(walk=stride)
