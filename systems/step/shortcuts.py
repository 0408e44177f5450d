"""Put back a bike that gained by leaving the route. Reads Road; writes Bike and Trouble."""

import esper

from components.level import Road
from components.ride import Bike, Clock, Mishap, Trouble
from components.world import the

GRACE = 2.0  # metres that clipping the inside of a bend may gain
VERGE = 1.0  # paving further than this beyond the road's edge is some other stretch
WRONG_ROAD = 12.0  # metres ridden away from its own stretch, after which the bike may not use another


class UndoShortcuts(esper.Processor):
    def process(self) -> None:
        bike, trouble = the(Bike), the(Trouble)
        if not bike.handled or (bike.on_route and trouble.left_route_at is None):
            return
        road = the(Road)
        if trouble.left_route_at is None:
            trouble.left_route_at = bike.foothold
        trouble.strayed += bike.speed
        gained = bike.distance - trouble.left_route_at - trouble.strayed
        at_finish = not road.route.loop and bike.distance >= road.route.length
        cheated = (bike.on_route or at_finish) and gained > GRACE
        elsewhere = bike.on_road and abs(bike.across) > road.route.half_width + VERGE
        wrong_road = elsewhere and trouble.strayed > WRONG_ROAD
        if cheated or wrong_road:
            trouble.hold(the(Clock).step, bike.speed)
            bike.put_at(road, trouble.left_route_at)
            trouble.mishap, trouble.mishap_step = Mishap.SHORTCUT, the(Clock).step
        if cheated or wrong_road or bike.on_route:
            trouble.left_route_at, trouble.strayed = None, 0.0
