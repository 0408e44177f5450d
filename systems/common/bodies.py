"""Which sightings are solid animals, and where those stand."""

import numpy as np

from components.frame import Camera, Sightings
from components.skeletons import Skeletons
from components.values.spaces import Floats, Ints
from components.world import the
from systems.common.landforms import landform


def sighted_bodies() -> tuple[Ints, Ints]:
    """Each one's row of Sightings, and its number in Skeletons."""
    skeletons = the(Skeletons)
    if not skeletons.entities:
        return skeletons.rows, skeletons.rows
    _, numbers, rows = np.intersect1d(skeletons.entities, the(Sightings).things["entity"], True, True)
    return rows, numbers


def grounds_of(rows: Ints) -> Floats:
    """The ground under each of those Sightings, in metres RIGHT, UP and FORWARD of the eye."""
    sightings = the(Sightings)
    rises = sightings.things["ground"][rows] - np.float64(the(Camera).eye[2])
    feet = sightings.feet[rows]
    return np.column_stack((feet.imag, landform().as_drawn(rises, sightings.distances[rows]), feet.real))
