"""Shine each bike's headlight on the ground and on what stands in it.

Reads Camera, Daylight, Land, Look, Moment and Road; writes Ground and Sightings.
"""

import cmath
from collections.abc import Collection

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Ground, Moment, Sightings
from components.level import Look, Road
from components.values.lights import HEADLIGHT, HEADLIGHT_RANGE, headlight_strength
from components.values.numbers import clamp, ramp
from components.values.spaces import QUAD_CORNERS, Floats, Points, RiderPoints
from components.values.ways import Way
from components.world import the
from systems.common.landforms import landform

LAMP = np.array(HEADLIGHT)
NEARER = 2.5  # metres; seen from outside, the pool starts at the front wheel
BRIGHTEST = 0.85  # any more bleaches a rail white
ON_THINGS, ON_GROUND = 0.85, 0.3
SEEN_WITHIN = 250.0  # metres from the camera, for another bike's
OVERHEAD = 1.5  # metres above or below where it aims
OVERLAP = 50.0  # metres; a pool is dimmed by those this close behind it, or a pack would bleach the road

# The pool is a grid of forward + right * 1j, in metres, with the light at each point.
_FORWARD = np.array((3.7, 4.5, 6.2, 10.0, 22.0, 60.0))[:, None]
_HALF_WIDTH = np.array((0.8, 1.6, 2.7, 4.2, 7.0, 13.0))[:, None]
_SIDEWAYS = np.array((-1, -0.68, -0.33, 0, 0.33, 0.68, 1))
_LIGHT = np.outer((0, 0.3, 0.8, 1, 0.6, 0), (0, 0.3, 0.8, 1, 0.8, 0.3, 0))
_CELLS = np.array([7 * row + column + np.array((0, 7, 8, 1)) for row in range(5) for column in range(6)])
GRID, CORNERS = (_FORWARD + 1j * _HALF_WIDTH * _SIDEWAYS).ravel(), _CELLS[:, QUAD_CORNERS]
POOL = GRID.take(CORNERS)
POOL_LIGHT = _LIGHT.take(_CELLS[:, QUAD_CORNERS])[..., None] * np.append(LAMP, 0) * ON_GROUND


def beam(feet: Points) -> Floats:
    """How brightly the lamp lights each place, from 0 to 1."""
    return (
        ramp(np.abs(feet.imag) / (np.abs(feet.real) + 4), 0.75, 0.15)
        * ramp(feet.real, HEADLIGHT_RANGE, 8.0) ** 2
    )


def reaching(
    camera: Camera, points: Points, aimed_at: Floats, ways: Collection[Way]
) -> tuple[Floats, Floats]:
    """The ground's height at each point, and the share of the light that it gets: none goes down a drop."""
    heights = landform().under(camera, points, camera.elevation + aimed_at).heights
    if Way.TUNNEL in ways:  # the pool runs on into the walls, and must not climb to the hill above them
        heights = np.where(heights > aimed_at + OVERHEAD, aimed_at, heights)
    shares = ramp(np.abs(heights - aimed_at) / (np.abs(GRID) + 2), 0.3, 0.1)
    # What goes over an edge is kept up, and dark, or the pool would fold over itself.
    is_over = heights < aimed_at - OVERHEAD
    if Way.BRIDGE not in ways:
        is_over &= shares == 0
    return np.where(is_over, aimed_at, heights), np.where(is_over, 0, shares)


def shine(moment: Moment, from_saddle: bool, strength: float) -> Floats:
    """Lay one lamp's pool. Returns how brightly its beam catches each of the Sightings."""
    camera, sightings = the(Camera), the(Sightings)
    if from_saddle:
        lamp, aim = 0j, cmath.rect(1, -moment.gaze)  # the lamp turns with the bike, not with the head
        aimed_at = moment.pitch * (GRID * aim).real
    else:
        aim = cmath.rect(1, moment.heading - camera.heading)
        lamp = (moment.place - camera.place) * cmath.rect(1, -camera.heading) - NEARER * aim
        aimed_at = moment.elevation - camera.elevation + moment.pitch * GRID.real
    road = the(Road)
    path = road.route.path_at(moment.distance)
    ways = [way for way in (Way.TUNNEL, Way.BRIDGE) if road.ways.nearest(path, way) < _FORWARD.max()]
    heights, shares = reaching(camera, lamp + GRID * aim, aimed_at, ways)
    light = POOL_LIGHT * (strength * shares[CORNERS])[..., None]
    the(Ground).drape(RiderPoints(lamp + POOL * aim), light, heights[CORNERS])
    # What shines is seen from further off, as well as more brightly.
    feet, shines = (sightings.feet - lamp) / aim, sightings.things["shine"]
    lit: Floats = np.minimum(beam(feet / shines) * shines, BRIGHTEST)
    return lit if from_saddle else lit * ramp(feet.real, 0, NEARER)  # the camera sees behind the lamp, too


def crowding(moment: Moment, every: list[Moment]) -> float:
    """How many lamps light the road just ahead of it, counting its own."""
    return sum(
        clamp(1 - abs(each.place - moment.place) / OVERLAP)
        * clamp(1 + (moment.distance - each.distance) / NEARER)
        for each in every
    )


class ShineHeadlight(esper.Processor):
    def process(self) -> None:
        strength = headlight_strength(the(Daylight).gloom)
        if not strength or not the(Look).headlight:
            return
        camera, own = the(Camera), the(Moment)
        every = [own, *own.others.values()]
        lit = shine(own, not camera.sees_bike, strength / crowding(own, every))
        for other in own.others.values():
            if share := clamp((SEEN_WITHIN - abs(other.place - camera.place)) / HEADLIGHT_RANGE):
                pool = share * strength / crowding(other, every)
                lit = np.maximum(lit, share * shine(other, False, pool))
        sightings = the(Sightings)
        sightings.beam = strength * ON_THINGS * lit
        sightings.light += sightings.beam[:, None] * LAMP
