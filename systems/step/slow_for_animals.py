"""Ease the autopilot's throttle for a crossing cat or an animal worth watching.

Reads Bike, Encounters and Programme; writes Controls.
"""

import esper

from components.level import Programme, Road
from components.ride import Bike, Clock, Controls, Encounters, Hands, Rider
from components.scenery import Crossing
from components.values.pace import braking
from components.world import the

GAWKING_SPEED = 0.2
GAWKING_GAP = 25.0  # it is down to that speed this far short of the animal
STALL = 0.01  # the speed left by a brake that would have stopped the bike for good


def cat_is_crossing(encounters: Encounters, step: int) -> bool:
    return any(
        step - began < Crossing.FRAMES
        and esper.entity_exists(entity)
        and esper.has_component(entity, Crossing)
        for (_, entity), began in encounters.began.items()
    )


class EaseThrottle(esper.Processor):
    def process(self) -> None:
        if the(Hands).rider is not Rider.AUTOPILOT:
            return
        road, bike, controls = the(Road), the(Bike), the(Controls)
        acceleration = controls.acceleration
        if cat_is_crossing(the(Encounters), the(Clock).step):
            acceleration = min(acceleration, 0.0)
        if watching := bike.watching(road.route, the(Programme)):
            room = max(watching[1] - GAWKING_GAP, 1)
            gawking = braking(bike.speed, GAWKING_SPEED, room)
            if gawking > 0 and (bike.handled or not road.lean_search):
                gawking = GAWKING_SPEED - bike.speed  # or a standing bike would take a minute to get there
            acceleration = min(acceleration, gawking)
        controls.acceleration = acceleration if bike.speed + acceleration > 0 else STALL - bike.speed
