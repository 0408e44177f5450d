"""The road under a bike."""

import math

from components.level import Road
from components.ride import Bike, Footing
from systems.common.bike import path_of, yaw_to_road

FOLLOWED = 0.7  # the share of the slope that the view follows; with all of it, a climb would look level


def on_road(bike: Bike, road: Road) -> tuple[float, float]:
    """The elevation and the slope."""
    elevation, slope = road.profile.at(path_of(bike, road.route))
    return elevation, slope * math.cos(yaw_to_road(bike, road.route))


def stand(bike: Bike, footing: Footing, road: Road) -> None:
    footing.elevation, footing.slope = on_road(bike, road)
    footing.pitch = FOLLOWED * footing.slope
