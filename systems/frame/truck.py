"""Switch on each truck's headlights at dusk, and for a tunnel.

Reads Daylight, Kind, Road, SceneryIndex, Sprite and Truck; writes Nearby.
"""

import esper

from components.daylight import Daylight
from components.level import Road
from components.movers import Truck
from components.scenery import Sprite, TruckLamps
from components.world import the
from systems.common.lamps import needs_headlights
from systems.common.poses import show_pose


class PoseTruck(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        for entity, (truck, sprite) in esper.get_components(Truck, Sprite):
            if needs_headlights(road.route.path_at(truck.distance), road, the(Daylight)):
                show_pose(entity, sprite.pose | TruckLamps.HEAD.value)
