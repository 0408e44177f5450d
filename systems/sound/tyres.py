"""Sound the tyres on their surface, and their squeal as grip runs out.

Reads Bike, Listener, Player, Road and Tyres; writes Voices.
"""

import esper

from components.level import Road
from components.ride import Bike, Player, Tyres
from components.sound import Bus, Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.traction import SLIDING
from components.world import the

GAINS = {"asphalt": 0.3, "gravel": 0.62, "grass": 0.6}
FULL_AT, SQUEALS_FULLY_AT = 35.0, 8.0  # metres a second
FIRST_SQUEAL, SLIDE = 0.22, 0.5  # gains: at the warning, where it has to be noticed, and what a slide adds
LOOSE_SQUEAL = 0.6  # the share of that which is left off asphalt, where the tyres scrub as well


def surface_under(bike: Bike, road: Road) -> str:
    if not bike.on_road:
        return "grass"
    segment, _ = road.route.segment_at(road.route.legs[bike.leg], bike.along)
    return "gravel" if road.is_gravel(segment) else "asphalt"


class HearTyres(esper.Processor):
    def process(self) -> None:
        speed, voices = abs(the(Listener).velocity) * STEPS_PER_SECOND, the(Voices).sounding
        if not speed:
            return
        for _, (_, bike, tyres) in esper.get_components(Player, Bike, Tyres):
            surface, rolling = surface_under(bike, the(Road)), clamp(speed / FULL_AT)
            gain = GAINS[surface] * rolling**0.7
            voices.append(Voice(surface, gain, 0.7 + 0.5 * rolling, 0, 0.7 * (1 - rolling), Bus.ENGINE))
            if tyres.load < Tyres.WARNING:
                continue
            # These are warnings, so they are not on the engine's bus, which the player may have turned down.
            strain = clamp((tyres.load - Tyres.WARNING) / (SLIDING - Tyres.WARNING))
            gain = (FIRST_SQUEAL + SLIDE * strain) * clamp(speed / SQUEALS_FULLY_AT)
            if surface == "asphalt":
                voices.append(Voice("squeal", gain, 0.92 + 0.16 * strain, 0, 0.6 * (1 - strain)))
            else:
                voices.append(Voice("squeal", LOOSE_SQUEAL * gain, 0.72 + 0.12 * strain, 0, 0.8))
                voices.append(Voice("gravel", gain, 1.5, source=1))
