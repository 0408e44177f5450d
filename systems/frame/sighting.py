"""Keep the things that can be seen, between the sides of the screen.

Reads Camera, Daylight, Nearby and SceneryIndex; writes Sightings.
"""

from enum import IntEnum

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Nearby, Sightings
from components.scenery import Culling
from components.values.body_instances import BODY_REACH
from components.values.lens import NEAR_PLANE, SMALLEST, hidden
from components.values.spaces import Floats, Ints, Mask, RiderPoints, Rows
from components.world import the
from systems.common.scenery_index import SceneryIndex


class Fate(IntEnum):
    """Kept, or the first test that a thing failed."""

    KEPT = 0
    BEHIND = 1
    HORIZON = 2
    SMALL = 3


def failures(things: Rows, feet: RiderPoints, distances: Floats, focal: float) -> dict[Fate, Mask]:
    """Which things fail each test."""
    heights, culling, depths = things["height"], things["culling"], feet.real
    sunk = (things["lift"] + heights <= hidden(distances)) & (culling >= Culling.HORIZON.value)
    return {
        Fate.BEHIND: depths < NEAR_PLANE,
        Fate.HORIZON: sunk | (things["opacity"] <= 0),  # what has faded away has left the scene
        Fate.SMALL: (focal * heights < SMALLEST * depths) & (culling >= Culling.SIZE.value),
    }


def fates(things: Rows, feet: RiderPoints, distances: Floats, focal: float) -> Ints:
    failed = failures(things, feet, distances, focal)
    return np.select(list(failed.values()), list(failed), Fate.KEPT)


class SightThings(esper.Processor):
    def process(self) -> None:
        nearby, sightings, camera = the(Nearby), the(Sightings), the(Camera)
        behind, sunk, small = failures(nearby.things, nearby.feet, nearby.distances, camera.focal).values()
        reaches = BODY_REACH * nearby.things["height"] * nearby.things["has_body"]
        radii = np.maximum(the(SceneryIndex).mesh_table.radii_of(nearby.things), reaches)
        behind &= nearby.feet.real + reaches < NEAR_PLANE  # a solid animal's head may still be in view
        (kept,) = (camera.spans(nearby.feet, radii) & ~(behind | sunk | small)).nonzero()
        sightings.things = things = nearby.things.take(kept)
        sightings.feet, sightings.distances = RiderPoints(nearby.feet[kept]), nearby.distances[kept]
        sightings.pixels = camera.focal * things["height"] / sightings.depths
        sightings.light = np.full((len(kept), 3), the(Daylight).on_things)
        sightings.sunshine, sightings.beam = np.ones(len(kept)), np.zeros(len(kept))
        sightings.glow, sightings.haze = np.ones(len(kept)), np.zeros(len(kept))
        sightings.opacity = things["opacity"].astype(float)
