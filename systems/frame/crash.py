"""Time the showing of each bike's crash, and the fades either side of a put-back.

Reads Bike, Clock, Followed, Incidents, Moment, Penalty, Player and View; writes Crash.
"""

import esper

from components.frame import Moment, View
from components.ride import Bike, Clock, Incidents, Penalty
from components.shown_bike import Crash
from components.values.numbers import clamp
from components.world import the
from systems.common.bike import crash_force, is_stuck
from systems.common.riders import followed

FADE_OUT, FADE_IN = 9.0, 12.0  # steps


class FollowCrash(esper.Processor):
    def process(self) -> None:
        step, now, unshown = the(Moment).step, the(Clock).step, None if the(View).has_effects else followed()
        for entity, (crash, bike, penalty, incidents) in esper.get_components(
            Crash, Bike, Penalty, Incidents
        ):
            crash.age, crash.force, crash.blackout, crash.landing = None, 0.0, 0.0, None
            if entity == unshown:
                continue
            began, freed = incidents.crash_step, incidents.free_at + 1
            force = crash_force(penalty, incidents)  # after a mere bump, the rider keeps the view
            if force and now < freed and (now <= penalty.held_until or is_stuck(bike, penalty, now)):
                crash.age, crash.force = max(step - began, 0), force
                crash.blackout = clamp(1 - (incidents.free_at - step) / FADE_OUT)
                if penalty.held_until >= incidents.free_at:  # or else the rider may yet work it free
                    crash.landing = penalty.landing
            elif penalty.held_until == incidents.free_at:  # release 1's replays ride on with no put-back
                crash.blackout = clamp(1 - (step - freed) / FADE_IN)
            elif incidents.put_back_step >= 0:
                crash.blackout = clamp(1 - (step - incidents.put_back_step) / FADE_IN)
