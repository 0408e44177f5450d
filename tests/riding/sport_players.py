"""Scripted players. They ride through `game.api`, press keys on or off, and see the road 200 ms late."""

import cmath
import math
from collections import deque
from typing import NamedTuple

import esper

from components.ride import Scrape
from components.traffic import Vehicle
from systems.common.riders import of_followed

LATE = 6  # steps
SECONDS_TO_PASS = 3.0


class Player(NamedTuple):
    daring: float = 1.0
    """Times the safe speed at which they brake."""
    aim_seconds: float = 0.7
    least_aim: float = 5.0
    tolerance: float = 2.0
    """Degrees off their aim at which they steer."""
    foresight: float = 0.2
    """Seconds ahead at which they read the safe speed."""
    brakes: bool = True
    coasts: bool = False
    """Never braking, they at least shut the throttle."""

    def keys(self, ride, pressed):
        return keys(ride, self)


CAREFUL, NEVER_BRAKES = Player(), Player(brakes=False)
COASTS = Player(brakes=False, coasts=True)
TUNED = Player(daring=1.22)


class Outcome(NamedTuple):
    medal: str | None
    seconds: float
    on_road: float
    incidents: int
    sideways: float
    """The most, in m/s², from one row's speed and heading to the next's, unless a wall turned it."""


def among_traffic(ride):
    """Metres across the road at which to ride, and the most speed. They pass only if nothing is coming."""
    row = ride.row
    with ride.world():
        vehicles = [
            (each.path - row["distance"], each.direction * each.speed * 30)
            for _, each in esper.get_component(Vehicle)
            if each.direction
        ]
    speed, lane = row["speed"], row["width"] / 4
    is_coming = any(-5 < gap < 20 + SECONDS_TO_PASS * (speed - own) for gap, own in vehicles if own < 0)
    caught = [(gap, own) for gap, own in vehicles if own >= 0 and -6 < gap < 14 + 2.5 * max(speed - own, 0)]
    if not caught:
        return lane * is_coming, math.inf
    gap, own = min(caught)
    if is_coming and gap > 6:
        return lane, own + (gap - 14) / 2.5
    return 0.0 if is_coming else -lane, math.inf


def keys(ride, player):
    across, most = among_traffic(ride)
    row = ride.row
    speed, aim = row["speed"], ride.road_ahead(max(player.least_aim, player.aim_seconds * row["speed"]))
    place = complex(aim["north"], aim["east"]) + 1j * cmath.rect(across, math.radians(aim["heading"]))
    bearing = math.degrees(cmath.phase(place - complex(row["north"], row["east"])))
    error = math.remainder(bearing - row["heading"], 360)
    too_fast = speed > min(player.daring * ride.road_ahead(player.foresight * speed)["safe_speed"], most)
    steer = (error > player.tolerance) - (error < -player.tolerance)
    return steer, int(not (too_fast and (player.brakes or player.coasts))), int(too_fast and player.brakes)


def _is_scraping(ride):
    with ride.world():
        return of_followed(Scrape).step == ride.row["step"]


def ride_lap(ride, player, most_steps=30_000, give_up=False, stays_on=False):
    """With `give_up`, they stop at their first incident, and with `stays_on` at the road's edge."""
    pressed, rows, sideways = deque([(0, 1, 0)] * LATE), [ride.row], 0.0
    while not rows[-1]["finished"] and len(rows) < most_steps and not (give_up and rows[-1]["incidents"]):
        if stays_on and abs(rows[-1]["across"]) > rows[-1]["width"] / 2 - 0.1:
            break
        pressed.append(player.keys(ride, pressed))
        rows.append(ride.drive(*pressed.popleft()))
        last, row = rows[-2:]
        turn = abs(math.radians(math.remainder(row["heading"] - last["heading"], 360))) * 30 * row["speed"]
        if turn > sideways and last["incidents"] == row["incidents"] and not _is_scraping(ride):
            sideways = turn
    on_road = sum(row["on_road"] for row in rows) / len(rows)
    return Outcome(ride.medal, rows[-1]["step"] / 30, on_road, rows[-1]["incidents"], sideways)
