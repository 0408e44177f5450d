"""Chime at each split and at the end of a lap, for a player. The autopilot is not racing.

Reads Clock, Controls, Listener, Player, Road and Timing; writes Voices.
"""

import esper

from components.level import Road
from components.ride import Clock, Controls, Player, Timing
from components.sound import Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND
from components.world import the

LONGEST = 2 * STEPS_PER_SECOND  # neither chime lasts longer


class HearTiming(esper.Processor):
    def process(self) -> None:
        for _, (_, timing, controls) in esper.get_components(Player, Timing, Controls):
            if not (controls.manual and (timing.splits or timing.laps)):
                continue
            sound = "split" if timing.splits else "finish"
            began = timing.lap_start + (timing.splits[-1] if timing.splits else 0)
            # The ride's clock stops at the end of an open road, and the listener's goes on.
            is_over = timing.laps and not the(Road).route.loop
            age = (the(Listener).step if is_over else the(Clock).step) - began
            if age < LONGEST:
                the(Voices).sounding.append(Voice(sound, source=began, age=age / STEPS_PER_SECOND))
