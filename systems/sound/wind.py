"""Sound the wind, which rises with speed and drops in a wake. Reads Listener and Racer; writes Voices."""

import math

import esper

from components.race import Racer
from components.sound import Bus, Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the

FULL_AT = 70.0  # metres a second
BREEZE, RUSH = 0.07, 0.75  # gains: at rest, and what full speed adds
SHELTERED = 0.6
GUSTS = 0.3  # as a share of the gain


def gust(seconds: float) -> float:
    """From -1 to 1. Its three periods never line up."""
    return (math.sin(0.37 * seconds) + math.sin(0.83 * seconds + 1) + math.sin(1.51 * seconds + 2)) / 3


class HearWind(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        rush = clamp(abs(listener.velocity) * STEPS_PER_SECOND / FULL_AT)
        if racer := esper.try_component(listener.bike, Racer):
            rush *= 1 - SHELTERED * racer.shelter
        # Each ear has its own part of the sound, so that the wind is all round and not inside the head.
        for ear, pan in enumerate((-0.9, 0.9)):
            strength = gust(listener.step / STEPS_PER_SECOND + 1.3 * ear)
            gain = (BREEZE + RUSH * rush**1.5) * (1 + GUSTS * strength)
            pitch = 0.7 + 0.55 * rush + 0.07 * strength + 0.04 * ear
            the(Voices).sounding.append(Voice("wind", gain, pitch, pan, 1 - rush, Bus.NATURE, ear, 2.0 * ear))
