"""Where a bike is on its road, and how it is stopped and put back."""

import cmath
import math

from components.level import Road
from components.ride import Bike, Incidents, Penalty
from components.scenery import Placed
from components.values.numbers import clamp
from components.values.route import Route
from components.values.surface import GRASS, Surface
from components.values.ways import WALL_GAP, Way
from components.values.weather import CLEAR, Weather

BUMP_SPEED = 0.2  # a slower bike is not held when it is stopped dead, so that it can work itself free
HOLD_PER_SPEED = 38  # steps: from top speed, a little more than braking for a square corner costs
HARDEST_HOLD = 45  # steps; a crash that holds the bike this long has its full force
STILL_PUSHING = 8  # steps since it last touched what it hit
RIGHTING = math.radians(3)  # how far a held bike stands up in a step
MAX_LEGS_A_STEP = 8


def settle(bike: Bike, road: Road) -> None:
    """Work out the bike's derived fields from its leg, x, y and yaw."""
    route = road.route
    leg = route.legs[bike.leg]
    bike.along, bike.across = leg.locate(bike.x, bike.y)
    bike.distance = bike.lap * route.length + leg.distance + bike.along
    bike.place = leg.on_map(complex(bike.x, bike.y))
    bike.heading = leg.bearing + bike.yaw
    if bike.off_level:
        bike.on_route = bike.on_road = False
        return
    bike.on_route = route.covers(leg, bike.along, bike.across)
    if bike.on_route:
        bike.foothold = bike.distance - max(bike.along - leg.length + 1e-6, 0)
    elif bike.along < 0 < bike.leg:  # the lean search changes leg before a corner
        before = route.legs[bike.leg - 1]
        along, across = before.locate(*before.out_of_next(bike.x, bike.y))
        bike.on_route = route.covers(before, along, across)
        if bike.on_route:
            bike.foothold = bike.distance - bike.along - max(before.length - along, 1e-6)
    bike.on_road = bike.on_route or road.paving.covers(bike.place)


def roll_on(bike: Bike, turn: float) -> None:
    """One step at its speed, through that angle."""
    bike.x += bike.speed * math.cos(bike.yaw + turn / 2)
    bike.y += bike.speed * math.sin(bike.yaw + turn / 2)
    bike.yaw += turn


def go_on(bike: Bike, route: Route) -> None:
    leg = route.legs[bike.leg]
    bike.x, bike.y = leg.into_next(bike.x, bike.y)
    bike.yaw -= leg.turn
    laps, bike.leg = divmod(bike.leg + 1, len(route.legs))
    bike.lap += laps


def _go_back(bike: Bike, route: Route) -> None:
    laps, bike.leg = divmod(bike.leg - 1, len(route.legs))
    bike.lap += laps
    leg = route.legs[bike.leg]
    bike.x, bike.y = leg.out_of_next(bike.x, bike.y)
    bike.yaw += leg.turn


def follow_legs(bike: Bike, route: Route) -> None:
    """Change leg where two meet. Only neighbours are tried, so a crossing never moves the bike."""
    for _ in range(MAX_LEGS_A_STEP):
        leg = route.legs[bike.leg]
        along, across = leg.locate(bike.x, bike.y)
        if along > leg.length + leg.mitre(across) and (route.loop or leg is not route.legs[-1]):
            go_on(bike, route)
        elif along < -leg.mitre_before(across) and (route.loop or bike.leg):
            _go_back(bike, route)
        else:
            return


def put_at(bike: Bike, road: Road, distance: float, across: float = 0.0) -> None:
    """Stand it upright on the road, facing the way that the road goes."""
    route = road.route
    bike.lap, bike.leg, along = route.leg_at(distance if route.loop else min(max(distance, 0), route.length))
    leg = route.legs[bike.leg]
    point = leg.point(along, across)
    bike.x, bike.y, bike.yaw = point.real, point.imag, along * leg.curvature
    bike.lean, bike.speed, bike.handled, bike.off_level = 0.0, 0.0, True, False
    settle(bike, road)


def put_in_lane(bike: Bike, road: Road, distance: float) -> None:
    """With no traffic, that is on the centre line."""
    across = road.traffic.lanes.offset_at(road.route.path_at(distance)) if road.traffic else 0.0
    put_at(bike, road, distance, across)


def set_placed(bike: Bike, placed: Placed, route: Route) -> None:
    leg = route.legs[bike.leg]
    placed.segment, placed.along = route.segment_at(leg, bike.along)
    placed.across, placed.turn = bike.across, yaw_to_road(bike, route)


def surface_under(bike: Bike, road: Road) -> Surface:
    segment, _ = road.route.segment_at(road.route.legs[bike.leg], bike.along)
    return road.surface_of(segment) if bike.on_road else GRASS


def weather_at(bike: Bike, road: Road) -> Weather:
    if not road.spells:
        return CLEAR
    path = path_of(bike, road.route)
    return road.weather.outside(path) if bike.off_level else road.weather.at(path)


def grip_under(bike: Bike, road: Road) -> float:
    weather = weather_at(bike, road)
    return surface_under(bike, road).grip_in(weather.wetness, weather.settled)


def path_of(bike: Bike, route: Route) -> float:
    """Metres along the centre line, counting earlier laps."""
    return bike.lap * route.path_length + route.legs[bike.leg].path + bike.along


def yaw_to_road(bike: Bike, route: Route) -> float:
    """Radians that it points to the right of the way that the road goes there."""
    return bike.yaw - bike.along * route.legs[bike.leg].curvature


def half_width_at(bike: Bike, route: Route) -> float:
    return route.half_widths.at(route.legs[bike.leg].path + bike.along)


def is_outside_walls(bike: Bike, route: Route) -> bool:
    """If the road has any there."""
    return bike.off_level or abs(bike.across) > half_width_at(bike, route) + WALL_GAP


def way_of(bike: Bike, road: Road) -> Way:
    """The tunnel or the bridge between whose walls it is, if any."""
    if not road.segment_ways or is_outside_walls(bike, road.route):
        return Way.OPEN
    return road.ways.at(path_of(bike, road.route))


def distance_to(bike: Bike, route: Route, distance: float) -> float:
    """Metres on to a distance into the lap. On an open road, it is negative once past."""
    return (distance - bike.distance) % route.length if route.loop else distance - bike.distance


def turn_to(bike: Bike, place: complex) -> float:
    """The angle from straight ahead to a place on the map."""
    return cmath.phase((place - bike.place) * cmath.rect(1, -bike.heading))


def hold(penalty: Penalty, step: int, speed: float) -> None:
    """A time penalty for being stopped dead from this speed, so that a crash never beats braking."""
    penalty.held_until = max(penalty.held_until, step + round(HOLD_PER_SPEED * (speed - BUMP_SPEED)))


def is_stuck(bike: Bike, penalty: Penalty, step: int) -> bool:
    """It is standing, or still pushing at what it hit."""
    return not bike.speed or step - penalty.incident_step < STILL_PUSHING


def crash_force(penalty: Penalty, incidents: Incidents) -> float:
    """From 0, for a mere bump, to 1."""
    return clamp((penalty.held_until - incidents.crash_step) / HARDEST_HOLD)
