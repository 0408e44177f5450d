"""Sound each bike's engine and its horn.

Reads Bike, Clock, Controls, Footing, Listener, Photographer, Player and Rival; writes Gearbox and Voices.
"""

import math
from collections.abc import Iterator

import esper

from components.photographer import Photographer
from components.race import Rival
from components.ride import Bike, Clock, Controls, Footing, Player
from components.sound import ENGINE_LAYERS, Bus, Gearbox, Listener, Live, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the
from systems.common.acoustics import heard_on_bike
from systems.common.engine import GEAR_TOPS, SHIFT_AT, engine

LOAD_PER_SLOPE = 4.0  # so a climb of 10% adds 0.4
SHIFT_STEPS = 3  # for which the throttle is shut, in changing up
FREE_REVS = 3.5  # thousands a minute that the throttle adds while the bike waits for the start
IDLING, AT_FULL_REVS, AT_TOP_SPEED, COASTING = 0.27, 0.35, 0.25, 0.62  # three gains that add, and a share
HORN = 0.9
# One note would tire the ear, so at a steady speed the engine wavers, and slowly gives way to the country.
WAVER, STEADY_WITHIN = 0.012, 0.08  # shares of the revs
RECEDES_FROM, RECEDES_FOR, RECEDES_BY = 90, 240, 0.35  # steps; and a share of the gain


def layer_gains(revs: float) -> list[float]:
    """The two layers that were made nearest to these revs share the sound. They are an octave apart."""
    at = clamp(math.log2(revs / ENGINE_LAYERS[0]), 0, len(ENGINE_LAYERS) - 1)
    return [max(1 - abs(at - layer), 0.0) for layer in range(len(ENGINE_LAYERS))]


def follow(gearbox: Gearbox, gear: int, revs: float, listener: Listener) -> None:
    if listener.has_jumped:
        gearbox.changed_up_at = Gearbox().changed_up_at
    elif gear > gearbox.gear:
        gearbox.changed_up_at = listener.step
    if listener.has_jumped or abs(revs - gearbox.steady_revs) > STEADY_WITHIN * revs:
        gearbox.steady_revs, gearbox.steady_since = revs, listener.step
    gearbox.gear = gear


def engine_voices(
    bike: Bike, controls: Controls, gearbox: Gearbox, slope: float, listener: Listener, live: Live
) -> Iterator[Voice]:
    speed = bike.speed * STEPS_PER_SECOND
    throttle = controls.throttle if live.throttle is None else live.throttle
    if live.waited and live.throttle is None:
        throttle = 0.0
    gear, revs = engine(speed, throttle)
    if live.waited and gear == 1:
        revs = engine(0, throttle)[1] + FREE_REVS * throttle
    follow(gearbox, gear, revs, listener)

    is_shut = not throttle or listener.step - gearbox.changed_up_at < SHIFT_STEPS
    load = 0.0 if is_shut else clamp(math.sqrt(throttle) + LOAD_PER_SLOPE * slope)
    gain = IDLING + AT_FULL_REVS * revs / SHIFT_AT + AT_TOP_SPEED * speed / GEAR_TOPS[-1]
    gain *= COASTING + (1 - COASTING) * load
    steadiness = clamp((listener.step - gearbox.steady_since - RECEDES_FROM) / RECEDES_FOR)
    gain *= 1 - RECEDES_BY * steadiness
    revs *= 1 + WAVER * steadiness * (math.sin(listener.step / 23) + math.sin(listener.step / 61))
    # Silent layers are listed too, which keeps all of them at the same point of the engine's cycle.
    for layer, (made_at, share) in enumerate(zip(ENGINE_LAYERS, layer_gains(revs), strict=True)):
        yield Voice(f"engine {layer}", gain * share, revs / made_at, 0, 1 - load, Bus.ENGINE)


def blip(rival: Rival, waited: int) -> float:
    """The throttle of a rival on the grid. Each keeps their own time."""
    return clamp(0.1 + 1.1 * math.sin(waited / (2.6 + 0.35 * rival.number) + 2.4 * rival.number))


class HearEngine(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        for entity, (bike, controls, gearbox, footing) in esper.get_components(
            Bike, Controls, Gearbox, Footing
        ):
            if entity in listener.near_bikes:
                has_keys = esper.has_component(entity, Player)
                live = listener.live if has_keys else Live(waited=listener.live.waited)
                if (
                    listener.live.waited
                    and not the(Clock).step
                    and (rival := esper.try_component(entity, Rival))
                ):
                    live = live._replace(throttle=blip(rival, live.waited))
                person, voices = esper.component_for_entity(entity, Photographer), list[Voice]()
                if not person.is_engine_cut:
                    voices += engine_voices(bike, controls, gearbox, footing.slope, listener, live)
                if (live.horn or (controls.horn and not live.waited)) and not person.is_afoot:
                    voices.append(Voice("horn", HORN))
                the(Voices).sounding += heard_on_bike(voices, listener, entity)
