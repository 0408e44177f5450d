"""Set the throttle, the brake and the horn, which a replay keeps beside the Controls that move the bike.

Reads Bike, Footing, Hands, Road and Rules; writes Controls.
"""

import esper

from components.level import Road
from components.ride import Bike, Controls, Footing, Hands, Rider
from components.values.numbers import clamp
from components.values.traction import BRAKES, pull, resistance
from components.world import the
from systems.common.levers import classic_levers
from systems.common.sport import grip_under, is_sport


def _notched(lever: float) -> float:
    return round(100 * clamp(lever)) / 100


def sport_levers(bike: Bike, acceleration: float, slope: float, grip: float) -> tuple[float, float]:
    """The throttle and brake that come nearest to that acceleration."""
    force = acceleration + resistance(bike.speed, slope, not bike.on_road)
    return clamp(force / pull(bike.speed, grip)), clamp(-force / (BRAKES * grip))


class WorkLevers(esper.Processor):
    def process(self) -> None:
        for _, (bike, controls, hands, footing) in esper.get_components(Bike, Controls, Hands, Footing):
            if hands.rider is Rider.RECORDING:
                continue
            if hands.rider is Rider.PLAYER:
                throttle, brake = hands.throttle, hands.brake
            elif is_sport():
                grip = grip_under(bike, the(Road))
                throttle, brake = sport_levers(bike, controls.acceleration, footing.slope, grip)
            else:
                throttle, brake = classic_levers(controls.acceleration)
            controls.throttle, controls.brake = _notched(throttle), _notched(brake)
            controls.horn = hands.horn
