"""Stop each racing bike short of one that no nudge cleared, as when that has just crashed.

Reads Clock, Controls, Footing, Incidents, LastStep, Racer, Road and Sport; writes Bike.
A bike goes only back along the way that it came, which collisions have found clear. Replays depend on it.
"""

import cmath

import esper

from components.level import Road
from components.race import MOST_RIVALS
from components.ride import Clock
from components.world import the
from systems.common.contact import SweptBike, Touch, along, first_touch, near_pairs, shift

WIDTH = 0.6  # metres between two bikes' middles; less than that at which they nudge


def hold_back(one: SweptBike, other: SweptBike, touch: Touch, road: Road) -> None:
    closing = max(along(one.move - other.move, touch.toward), 0)
    for each, way in (one, touch.toward), (other, -touch.toward):
        each.bike.yaw -= each.turn * (1 - touch.share)  # or its tail would swing through the other
        is_closing = along(each.move, way) > 0 and closing > 0
        if is_closing:
            head_on = max(along(cmath.rect(1, each.bike.heading), way), 0)
            each.bike.speed = max(each.bike.speed - closing * head_on, 0)
        shift(each.bike, each.move * (touch.share - 1) * is_closing, road)


class StopPileUps(esper.Processor):
    def process(self) -> None:
        for _ in range(MOST_RIVALS + 1):  # each that is held back may hold up the next
            touches = 0
            for one, other in near_pairs(the(Clock).step):
                if touch := first_touch(one, other, WIDTH - 1e-6):
                    hold_back(one, other, touch, the(Road))
                    touches += 1
            if not touches:
                return
