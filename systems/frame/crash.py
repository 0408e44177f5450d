"""Time the showing of a crash, and the fades either side of a put-back.

Reads Bike, Clock, Incidents, Moment, Penalty, Player and View; writes Crash.
"""

import esper

from components.frame import Crash, Moment, View
from components.ride import Bike, Clock, Incidents, Penalty, Player
from components.values.numbers import clamp
from components.world import the

FADE_OUT, FADE_IN = 9.0, 12.0  # steps
STILL_PUSHING = 8  # steps since it last touched what it hit
HARDEST_HOLD = 45  # steps; a crash that holds the bike this long has its full force


class FollowCrash(esper.Processor):
    def process(self) -> None:
        crash, step, now = the(Crash), the(Moment).step, the(Clock).step
        crash.age, crash.force, crash.blackout = None, 0.0, 0.0
        if not the(View).has_effects:
            return
        for _, (_, bike, penalty, incidents) in esper.get_components(Player, Bike, Penalty, Incidents):
            began, freed = incidents.crash_step, incidents.free_at + 1
            hold = penalty.held_until - began  # a mere bump has none, and the rider keeps the view
            is_stuck = not bike.speed or now - penalty.incident_step < STILL_PUSHING
            if hold > 0 and now < freed and (now <= penalty.held_until or is_stuck):
                crash.age, crash.force = max(step - began, 0), clamp(hold / HARDEST_HOLD)
                crash.blackout = clamp(1 - (incidents.free_at - step) / FADE_OUT)
            elif penalty.held_until == incidents.free_at:  # release 1's replays ride on with no put-back
                crash.blackout = clamp(1 - (step - freed) / FADE_IN)
            elif incidents.put_back_step >= 0:
                crash.blackout = clamp(1 - (step - incidents.put_back_step) / FADE_IN)
