"""Sound the truck and the nearest traffic.

Reads Kind, Listener, Road, Sprite, Truck and Vehicle; writes Voices.
"""

import cmath

import esper

from components.level import Road
from components.movers import Truck
from components.scenery import Kind, Sprite
from components.sound import Bus, Listener, Voice, Voices
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the
from systems.common.acoustics import EARSHOT, heard_from, vehicles_near

MAX_VEHICLES = 3
CRUISING = {"car": 22.0, "van": 22.0, "tractor": 8.0, "truck": 30.0}  # metres a second
STANDING_PITCH, STANDING_GAIN = 0.6, 0.4
PITCH_SPREAD = 0.2  # no two engines are quite alike


def running(name: str, entity: int, speed: float, presence: float) -> Voice:
    sound = name if name in CRUISING else "car"
    effort = clamp(speed * STEPS_PER_SECOND / CRUISING[sound], 0, 1.4)
    pitch = (STANDING_PITCH + (1 - STANDING_PITCH) * effort) * (
        1 + PITCH_SPREAD * (hashed(0, entity, 0) - 0.5)
    )
    gain = presence * (STANDING_GAIN + (1 - STANDING_GAIN) * min(effort, 1))
    return Voice(sound, gain, pitch, bus=Bus.ENGINE, source=entity)


class HearVehicles(esper.Processor):
    def process(self) -> None:
        listener, route, voices = the(Listener), the(Road).route, the(Voices).sounding
        moves = not listener.live.waited
        for _, entity, vehicle in vehicles_near(listener, EARSHOT)[:MAX_VEHICLES]:
            if kind := esper.try_component(entity, Kind):
                voice = running(kind.name, entity, moves * vehicle.speed, vehicle.presence)
                velocity = cmath.rect(moves * vehicle.speed, vehicle.heading)
                voices.append(heard_from(voice, listener, vehicle.place, velocity))
        for entity, (truck, sprite) in esper.get_components(Truck, Sprite):
            path = route.path_at(truck.distance if route.loop else min(truck.distance, route.length))
            place = route.centre(path)
            if sprite.opacity and abs(place - listener.place) < EARSHOT:
                voice = running("truck", entity, moves * truck.speed, sprite.opacity)
                velocity = cmath.rect(moves * truck.speed, cmath.phase(place - route.centre(path - 1)))
                voices.append(heard_from(voice, listener, place, velocity))
