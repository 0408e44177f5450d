"""How a sound changes on its way from a place to the Listener."""

import cmath
from collections.abc import Iterable

import esper

from components.race import Rival
from components.ride import Bike
from components.sound import Listener, Voice
from components.traffic import Vehicle
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND, clamp, ease

SPEED_OF_SOUND = 343 / STEPS_PER_SECOND
EARSHOT = 180.0  # metres
HALF_LOUD_AT, HALF_DULL_AT = 22.0, 60.0
FADES_OVER = 60.0  # the last metres of earshot
WIDEST_PAN = 0.85  # the far ear always hears a little
CENTRED_WITHIN = 1.5  # metres; a thing that passes through the listener does not flick from ear to ear
DULLER_BEHIND = 0.25
PITCH_SPREAD = 0.08  # between bikes, so that two at one speed are not heard as one
RIVAL_PITCHES = 1.12, 0.94, 0.82, 1.19, 0.88, 1.06, 1.27
RIVAL_GAIN = 0.7  # so that the pack does not drown one's own engine


def heard_from(voice: Voice, listener: Listener, place: complex, velocity: complex = 0j) -> Voice:
    """Panned, fainter and duller with distance, and with the Doppler shift."""
    offset = place - listener.place
    distance = abs(offset)
    toward = offset / max(distance, CENTRED_WITHIN)
    seen = toward * cmath.rect(1, -listener.heading)
    closing, receding = ((each * toward.conjugate()).real for each in (listener.velocity, velocity))
    fade = ease(clamp((EARSHOT - distance) / FADES_OVER))
    return voice._replace(
        gain=voice.gain * fade * HALF_LOUD_AT / (HALF_LOUD_AT + distance),
        pitch=voice.pitch * (SPEED_OF_SOUND + closing) / (SPEED_OF_SOUND + receding),
        pan=WIDEST_PAN * seen.imag,
        dullness=clamp(distance / (distance + HALF_DULL_AT) + DULLER_BEHIND * max(-seen.real, 0)),
    )


def vehicles_near(listener: Listener, within: float) -> list[tuple[float, int, Vehicle]]:
    """Nearest first: the metres to each, its entity, and it."""
    return sorted(
        (gap, entity, vehicle)
        for entity, vehicle in esper.get_component(Vehicle)
        if vehicle.direction and (gap := abs(vehicle.place - listener.place)) < within
    )


def heard_on_bike(voices: Iterable[Voice], listener: Listener, entity: int) -> Iterable[Voice]:
    """A bike's voices: as they are if the listener rides it, and otherwise from where it is."""
    if entity == listener.bike:
        return voices
    bike = esper.component_for_entity(entity, Bike)
    velocity = 0j if listener.live.waited else cmath.rect(bike.speed, bike.heading)
    rival = esper.try_component(entity, Rival)
    tuned = RIVAL_PITCHES[rival.number - 1] if rival else 1 + PITCH_SPREAD * (hashed(4, entity, 0) - 0.5)
    way = heard_from(Voice("", RIVAL_GAIN if rival else 1, tuned), listener, bike.place, velocity)
    return (
        voice._replace(
            gain=voice.gain * way.gain,
            pitch=voice.pitch * way.pitch,
            pan=way.pan,
            dullness=max(voice.dullness, way.dullness),
            source=voice.source + (entity << 32),
        )
        for voice in voices
    )
