"""Put back a bike that gained by leaving the route. Reads LastStep and Road; writes Bike and Trouble."""

import esper

from components.level import Road
from components.ride import Bike, Clock, LastStep, Mishap, Trouble
from components.world import the

GRACE = 2.0  # metres that clipping the inside of a bend may gain
ANOTHER_STRETCH = 12.0  # paving this far beyond the road's edge is some other part of the route


class UndoShortcuts(esper.Processor):
    def process(self) -> None:
        bike, trouble = the(Bike), the(Trouble)
        if not bike.handled or (bike.on_route and trouble.left_route_at is None):
            return
        road = the(Road)
        if trouble.left_route_at is None:
            trouble.left_route_at = the(LastStep).distance
        trouble.strayed += bike.speed
        gained = bike.distance - trouble.left_route_at - trouble.strayed
        at_finish = not road.route.loop and bike.distance >= road.route.length
        cheated = (bike.on_route or at_finish) and gained > GRACE
        wrong_road = bike.on_road and abs(bike.across) > road.route.half_width + ANOTHER_STRETCH
        if cheated or wrong_road:
            bike.put_at(road, trouble.left_route_at)
            trouble.mishap, trouble.mishap_step = Mishap.SHORTCUT, the(Clock).step
        if cheated or wrong_road or bike.on_route:
            trouble.left_route_at, trouble.strayed = None, 0.0
