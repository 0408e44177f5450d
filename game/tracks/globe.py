"""From places on the Earth, `latitude + longitude * 1j` in degrees, to metres on a flat map."""

import numpy as np

from components.values.spaces import Floats, Points

EQUATOR_RADIUS, ECCENTRICITY_SQUARED = 6_378_137.0, 0.00669438  # WGS 84


def steps(starts: Points, ends: Points) -> Points:
    """Metres `north + east * 1j` from each start to its end, the short way round."""
    latitude = np.radians(starts.real + ends.real) / 2
    squash = 1 - ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    north = np.radians(ends.real - starts.real) * (1 - ECCENTRICITY_SQUARED) / squash
    east = np.radians((ends.imag - starts.imag + 180) % 360 - 180) * np.cos(latitude)
    metres: Points = (north + 1j * east) * EQUATOR_RADIUS / np.sqrt(squash)
    return metres


def strides(places: Points) -> Floats:
    return np.abs(steps(places[:-1], places[1:]))


def flattened(places: Points) -> Points:
    """Lay the steps end to end, so that each keeps its length and its compass bearing, however far it goes.

    A large circuit's ends then fail to meet by a little, and that error is spread along the line.
    """
    moves = steps(places[:-1], places[1:])
    line = np.append(0, moves.cumsum())
    travelled, gap = np.append(0, np.abs(moves).cumsum()), steps(places[:1], places[-1:])[0]
    if abs(gap) < travelled[-1] / 10:
        line += (gap - line[-1]) * travelled / travelled[-1]
    return line
