"""Stand the truck on the road and switch its lamps.

Reads Moment, Truck and Daylight; writes Placed and Sprite.
"""

import cmath
import math

import esper

from components.frame import Daylight, Moment
from components.level import Chase, Road
from components.ride import Truck
from components.scenery import Chased, Placed, Sprite, TruckLamps
from components.values.numbers import clamp
from components.world import the

HALF_WHEELBASE = 4.0  # both axles follow the centre line, so the body swings through a bend
FADE = 20.0  # metres before the road's end in which it fades away


class PoseTruck(esper.Processor):
    def process(self) -> None:
        for _, (_, placed, sprite) in esper.get_components(Chased, Placed, Sprite):
            route, distance = the(Road).route, the(Moment).truck_distance
            if route.loop:  # a truck that is a whole lap ahead fades, or the rider would pass through it
                lead = distance - the(Moment).distance
                gap = abs(math.remainder(lead, route.length)) if lead > route.length / 2 else math.inf
                sprite.opacity = clamp((gap - Chase.MIN_LEAD) / FADE)
            else:
                distance = min(distance, route.length)
                sprite.opacity = clamp((route.length - distance) / FADE)
            path = route.path_at(distance)
            rear, front = route.centre(path - HALF_WHEELBASE), route.centre(path + HALF_WHEELBASE)
            placed.move(route, (rear + front) / 2, cmath.phase(front - rear), distance)
            sprite.pose = (
                TruckLamps.HEAD.value * the(Daylight).lamps_on + TruckLamps.BRAKE.value * the(Truck).braking
            )
