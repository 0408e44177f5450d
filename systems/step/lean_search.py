"""The reference's rider, for long straights between corners. Reads Bike and Road; writes Controls.

Its path is chaotic: an error of 1e-12 can move the finish by a hundred steps. The twelve halvings, the
strict `y < 0` and the coast's whole moves must all stay as they are.
"""

import math
from math import cos, sin

import esper

from components.level import Road
from components.ride import TURN_PER_LEAN, Bike, Controls, Hands, Rider
from components.values.pace import ACCELERATION, BRAKING_DISTANCE, braking, turn_speed
from components.values.route import Route
from components.world import the

EDGE = 1.95  # five centimetres inside the rail
LOOK_AHEAD = 25.0
MOST_MOVES = 2000
LEAN_RANGE = math.radians(1)  # either way, each step
HALVINGS = 12
SQUARE = math.pi / 2


def coast(bike: Bike, lean: float, guard_spin: bool) -> tuple[float, int | None]:
    """Ride on in the mind at one lean. Returns the last y, and the moves made if it ran off the road.

    A slow, steep coast can loop inside the road. With `guard_spin`, that counts as ending on that side.
    """
    x, y, yaw, speed = bike.x, bike.y, bike.yaw, bike.speed
    start = x
    left, right = min(-EDGE, y), max(EDGE, y)
    least_yaw, most_yaw = (min(-SQUARE, yaw), max(SQUARE, yaw)) if guard_spin else (-math.inf, math.inf)
    turn = TURN_PER_LEAN * lean
    half_turn = turn / 2
    for move in range(1, MOST_MOVES + 1):
        course = yaw + half_turn
        x += speed * cos(course)
        y += speed * sin(course)
        yaw += turn
        if y < left or y > right:
            return y, move
        if yaw < least_yaw or yaw > most_yaw:
            return yaw, None
        if x - start >= LOOK_AHEAD:
            break
    return y, None


def search_lean(bike: Bike) -> float:
    """The lean whose coast ends on the centre line."""
    low, high = bike.lean - LEAN_RANGE, bike.lean + LEAN_RANGE
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        if coast(bike, middle, guard_spin=True)[0] < 0:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def throttle(bike: Bike, lean: float, route: Route) -> float:
    """Speed up, unless the corner ahead or the road's edge says otherwise."""
    leg = route.legs[bike.leg]
    acceleration = ACCELERATION
    if leg.length - bike.x <= BRAKING_DISTANCE:
        turn_in, target = leg.length, 0.0
        if leg.corner:
            turn_in -= route.half_width / math.tan(abs(leg.corner))
            target = turn_speed(leg.corner)
        acceleration = min(acceleration, braking(bike.speed, target, turn_in - bike.x))
    if moves := coast(bike, lean, guard_spin=False)[1]:
        acceleration = min(acceleration, -bike.speed / (2 * moves) * math.exp(-moves / 20))
    return acceleration


class SearchLean(esper.Processor):
    def process(self) -> None:
        road, bike, controls = the(Road), the(Bike), the(Controls)
        if the(Hands).rider is Rider.AUTOPILOT and road.lean_search and not bike.handled:
            controls.lean = search_lean(bike)
            controls.acceleration = throttle(bike, controls.lean, road.route)
            controls.manual = controls.put_back = False
