"""Count the times that each bike is stopped or put back.

Reads Clock, Controls and Penalty; writes Incidents.
"""

import esper

from components.ride import Clock, Controls, Incident, Incidents, Penalty
from components.world import the

SAME_CRASH = 15  # steps after a bike is let go in which another crash is the same one
GETTING_READY = 20  # steps
LEAST_PINNED = 30  # steps that a bike has to work itself free of a bump


def count(incidents: Incidents, penalty: Penalty, put_back: bool, step: int) -> None:
    happened = penalty.incident if penalty.incident_step == step else None
    if put_back or happened is Incident.SHORTCUT:
        incidents.count += step > incidents.free_at + 1  # a crash and its put-back are one incident
        if step == incidents.free_at + 1:
            incidents.ready_at = step + GETTING_READY
        incidents.blocked_until, incidents.free_at, incidents.put_back_step = -1, -1, step
    elif happened is Incident.CRASH:
        if step > incidents.blocked_until:
            incidents.count += 1
        if step > incidents.free_at:
            incidents.crash_step, incidents.free_at = step, step + LEAST_PINNED
        incidents.free_at = max(incidents.free_at, penalty.held_until)
        incidents.blocked_until = max(step, penalty.held_until) + SAME_CRASH


class CountIncidents(esper.Processor):
    def process(self) -> None:
        for _, (incidents, penalty, controls) in esper.get_components(Incidents, Penalty, Controls):
            count(incidents, penalty, controls.put_back, the(Clock).step)
