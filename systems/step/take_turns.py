"""Take turns at each Narrow, first come, first served. A bike takes its turn as a vehicle does.

Racers go first, and side by side, but they too wait for whatever is coming through.
Reads Bike, Racer, Road and Vehicle; writes RightOfWay.
"""

import math
from collections import defaultdict
from typing import NamedTuple

import esper

from components.level import Road
from components.race import Racer
from components.ride import Bike
from components.traffic import RightOfWay, Vehicle
from components.values.lanes import Lanes
from components.world import the
from systems.common.bike import half_width_at, path_of
from systems.common.traffic import QUEUE_GAP, stopping_distance

ASKS_FROM = 12.0  # metres before it would have to brake
LAPSES = 25.0  # metres further off than that, at which one who has slowed down gives its turn up
VERGE = 2.0


class RoadUser(NamedTuple):
    way: RightOfWay
    path: float
    direction: int
    speed: float
    is_racing: bool = False


def _is_queued(racer: RoadUser, users: list[RoadUser], lanes: Lanes, number: int, entry: float) -> bool:
    """A vehicle in front has yet to get its turn, which it never would while the racer held one."""
    waiting = (
        each for each in users if each.direction > 0 and not each.is_racing and each.way.granted != number
    )
    return any(0 < lanes.ahead(racer.path, each.path, 1) < entry for each in waiting)


def _can_get_through(user: RoadUser, users: list[RoadUser], lanes: Lanes) -> bool:
    """Nobody is waiting in front, and there is room to wait on the far side, so no queue blocks a Narrow."""
    (number, entry), *later = lanes.narrows_ahead(user.path, user.direction)
    next_entry, in_front = later[0][1] if later else math.inf, 0
    for other in users:
        if other is not user and other.direction == user.direction:
            gap = lanes.ahead(user.path, other.path, user.direction)
            if 0 < gap < entry and other.way.granted != number:
                return False
            in_front += 0 < gap < next_entry
    narrow = lanes.narrows[number]
    return (in_front + 1) * QUEUE_GAP < next_entry - entry - (narrow.end - narrow.start)


def take_turns(users: list[RoadUser], lanes: Lanes) -> None:
    if len(users) == 1 and lanes.narrows[0].end - lanes.narrows[0].start > lanes.route.path_length:
        users[0].way.room = math.inf  # a loop that is all one Narrow has no room for vehicles
        return
    taken: dict[int, set[tuple[int, int]]] = defaultdict(set)  # by junction: each Narrow and direction
    raced: dict[int, set[tuple[int, int]]] = defaultdict(set)  # the same, by racers
    asking: list[tuple[RoadUser, int, float]] = []
    for user in users:
        way, ahead = user.way, list(lanes.narrows_ahead(user.path, user.direction))
        (number, entry), (_, next_entry), *_ = *ahead, (-1, math.inf), (-1, math.inf)
        spare = entry - stopping_distance(user.speed) - ASKS_FROM
        if user.is_racing and spare < LAPSES and _is_queued(user, users, lanes, number, entry):
            spare = math.inf
        if way.granted != number or spare > LAPSES:
            way.granted = None
        for held in (lanes.narrow_at(user.path), way.granted):
            if held is not None:
                (raced if user.is_racing else taken)[lanes.narrows[held].junction].add((held, user.direction))
        way.room = entry if way.granted is None else next_entry
        if way.granted is None and spare < 0:
            way.waited += 1
            asking.append((user, number, next_entry))
        else:
            way.waited = 0
    asking.sort(key=lambda asker: (not asker[0].is_racing, -asker[0].way.waited))
    for user, number, next_entry in asking:
        if user.is_racing or _can_get_through(user, users, lanes):
            narrow, own = lanes.narrows[number], (number, user.direction)
            may_follow = user.is_racing or not narrow.one_at_a_time
            if taken[narrow.junction] <= ({own} if may_follow else set()) and raced[narrow.junction] <= {own}:
                user.way.granted, user.way.room = number, next_entry
            # Even if refused, so that nobody later goes first.
            (raced if user.is_racing else taken)[narrow.junction].add(own)


class TakeTurns(esper.Processor):
    def process(self) -> None:
        if not ((traffic := the(Road).traffic) and traffic.lanes.narrows):
            return
        route = traffic.lanes.route
        users = [
            RoadUser(way, path_of(bike, route), 1, bike.speed, esper.has_component(entity, Racer))
            for entity, (bike, way) in esper.get_components(Bike, RightOfWay)
            if abs(bike.across) < half_width_at(bike, route) + VERGE and not bike.off_level
        ]
        users += (
            RoadUser(way, vehicle.path, vehicle.direction, vehicle.speed)
            for _, (vehicle, way) in esper.get_components(Vehicle, RightOfWay)
            if vehicle.direction
        )
        take_turns(users, traffic.lanes)
