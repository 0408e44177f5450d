"""Sound a crash, a ducking and a put-back.

Reads Clock, Footing, Incidents, Penalty and Player; writes Voices.
"""

import esper

from components.ride import Clock, Footing, Hazard, Incidents, Penalty, Player
from components.sound import Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the

LONGEST = STEPS_PER_SECOND  # none of these sounds lasts longer
HARDEST_HOLD = 45  # steps; a crash that holds the bike this long has its full force
BUMP = 0.5  # the gain of the gentlest


class HearIncidents(esper.Processor):
    def process(self) -> None:
        now, voices = the(Clock).step, the(Voices).sounding
        for _, (_, incidents, penalty, footing) in esper.get_components(Player, Incidents, Penalty, Footing):
            force = clamp((penalty.held_until - incidents.crash_step) / HARDEST_HOLD)
            for sound, began, gain in (
                ("thump", incidents.crash_step, BUMP + (1 - BUMP) * force),
                ("splash", footing.hazard_step if footing.hazard is Hazard.WATER else -1, 1.0),
                ("put back", incidents.put_back_step, 1.0),
            ):
                if began >= 0 and 0 <= now - began < LONGEST:
                    voices.append(Voice(sound, gain, source=began, age=(now - began) / STEPS_PER_SECOND))
