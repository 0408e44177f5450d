"""What the game's own systems need on top of `game.api.testing`, whose names are offered here too."""

import math
from dataclasses import replace

import esper
import numpy as np

from components.frame import Camera, Ground, Nearby, Sightings
from components.level import Road
from components.ride import Bike, Handling, Rider
from components.scenery import Kind
from components.values.mesh import Mesh
from components.values.route import Route, Segment
from components.values.spaces import FLAT_COLUMNS, RIGHT, UP
from components.values.ways import Way
from components.world import the
from game.api.testing import BOARD, SQUARE, thing
from game.api.testing import parts as parts
from game.api.testing import stage as stage
from game.level.entities import add_bike
from game.scenery.shapes import Lamp, detail, polygon
from systems.common.bike import put_at
from systems.common.riders import of_player, seat
from systems.common.scenery_index import SceneryIndex

FLIP_BOOK = Kind("flip-book", BOARD.poses * 8)
LANTERN = Kind("lantern", (Mesh((detail([polygon(SQUARE, Lamp("#FF0000"))]),)),))


def road(*segments, **options):
    """From (length, degrees, radius) for each segment."""
    padded = [(*segment, 0, 0) for segment in segments or [(1000,)]]
    return Road(Route([Segment(s[0], math.radians(s[1]), s[2]) for s in padded], **options))


def walled(ways, *segments, **options):
    """As `road`, with a letter for each segment: "o" if it is open, "t" for a tunnel and "b" for a bridge."""
    by_letter = {way.name[0].lower(): way for way in Way}
    return replace(road(*segments, **options), segment_ways=tuple(map(by_letter.get, ways)))


def underpass():
    """A straight road, with a tunnel from 100 m to 300 m."""
    return walled("oto", (100,), (200,), (100,))


def ring():
    """A loop that is 400 m round."""
    return road(*[(100, 180, 100 / math.pi)] * 2, loop=True)


def other_bike(distance, across=0.0, speed=0.0, *given, handling=Handling.CLASSIC):
    """One more, with those components in place of the defaults. Returns its entity."""
    entity = add_bike(handling, distance, across)
    esper.component_for_entity(entity, Bike).speed = speed
    for component in given:
        (seat if isinstance(component, Rider) else esper.add_component)(entity, component)
    return entity


def actor(behaviour, along, across=0.0, *more):
    return thing(along, across, kind=FLIP_BOOK, having=(behaviour, *more))


def ride_to(distance, across=0.0, speed=0.0):
    bike = of_player(Bike)
    put_at(bike, the(Road), distance, across)
    bike.speed = speed
    return bike


def posed(system, entity):
    """The entity's row of Nearby after a frame system has run, and which of its kind's poses that shows."""
    nearby = gather()
    system.process()
    row = nearby.things[nearby.row_of(entity)]
    return row, row["mesh"] - the(SceneryIndex).mesh_of(esper.component_for_entity(entity, Kind), 0)


def gather():
    """Every thing is Nearby."""
    nearby = the(Nearby)
    things = the(SceneryIndex).everything()
    nearby.things = things[things["entity"].argsort()]
    nearby.feet = the(Camera).sees(nearby.things["place"])
    nearby.distances = np.abs(nearby.feet)
    return nearby


def sight():
    """Every thing is in the Sightings, in the order that they were made, and in full light."""
    nearby, sightings = gather(), the(Sightings)
    sightings.things, sightings.feet, sightings.distances = nearby.things, nearby.feet, nearby.distances
    count = len(nearby.things)
    sightings.pixels = the(Camera).focal * nearby.things["height"] / nearby.feet.real
    sightings.light, sightings.haze = np.ones((count, 3)), np.zeros(count)
    sightings.glow, sightings.opacity = np.ones(count), np.ones(count)
    sightings.sunshine, sightings.beam = np.ones(count), np.zeros(count)
    return sightings


def laid():
    """Every triangle on the Ground."""
    return np.concatenate([np.empty((0, 3, FLAT_COLUMNS)), *the(Ground).patches])


def area(triangles, second=UP):
    a, b, c = (triangles[..., RIGHT] + 1j * triangles[..., second]).T
    return float(np.abs(((b - a) * (c - a).conj()).imag).sum() / 2)


CLASSIC, SPORT = Handling


def per_step(metres_a_second):
    return metres_a_second / 30


def in_seconds(acceleration):
    """From metres a step each step."""
    return acceleration * 900
