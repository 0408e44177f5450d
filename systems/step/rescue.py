"""Put back a bike that has met a hazard, or that a crash has pinned.

Reads Bike, Clock, Footing, Hands, Incidents, Penalty and Rules; writes Controls.
It goes through the Controls, so a replay records it, and one from before there were hazards rides as it did.
"""

import esper

from components.ride import Bike, Clock, Controls, Footing, Hands, Incidents, Penalty, Rider
from components.world import the
from systems.common.sport import is_sport

STILL_PUSHING = 8  # steps since it last touched what it hit


class RescueBikes(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for entity, (bike, footing, controls, hands) in esper.get_components(Bike, Footing, Controls, Hands):
            incidents, penalty = (
                esper.component_for_entity(entity, Incidents),
                esper.component_for_entity(entity, Penalty),
            )
            is_stuck = not bike.speed or step - penalty.incident_step < STILL_PUSHING
            is_due = footing.hazard_step == step or (incidents.free_at == step and is_stuck)
            if is_due and hands.rider is not Rider.RECORDING:
                controls.put_back = True
            if step < incidents.ready_at and hands.rider is Rider.PLAYER and not is_sport():
                controls.acceleration = min(controls.acceleration, 0.0)
