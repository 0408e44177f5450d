"""Move a bike that has been put back to a gap in its lane.

Reads Chassis, Clock, Incidents, Road and Vehicle; writes Bike.
"""

import esper

from components.level import Road
from components.ride import Bike, Clock, Incidents
from components.values.lanes import Lanes
from components.world import the
from systems.common.bike import path_of, put_in_lane
from systems.common.traffic import is_gap

STRIDE = 2.0
SHIFTS = [-STRIDE * stride for stride in range(150)] + [STRIDE * stride for stride in range(1, 150)]
"""Back if it can be, so that a crash gains nothing."""


def rejoin(bike: Bike, road: Road, lanes: Lanes) -> None:
    distance = bike.distance
    for shift in SHIFTS:
        put_in_lane(bike, road, distance + shift)
        if bike.on_route and is_gap(path_of(bike, road.route), lanes):
            return
    put_in_lane(bike, road, distance)


class RejoinTraffic(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if road.traffic:
            for _, (bike, incidents) in esper.get_components(Bike, Incidents):
                if incidents.put_back_step == the(Clock).step:
                    rejoin(bike, road, road.traffic.lanes)
