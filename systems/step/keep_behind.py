"""Hold the autopilot behind a racer that is in its way.

Reads Autopilot, Bike, Racer and Sport; writes Controls.
"""

import esper

from components.race import BIKE_LENGTH, Racer
from components.ride import Autopilot, Bike, Controls, Sport
from components.values.numbers import METRES_A_SECOND
from systems.common.traffic import safe_speed

IN_LINE = 0.8  # metres
ROOM = BIKE_LENGTH + 1.0
CRAWL = 1.5 * METRES_A_SECOND  # at this it nudges its way past one that stands


class KeepBehindRacers(esper.Processor):
    def process(self) -> None:
        for _, (_, _, bike, controls) in esper.get_components(Autopilot, Racer, Bike, Controls):
            for _, (_, _, other) in esper.get_components(Racer, Sport, Bike):
                gap = other.distance - bike.distance
                if gap > BIKE_LENGTH and abs(other.across - bike.across) < IN_LINE:
                    speed = max(other.speed + safe_speed(gap - ROOM), CRAWL)
                    controls.acceleration = min(controls.acceleration, speed - bike.speed)
