"""When the lights of a village come on, and those of a vehicle."""

import numpy as np

from components.daylight import Daylight
from components.level import Road
from components.values.lights import ALL_ON, FIRST_ON
from components.values.spaces import Ints, Rows
from components.values.ways import Way

STAGGER = 0.618  # the golden ratio, whose multiples spread evenly
BEFORE_TUNNEL = 25.0  # metres


def needs_headlights(path: float, road: Road, daylight: Daylight) -> bool:
    if road.spells and road.weather.outside(path).needs_lamps:
        return True
    return daylight.lamps_on or road.ways.nearest(path, Way.TUNNEL) < BEFORE_TUNNEL


def are_lit(things: Rows, darkness: float) -> Ints:
    """The rows whose lights are on."""
    if darkness < FIRST_ON:
        return np.empty(0, np.intp)
    (rows,) = things["lights_up"].nonzero()
    lit: Ints = rows[FIRST_ON + (ALL_ON - FIRST_ON) * (things["entity"][rows] * STAGGER % 1) <= darkness]
    return lit
