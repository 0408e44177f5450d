"""Carry a ride over to a new version of its level, at the same place and the same time of day."""

import esper

from components.level import Programme
from components.ride import Bike, Encounters, LastStep, Penalty, Timing, Truck
from components.world import the
from game.ride import Ride
from game.timeline.history import History, restore, take_snapshot
from systems.step.truck import mark

CLEAR_OF_EDGE = 0.2
SHORT_OF_FINISH = 0.5


def _same_road(old: Ride, new: Ride) -> bool:
    before, after = old.level.road.route, new.level.road.route
    return (before.legs, before.half_width, before.loop) == (after.legs, after.half_width, after.loop)


def _move_to_new_road(old: Ride, new: Ride) -> None:
    """The same segment, along and across, as far as the new road has them."""
    was, old_route, road = old.the(Bike), old.level.road.route, new.level.road
    route, old_leg = road.route, old_route.legs[was.leg]
    number, along = old_route.segment_at(old_leg, was.along)
    if number >= len(route.segments):
        number, along = len(route.segments) - 1, route.length
    into_lap = route.starts[number] + min(max(along, 0), route.segments[number].span)
    laps = was.lap * route.loop
    bike, timing, penalty = the(Bike), the(Timing), the(Penalty)
    bike.put_at(
        road,
        laps * route.length + min(into_lap, route.length - SHORT_OF_FINISH),
        was.across if abs(was.across) < route.half_width - CLEAR_OF_EDGE else 0.0,
    )
    if along >= 0:
        bike.yaw += was.yaw - was.along * old_leg.curvature
    bike.lean, bike.speed = was.lean, min(was.speed, road.pace.at(bike.path(route)))
    bike.settle(road)
    timing.laps, timing.splits, timing.last_lap, timing.finished = max(laps, 0), (), None, False
    penalty.left_route_at, penalty.strayed = None, 0.0


def _carry_encounters(old: Ride, shift: float) -> None:
    """The entities are new, so an encounter in play is known by its place."""
    encounters = the(Encounters)
    entities = {(cue.segment, cue.along): cue.entity for cue in the(Programme).encounters}
    renamed = {cue.entity: entities.get((cue.segment, cue.along)) for cue in old.the(Programme).encounters}
    encounters.began = {
        (lap, entity): step for (lap, was), step in encounters.began.items() if (entity := renamed[was])
    }
    encounters.furthest += shift


def carry_over(old: Ride, new: Ride) -> None:
    """If the two ride alike, the whole history goes over. If not, the new one's begins here."""
    if old.level.fingerprint == new.level.fingerprint and _same_road(old, new):
        new.history = old.history
        new.seek(old.now)
        return
    if not old.now:
        return
    with old.world():
        snapshot = take_snapshot()
    with new.world():
        restore(snapshot)
        if not _same_road(old, new):
            _move_to_new_road(old, new)
        bike, last = the(Bike), the(LastStep)
        shift = bike.distance - old.the(Bike).distance
        _carry_encounters(old, shift)
        the(Timing).manual = False
        last.place, last.heading, last.distance = bike.place, bike.heading, bike.distance
        for _, truck in esper.get_component(Truck):
            if new.level.chase and new.level.chase != old.level.chase:
                truck.distance, truck.speed = (
                    mark(new.level.chase, bike.distance, new.level.road.route),
                    bike.speed,
                )
            else:
                truck.distance += shift
            last.truck_distance = truck.distance
        new.history = History(new.now, take_snapshot())
