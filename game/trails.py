"""A ghost's trail: from a bike, or from no more than how far along the road it is at each step."""

import numpy as np

from components.level import Road
from components.ride import Bike
from components.values.racing_line import RacingLine
from components.values.spaces import Floats
from components.values.surface import ASPHALT
from systems.common.forces import GRAVITY, lean_for

EASING_STEPS = 21  # its places are averaged over this long, which rounds each corner as a rider would
SMOOTHING_STEPS = 9  # the same for a line that is round already, but for its chords
MAX_LEAN = lean_for(ASPHALT.grip)


def trail_row(bike: Bike, lap_begins_at: float = 0.0) -> tuple[float, ...]:
    return bike.place.real, bike.place.imag, bike.heading, bike.lean, bike.distance - lap_begins_at


def moving_average(values: np.ndarray, steps: int) -> np.ndarray:
    """Over an odd number of steps. It leaves the first and last values as they are."""
    padded = np.pad(values, steps // 2, "reflect", reflect_type="odd")
    return np.convolve(padded, np.full(steps, 1 / steps), "valid")


def trail_along(road: Road, paths: Floats, line: RacingLine | None = None) -> Floats:
    """Rows as in a Record's trail, on the centre line or on another."""
    route = road.route
    places = np.fromiter(map(line.place if line else route.centre, paths.tolist()), complex)
    places = moving_average(places, EASING_STEPS if line is None else SMOOTHING_STEPS)
    velocities = np.gradient(places)
    headings = np.unwrap(np.angle(velocities))
    headings += (
        route.legs[0].bearing - headings[0] - np.angle(np.exp(1j * (route.legs[0].bearing - headings[0])))
    )
    leans = np.arctan(np.abs(velocities) * np.gradient(headings) / GRAVITY)
    leans = leans.clip(-MAX_LEAN, MAX_LEAN)
    distances = np.interp(paths, road.profile.ends, (*route.starts, route.length))
    return np.column_stack((places.real, places.imag, headings, leans, distances))
