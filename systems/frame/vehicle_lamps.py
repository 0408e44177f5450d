"""Switch on each vehicle's lamps at dusk, in bad weather, and for a tunnel.

Reads Daylight, Kind, Road, SceneryIndex, Sprite and Vehicle; writes Nearby.
"""

import esper

from components.daylight import Daylight
from components.level import Road
from components.scenery import Sprite, TruckLamps
from components.traffic import Vehicle
from components.world import the
from systems.common.lamps import needs_headlights
from systems.common.poses import show_pose


class LightVehicles(esper.Processor):
    def process(self) -> None:
        road, daylight = the(Road), the(Daylight)
        if daylight.lamps_on or road.segment_ways or road.spells:
            for entity, (vehicle, sprite) in esper.get_components(Vehicle, Sprite):
                if vehicle.direction and needs_headlights(vehicle.path, road, daylight):
                    show_pose(entity, sprite.pose | TruckLamps.HEAD.value)
