"""Take the stance that each rider asks for. With the engine cut a bike only coasts, and to be left it stops.

Reads Bike; writes Autopilot, Controls and Hands.
"""

import esper

from components.ride import Autopilot, Bike, Controls, Hands

PARKING = 0.005  # metres a step, each step


class TakeStance(esper.Processor):
    """It runs before the riders choose."""

    def process(self) -> None:
        for _, (hands, controls) in esper.get_components(Hands, Controls):
            controls.stance = stance = hands.stance
            if stance.cuts_engine or stance.dismounts:
                hands.throttle = 0.0
            if stance.dismounts:
                hands.brake, hands.put_back, hands.horn = 1.0, False, False
        for _, (autopilot, controls) in esper.get_components(Autopilot, Controls):
            controls.stance = stance = autopilot.stance
            if stance.cuts_engine or stance.dismounts:
                autopilot.top_speed = 0.0
            if stance.dismounts:
                autopilot.horn = False


class ParkBikes(esper.Processor):
    """It runs after them: a sport bike would creep down a slope, and a classic one turn on the spot."""

    def process(self) -> None:
        for entity, (bike, controls) in esper.get_components(Bike, Controls):
            stance = controls.stance
            if not (stance.cuts_engine or stance.dismounts):
                continue
            has_hands = esper.has_component(entity, Hands)
            if esper.has_component(entity, Autopilot) or (has_hands and stance.dismounts):
                controls.acceleration = min(controls.acceleration, -PARKING)
                controls.lean = controls.lean if bike.speed else 0.0
