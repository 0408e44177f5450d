"""Hold the autopilot to the speed that its passenger asks for. Reads Bike and Hands; writes Controls."""

import esper

from components.ride import Bike, Controls, Hands, Rider

SLOWING, GATHERING = 0.005, 0.002  # metres a step, each step: soft enough to hold a camera through


class RideGently(esper.Processor):
    def process(self) -> None:
        for _, (bike, controls, hands) in esper.get_components(Bike, Controls, Hands):
            if hands.rider is Rider.AUTOPILOT and hands.top_speed is not None:
                wanted = max(hands.top_speed - bike.speed, -SLOWING)
                controls.acceleration = min(controls.acceleration, wanted, GATHERING)
