"""Lay a pool of light under each lit lamp, and light what stands in it.

Reads Camera, Daylight, Land and Nearby; writes Ground and Sightings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Ground, Nearby, Sightings
from components.values.lights import FIRST_ON
from components.values.numbers import ramp
from components.values.spaces import RiderPoints
from components.world import the
from systems.common.discs import disc
from systems.common.lamps import are_lit
from systems.common.landforms import landform

COLOR = np.array((1.0, 0.72, 0.34))
ON_GROUND, ON_THINGS = 0.42, 0.55
ON_BUILDINGS = 0.16  # a thing is lit evenly, and a lamp reaches little of a house
REACH, MAX_POOLS = 150.0, 16  # metres, beyond which a pool is a mere line; the nearest are drawn
SPILL = 1.5  # a lamp lights things this many times as far off as the ground, since they stand up into it

POINTS, RINGS, CORNERS = disc((0.45, 1), sides=10)
LIGHT = np.array((1, 0.5, 0))[RINGS]


class CastLamplight(esper.Processor):
    def process(self) -> None:
        nearby, darkness = the(Nearby), the(Daylight).darkness
        rows = are_lit(nearby.things, darkness)
        rows = rows[(nearby.things["lamplight"][rows] > 0) & (nearby.distances[rows] < REACH)]
        if not len(rows):
            return
        camera, ground, sightings = the(Camera), the(Ground), the(Sightings)
        radii = nearby.things["lamplight"] * nearby.things["height"]
        rows = rows[camera.spans(RiderPoints(nearby.feet[rows]), SPILL * radii[rows])]
        rows = rows[nearby.distances[rows].argsort(kind="stable")[:MAX_POOLS]]
        if not len(rows):
            return
        lamps, feet, radii = nearby.things.take(rows), nearby.feet[rows], radii[rows]
        strengths = lamps["opacity"] * ramp(nearby.distances[rows], REACH, 0.6 * REACH)
        strengths *= ramp(np.array(darkness), FIRST_ON - 0.2, 0.8)

        points, light = feet[:, None] + radii[:, None] * POINTS, strengths[:, None] * LIGHT
        own = lamps["ground"].astype(float)[:, None]
        heights = landform().under(camera, points, np.repeat(own, len(POINTS))).heights
        drops = np.abs(heights + camera.elevation - own) / radii[:, None]
        light *= ramp(drops, 0.5, 0.25)  # none goes down one, as over the side of a bridge
        colors = light[:, CORNERS, None] * np.append(ON_GROUND * COLOR, 0)
        ground.drape(RiderPoints(points[:, CORNERS]), colors, heights[:, CORNERS])

        (near,) = (sightings.distances < REACH).nonzero()
        shares = ramp(np.abs(sightings.feet[near, None] - feet) / (SPILL * radii), 1, 0.15) @ strengths
        shares = np.minimum(shares, 1) * np.where(
            sightings.things["lights_up"][near], ON_BUILDINGS, ON_THINGS
        )
        # Added to the headlight, it would bleach them.
        sightings.light[near] = np.maximum(
            sightings.light[near], the(Daylight).light + shares[:, None] * COLOR
        )
