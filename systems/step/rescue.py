"""Put back a bike that has met a hazard. Reads Clock, Footing and Hands; writes Controls.

It goes through the Controls, so a replay records it, and one from a level that was flat rides as it did.
"""

import esper

from components.ride import Clock, Controls, Footing, Hands, Rider
from components.world import the


class RescueBikes(esper.Processor):
    def process(self) -> None:
        for _, (footing, controls, hands) in esper.get_components(Footing, Controls, Hands):
            if footing.hazard_step == the(Clock).step and hands.rider is not Rider.RECORDING:
                controls.put_back = True
