"""Practised players, for `ride_lap`. They too use only keys and `game.api`, and see the road 200 ms late.

Like anyone who has learnt a game, they allow for that: they guess where the keys that they have already
pressed will have taken the bike. Their idea of it is rough: it has no hills, and no help with steering.
"""

import cmath
import math
from typing import NamedTuple

import esper

from components.traffic import Vehicle

STEP, GRAVITY = 1 / 30, 9.81
LEAN_RATE = math.radians(8)
LEAST_AIM = 2.5
NOTICE, CHANGE = 3.0, 1.5  # seconds before a vehicle by which they are out of its way, and that this takes


class Guess(NamedTuple):
    place: complex
    heading: float
    speed: float
    lean: float
    """To the right."""

    def lean_after(self, steer, grip):
        target = math.atan(steer * min(grip, self.speed**2 / 1.4) / GRAVITY)
        rate = LEAN_RATE * (1.5 if (target - self.lean) * self.lean < 0 else 1)
        return self.lean + max(-rate, min(rate, target - self.lean))

    def after(self, steer, throttle, brake, grip):
        sideways = GRAVITY * math.tan(self.lean_after(steer, grip))
        spare = max(0.85 * math.sqrt(max(grip**2 - sideways**2, 0)), 0.2 * grip)
        force = -0.82 * grip if brake else throttle * min(7.5, 190 / max(self.speed, 1), spare)
        given = min(1, 1.05 * grip / (math.hypot(sideways, force) or grip))
        speed = max(self.speed + STEP * (given * force - 0.3 - 0.0005 * self.speed**2), 0.01)
        turn = STEP * given * sideways / speed
        place = self.place + cmath.rect(STEP * speed, self.heading + turn / 2)
        return Guess(place, self.heading + turn, speed, math.atan(given * sideways / GRAVITY))


def place_of(row):
    return complex(row["north"], row["east"])


def caution(ride, row):
    """From 0 to 1: how far they give up the best line for the gap between the lanes."""
    with ride.world():
        vehicles = [each for _, each in esper.get_component(Vehicle) if each.direction]
    most = 0
    for vehicle in vehicles:
        gap = vehicle.path - row["distance"]
        closing = max(row["speed"] - vehicle.direction * vehicle.speed / STEP, 5)
        seconds = (gap - 8) / closing if gap > 0 else NOTICE + (-gap - 6) / closing
        most = max(most, min(1 - (seconds - NOTICE) / CHANGE, 1))
    return most


class Practised(NamedTuple):
    daring: float = 0.985
    """Times the best line's speed."""
    centre_daring: float = 1.2
    """Times the safe speed, when they are on the centre line."""
    rides_line: bool = True
    aim_seconds: float = 0.35

    def keys(self, ride, pressed):
        row = ride.row
        grip, care = row["grip"], caution(ride, row) if self.rides_line else 1
        bike = Guess(place_of(row), math.radians(row["heading"]), row["speed"], math.radians(row["lean"]))
        for each in pressed:
            bike = bike.after(*each, grip)
        # Inside a bend, the road goes by faster than the bike does.
        gone = abs(bike.place - place_of(row))
        for _ in range(2):
            there = self.ahead(ride, gone, care)
            gone += ((bike.place - there) * cmath.rect(1, -bike.heading)).real

        aim = self.ahead(ride, gone + max(self.aim_seconds * bike.speed, LEAST_AIM), care) - bike.place
        sideways = 2 * math.sin(cmath.phase(aim) - bike.heading) / abs(aim) * bike.speed**2
        lean = math.atan(sideways / GRAVITY)
        steer = min((0, 1, -1), key=lambda steer: abs(bike.lean_after(steer, grip) - lean))
        if abs(sideways) > 0.93 * grip:
            steer = 1 if sideways > 0 else -1

        soon = gone + 2 * STEP * bike.speed
        most = self.centre_daring * ride.road_ahead(soon)["safe_speed"]
        most = most if care else self.daring * ride.line_ahead(soon)["speed"]
        return steer, int(bike.speed < most), int(bike.speed > most + 0.3 * STEP * grip)

    @staticmethod
    def ahead(ride, metres, care):
        centre = place_of(ride.road_ahead(metres)) if care else 0
        return centre if care == 1 else care * centre + (1 - care) * place_of(ride.line_ahead(metres))


ON_THE_LINE = Practised()
ON_THE_CENTRE = [
    Practised(rides_line=False, centre_daring=1.2 + 0.03 * more, aim_seconds=0.5) for more in range(10)
]
