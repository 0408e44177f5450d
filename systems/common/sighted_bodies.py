"""Which sightings are solid animals, and where those stand."""

import numpy as np

from components.frame import Camera, Sightings
from components.skeletons import Skeletons
from components.values.spaces import Floats, Ints, Mask
from components.world import the
from systems.common.landforms import landform

MOST_STIRRING = 40


def sighted_bodies() -> tuple[Ints, Ints]:
    """Each one's row of Sightings, and its number in Skeletons."""
    skeletons = the(Skeletons)
    if not skeletons.entities:
        return skeletons.rows, skeletons.rows
    things = the(Sightings).things
    (rows,) = things["has_body"].nonzero()
    posed = dict(zip(skeletons.entities, range(len(skeletons.entities)), strict=True))
    numbers = np.array([posed.get(entity, -1) for entity in things["entity"][rows].tolist()], np.intp)
    return rows[numbers >= 0], numbers[numbers >= 0]


def largest_bodies(are_wanted: Mask, smallest: float) -> tuple[Ints, Ints]:
    """The same, of the largest of those Skeletons that are more than so many pixels tall."""
    rows, numbers = sighted_bodies()
    pixels = the(Sightings).pixels[rows] * are_wanted[numbers]
    largest = (-pixels).argsort(kind="stable")[: min(np.count_nonzero(pixels > smallest), MOST_STIRRING)]
    return rows[largest], numbers[largest]


def grounds_of(rows: Ints) -> Floats:
    """The ground under each of those Sightings, in metres RIGHT, UP and FORWARD of the eye."""
    sightings = the(Sightings)
    rises = sightings.things["ground"][rows] - np.float64(the(Camera).eye[2])
    feet = sightings.feet[rows]
    return np.column_stack((feet.imag, landform().as_drawn(rises, sightings.distances[rows]), feet.real))
