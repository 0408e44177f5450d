"""Count the times that each bike is stopped or put back.

Reads Clock, Controls and Penalty; writes Incidents.
"""

import esper

from components.ride import Clock, Controls, Incident, Incidents, Penalty
from components.world import the

SAME_CRASH = 15  # steps after a bike is let go in which another crash is the same one


class CountIncidents(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for _, (incidents, penalty, controls) in esper.get_components(Incidents, Penalty, Controls):
            happened = penalty.incident if penalty.incident_step == step else None
            if controls.put_back or happened is Incident.SHORTCUT:
                incidents.count, incidents.blocked_until = incidents.count + 1, -1
            elif happened is Incident.CRASH:
                incidents.count += step > incidents.blocked_until
                incidents.blocked_until = max(step, penalty.held_until) + SAME_CRASH
