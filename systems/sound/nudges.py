"""Knock as two bikes touch.

Reads Bike, Clock, Listener, Racer and Rival; writes Voices.
"""

import esper

from components.race import Racer
from components.ride import Clock
from components.sound import Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from systems.common.acoustics import heard_on_bike
from systems.common.racers import nudge_force

LASTS = 9  # steps. While two lean on each other, the knock comes again so often


class HearNudges(esper.Processor):
    def process(self) -> None:
        listener, now = the(Listener), the(Clock).step
        for entity, racer in esper.get_component(Racer):
            if entity in listener.near_bikes and 0 <= now - racer.touched_at < LASTS:
                # A voice that stays listed plays on, so a touch that goes on does not stutter.
                age, beat = (now - racer.touched_at) / STEPS_PER_SECOND, racer.touched_at // LASTS
                knock = Voice("knock", nudge_force(racer), source=beat, age=age)
                the(Voices).sounding += heard_on_bike([knock], listener, entity)
