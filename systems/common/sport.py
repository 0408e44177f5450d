"""What sport handling's systems share."""

import math

from components.ride import Bike
from components.values.numbers import toward
from systems.common.bike import turn_to
from systems.common.forces import lean_for

LEAN_RATE = math.radians(8)  # a step, for a player or a rival
STANDING_UP = 1.5  # times as quick as leaning over


def sideways_to(bike: Bike, aim: complex) -> float:
    """The sideways acceleration that takes the bike through a place, on an arc."""
    return 2 * math.sin(turn_to(bike, aim)) / max(abs(aim - bike.place), 0.1) * bike.speed**2


def leaning(bike: Bike, sideways: float, rate: float) -> float:
    """The next step's lean, on the way to the one that this sideways acceleration needs."""
    target = lean_for(sideways)
    standing_up = (target - bike.lean) * bike.lean < 0
    return toward(bike.lean, target, rate * STANDING_UP if standing_up else rate)
