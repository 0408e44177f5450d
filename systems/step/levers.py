"""Set the throttle, the brake and the horn, which a replay keeps beside the Controls that move the bike.

Reads Autopilot, Bike, Classic, Footing, Hands, Road and Sport; writes Controls.
"""

import esper

from components.level import Road
from components.ride import Autopilot, Bike, Classic, Controls, Footing, Hands, Sport
from components.world import the
from systems.common.bike import grip_under
from systems.common.levers import classic_levers, sport_levers, work


class WorkLevers(esper.Processor):
    def process(self) -> None:
        for _, (hands, controls) in esper.get_components(Hands, Controls):
            work(controls, hands.throttle, hands.brake, hands.horn)
        for _, (autopilot, _, controls) in esper.get_components(Autopilot, Classic, Controls):
            work(controls, *classic_levers(controls.acceleration), autopilot.horn)
        for entity, (autopilot, _, bike, controls) in esper.get_components(Autopilot, Sport, Bike, Controls):
            slope = esper.component_for_entity(entity, Footing).slope
            grip = grip_under(bike, the(Road))
            work(controls, *sport_levers(bike, controls.acceleration, slope, grip), autopilot.horn)
