"""Stand each vehicle where it has driven to. Reads Road and Vehicle; writes Placed and Sprite."""

import esper

from components.level import Road
from components.scenery import Placed, Sprite, TruckLamps
from components.traffic import Vehicle
from components.values.numbers import clamp
from components.world import the

FADE = 15.0  # metres at each end of an open road in which it fades


class PlaceVehicles(esper.Processor):
    def process(self) -> None:
        route = the(Road).route
        for _, (vehicle, placed, sprite) in esper.get_components(Vehicle, Placed, Sprite):
            if not (vehicle.direction or sprite.opacity):  # as most of the pool is
                continue
            opacity, pose = vehicle.presence, TruckLamps.BRAKE.value if vehicle.braking else 0
            if vehicle.direction:
                placed.move(route, vehicle.place, vehicle.heading, route.distance_near(vehicle.path))
            if not route.loop:
                opacity *= clamp(min(vehicle.path, route.path_length - vehicle.path) / FADE)
            if (sprite.opacity, sprite.pose) != (opacity, pose):
                sprite.opacity, sprite.pose = opacity, pose
