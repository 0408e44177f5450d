"""Sound each bike's tyres on their surface, and their squeal as grip runs out.

Reads Bike, Listener, Rival, Road and Tyres; writes Voices.
"""

from collections.abc import Iterator

import esper

from components.level import Road
from components.ride import Bike, Tyres
from components.sound import Bus, Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.surface import ASPHALT, GRASS, GRAVEL, Surface
from components.world import the
from systems.common.acoustics import heard_on_bike
from systems.common.bike import surface_under
from systems.common.forces import SLIDING

GAINS = {ASPHALT: 0.3, GRAVEL: 0.62, GRASS: 0.6}
FULL_AT, SQUEALS_FULLY_AT = 35.0, 8.0  # metres a second
FIRST_SQUEAL, SLIDE = 0.22, 0.5  # gains: at the warning, where it has to be noticed, and what a slide adds
LOOSE_SQUEAL = 0.6  # the share of that which is left off asphalt, where the tyres scrub as well


def tyre_voices(speed: float, surface: Surface, load: float) -> Iterator[Voice]:
    rolling = clamp(speed / FULL_AT)
    gain = GAINS[surface] * rolling**0.7
    yield Voice(surface.name, gain, 0.7 + 0.5 * rolling, 0, 0.7 * (1 - rolling), Bus.ENGINE)
    if load < Tyres.WARNING:
        return
    # These are warnings, so they are not on the engine's bus, which the player may have turned down.
    strain = clamp((load - Tyres.WARNING) / (SLIDING - Tyres.WARNING))
    gain = (FIRST_SQUEAL + SLIDE * strain) * clamp(speed / SQUEALS_FULLY_AT)
    if surface == ASPHALT:
        yield Voice("squeal", gain, 0.92 + 0.16 * strain, 0, 0.6 * (1 - strain))
    else:
        yield Voice("squeal", LOOSE_SQUEAL * gain, 0.72 + 0.12 * strain, 0, 0.8)
        yield Voice("gravel", gain, 1.5, source=1)


class HearTyres(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        for entity, (bike, tyres) in esper.get_components(Bike, Tyres):
            if bike.speed and not listener.live.waited and entity in listener.near_bikes:
                voices = tyre_voices(
                    bike.speed * STEPS_PER_SECOND, surface_under(bike, the(Road)), tyres.load
                )
                the(Voices).sounding += heard_on_bike(voices, listener, entity)
