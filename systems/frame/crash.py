"""Time the showing of a crash, and the fades either side of a put-back. Reads X; writes Crash."""

import esper

from components.frame import Crash, Moment, View
from components.ride import Clock, Incident, Incidents, Penalty, Player
from components.values.numbers import clamp
from components.world import the

FADE_OUT, FADE_IN = 9.0, 12.0  # steps
HARDEST_HOLD = 45  # steps; a crash that holds the bike this long has its full force


class FollowCrash(esper.Processor):
    def process(self) -> None:
        crash, step, now = the(Crash), the(Moment).step, the(Clock).step
        crash.age, crash.force, crash.blackout = None, 0.0, 0.0
        if not the(View).has_effects:
            return
        for _, (_, penalty, incidents) in esper.get_components(Player, Penalty, Incidents):
            freed, hold = incidents.put_back_step, penalty.held_until - penalty.incident_step
            if penalty.incident is Incident.CRASH and freed < penalty.incident_step:
                if now <= penalty.held_until and hold > 0:
                    crash.age, crash.force = max(step - penalty.incident_step, 0), clamp(hold / HARDEST_HOLD)
                    crash.blackout = clamp(1 - (penalty.held_until - step) / min(FADE_OUT, hold / 2))
                    return
                if penalty.held_until:  # release 1's replays ride on with no put-back
                    freed = max(freed, penalty.held_until)
            if 0 <= freed <= now:
                crash.blackout = clamp(1 - (step - freed) / FADE_IN)
