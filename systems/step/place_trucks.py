"""Stand each truck on the road at its distance.

Reads Bike, Racer, Road, Sport and Truck; writes Placed and Sprite.
"""

import cmath
import math

import esper

from components.level import Road
from components.movers import Chase, Truck
from components.scenery import Placed, Sprite, TruckLamps
from components.values.numbers import clamp
from components.values.route import Route
from components.world import the
from systems.common.racers import pacesetters

HALF_WHEELBASE = 4.0  # both axles follow the centre line, so the body swings through a bend
FADE = 20.0  # metres before the road's end in which it fades away


def opacity(distance: float, rider_distance: float, route: Route) -> float:
    """On a loop, a truck that is a whole lap ahead fades, or the rider would pass through it."""
    if not route.loop:
        return clamp((route.length - distance) / FADE)
    lead = distance - rider_distance
    gap = abs(math.remainder(lead, route.length)) if lead > route.length / 2 else math.inf
    return clamp((gap - Chase.MIN_LEAD) / FADE)


class PlaceTrucks(esper.Processor):
    def process(self) -> None:
        route = the(Road).route
        for _, (truck, placed, sprite) in esper.get_components(Truck, Placed, Sprite):
            distance = truck.distance if route.loop else min(truck.distance, route.length)
            path = route.path_at(distance)
            rear, front = route.centre(path - HALF_WHEELBASE), route.centre(path + HALF_WHEELBASE)
            placed.move(route, (rear + front) / 2, cmath.phase(front - rear), distance)
            sprite.pose = TruckLamps.BRAKE.value if truck.braking else 0
            sprite.opacity = min(opacity(distance, bike.distance, route) for bike in pacesetters())
