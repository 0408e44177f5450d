"""Drive each truck, with a lead on the leading bike that shrinks over the first lap.

Reads Bike, Chase, Player, Racer and Road; writes Truck.
"""

import esper

from components.level import Road
from components.movers import Chase, Truck
from components.ride import Bike
from components.values.numbers import TOP_SPEED, clamp
from components.values.route import Route
from components.world import the
from systems.common.chase import mark
from systems.common.classic_pace import BRAKING_DISTANCE, braking, turn_speed
from systems.common.plans import allows_lean_search, classic_pace
from systems.common.racers import leading_bike

ACCELERATION = 0.011
TRUCK_TOP_SPEED = 2.75
CORNER_CAUTION = 0.8
GENTLE_BRAKING = 0.03
CLOSING_STEPS = 60  # it aims to reach its target distance in this long


def original_speed(truck: Truck, target: float, route: Route) -> float:
    """It brakes for corners and hurries when behind its target, but never waits."""
    _, number, along = route.leg_at(truck.distance)
    leg = route.legs[number]
    if leg.corner and (room := leg.length - along) <= BRAKING_DISTANCE:
        safe = CORNER_CAUTION * turn_speed(leg.corner)
        return max(safe, truck.speed + braking(truck.speed, safe, room))
    return min(truck.speed + ACCELERATION, TRUCK_TOP_SPEED) if truck.distance < target else truck.speed


def paced_speed(truck: Truck, target: float, rider_speed: float, road: Road) -> float:
    """It takes bends at the autopilot's speed, and waits for a slow rider."""
    wanted = rider_speed + (target - truck.distance - rider_speed) / CLOSING_STEPS
    speed = clamp(wanted, max(truck.speed - GENTLE_BRAKING, 0), truck.speed + ACCELERATION)
    limit = classic_pace(road).at(road.route.path_at(truck.distance))
    return min(speed, limit if limit < TOP_SPEED else TRUCK_TOP_SPEED)


def drive(truck: Truck, chase: Chase, bike: Bike, road: Road) -> None:
    target = mark(chase, bike.distance, road.route)
    if allows_lean_search(road) and not bike.handled:
        speed = original_speed(truck, target, road.route)
    else:
        speed = paced_speed(truck, target, bike.speed, road)
    least = bike.distance + Chase.MIN_LEAD
    if truck.distance + speed < least:  # with the rider close behind, it hurries even in a bend
        speed = min(least - truck.distance, TRUCK_TOP_SPEED)
    truck.braking = speed < truck.speed
    truck.speed = speed
    truck.distance = max(truck.distance + speed, least)


class DriveTruck(esper.Processor):
    def process(self) -> None:
        for entity, chase in esper.get_component(Chase):
            bike, road = leading_bike(), the(Road)
            if not (truck := esper.try_component(entity, Truck)):  # its Chase was added during the ride
                truck = Truck(mark(chase, bike.distance, road.route), bike.speed)
                esper.add_component(entity, truck)
            drive(truck, chase, bike, road)
