"""Time sectors and laps, and stop the bike at the finish.

Reads Controls and Clock; writes Timing and Bike.
"""

import esper

from components.level import Road
from components.ride import Bike, Clock, Controls, Lap, Timing
from components.world import the

FINISH_VERGE = 5.0  # the line reaches this far over the grass


class TimeLaps(esper.Processor):
    def process(self) -> None:
        road, bike, timing, step = the(Road), the(Bike), the(Timing), the(Clock).step
        route = road.route
        timing.finished = False
        timing.manual &= the(Controls).manual
        last_leg = route.legs[-1]
        at_end = not route.loop and bike.leg == len(route.legs) - 1 and bike.along >= last_leg.length
        if not (bike.on_route or (at_end and abs(bike.across) < route.half_width + FINISH_VERGE)):
            return
        sectors = int((bike.distance / route.length - timing.laps) * Timing.SECTORS)
        if not route.loop:
            sectors = Timing.SECTORS if at_end else min(sectors, Timing.SECTORS - 1)
        timing.splits += (step - timing.lap_start,) * (min(sectors, Timing.SECTORS) - len(timing.splits))
        if len(timing.splits) < Timing.SECTORS:
            return
        timing.last_lap, timing.finished = Lap(timing.splits, timing.manual), True
        timing.laps, timing.lap_start, timing.splits, timing.manual = timing.laps + 1, step, (), True
        if at_end:
            stop = last_leg.point(last_leg.length, bike.across)
            bike.x, bike.y, bike.speed = stop.real, stop.imag, 0.0
            bike.settle(road)
            bike.on_route = bike.on_road = abs(bike.across) < route.half_width  # the line itself is paved
