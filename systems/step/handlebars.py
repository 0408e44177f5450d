"""Turn the player's hands into a lean and a throttle. Reads Hands, Bike and Road; writes Controls.

Lean sets the rate of turn whatever the speed, so the lean that takes a corner would throw a fast bike
off the road. Holding a key therefore builds lean slowly at speed, and a tap moves the bike about half a
metre. Let go, the bike stands up and lines itself up with the road, too weakly to take a bend for you.
"""

import math

import esper

from components.level import Road
from components.ride import Bike, Controls, Hands, Rider
from components.values.numbers import clamp, toward
from components.values.pace import ACCELERATION, TOP_SPEED
from components.world import the

SLOW_LEAN, FAST_LEAN = math.radians(24), math.radians(14)
SLOW_RATE, RATE_HALVES_AT = math.radians(4), 0.4  # the rate is a step's; the speed, metres a step
RETURN_RATE = 2.5  # standing up is this much quicker than leaning over
ALIGN_GAIN, ALIGN_LEAN, ALIGN_WITHIN = 1.2, math.radians(4), math.radians(25)
BRAKE, BRAKE_PER_SPEED = 0.015, 0.02
DRAG = 0.002


def steered_lean(bike: Bike, steer: float, road_yaw: float) -> float:
    rate = SLOW_RATE / (1 + bike.speed / RATE_HALVES_AT)
    target = steer * (SLOW_LEAN + (FAST_LEAN - SLOW_LEAN) * bike.speed / TOP_SPEED)
    askew = math.remainder(bike.yaw - road_yaw, math.pi)  # either way along the road will do
    if not steer and bike.on_route and bike.speed and abs(askew) < ALIGN_WITHIN:
        target = clamp(-ALIGN_GAIN * askew, -ALIGN_LEAN, ALIGN_LEAN)
    standing_up = (target - bike.lean) * bike.lean < 0
    return toward(bike.lean, target, rate * RETURN_RATE if standing_up or not steer else rate)


def acceleration(speed: float, throttle: float, brake: float) -> float:
    if brake:
        return -brake * (BRAKE + BRAKE_PER_SPEED * speed)
    return throttle * (ACCELERATION + DRAG) - DRAG


class WorkHandlebars(esper.Processor):
    def process(self) -> None:
        hands = the(Hands)
        if hands.rider is Rider.PLAYER:
            bike, controls = the(Bike), the(Controls)
            road_yaw = bike.along * the(Road).route.legs[bike.leg].curvature
            controls.lean = steered_lean(bike, hands.steer, road_yaw)
            controls.acceleration = acceleration(bike.speed, hands.throttle, hands.brake)
            controls.manual, controls.put_back = True, hands.put_back
