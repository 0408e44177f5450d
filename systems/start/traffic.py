"""Fill an empty road with vehicles, round the player.

Reads Bike, Chassis, Clock, RightOfWay, Road and RoadBlocks; writes Vehicle.
"""

import esper

from components.level import Road
from components.ride import Bike
from components.traffic import Traffic
from components.world import the
from systems.common.bike import path_of
from systems.common.riders import of_player
from systems.common.traffic import on_the_road
from systems.common.vehicle_pool import WHERE, WHETHER, enter, luck_of, reach_round, take_spare

TRIES = 8


def populate(traffic: Traffic, bike: Bike) -> None:
    lanes, here = traffic.lanes, path_of(bike, traffic.lanes.route)
    start, end = reach_round(traffic, here)
    count = int(traffic.per_km * (end - start) / 1000 + luck_of(traffic, WHETHER, 0))
    for number in range(count):
        direction = lanes.directions[(number + 1) % len(lanes.directions)]
        for attempt in range(TRIES * number, TRIES * (number + 1)):
            path = start + (end - start) * luck_of(traffic, WHERE, attempt)
            spare = take_spare(traffic, attempt)
            if spare and enter(traffic, *spare, path, direction):
                spare[0].presence = 1.0
                break


class FillRoad(esper.Processor):
    def process(self) -> None:
        if (traffic := the(Road).traffic) and not on_the_road():
            populate(traffic, of_player(Bike))
