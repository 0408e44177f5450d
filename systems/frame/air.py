"""Find the weather that the camera is in. Reads Camera, FreeCamera, Moment and Road; writes Air."""

import math

import esper
import numpy as np

from components.air import Air
from components.frame import Camera, Moment
from components.free_camera import FreeCamera
from components.level import Road
from components.values.ways import CROWN, WALL_GAP
from components.world import the


def whereabouts(camera: Camera, road: Road) -> tuple[float, float]:
    """The camera's path and across."""
    distance = the(Moment).distance
    if the(FreeCamera).viewpoint:  # it may be anywhere, and the others stay near the bike
        nearest = np.abs(road.paving.middles - camera.place).argmin()
        distance = road.route.distance_near(float(road.paving.paths[nearest].mean()))
    return road.route.locate(camera.place, distance)


def is_in_bore(camera: Camera, road: Road, path: float, across: float) -> bool:
    """Rather than on the hill over it."""
    is_between_walls = abs(across) < road.route.half_widths.at(path) + WALL_GAP
    return is_between_walls and camera.eye[2] < road.profile.at(path)[0] + CROWN


class FeelAir(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.spells:
            return
        air, camera = the(Air), the(Camera)
        air.path, across = whereabouts(camera, road)
        air.weather, air.tunnel = road.weather.outside(air.path), road.ways.next_tunnel(air.path)
        if air.tunnel[0] < 0 and not is_in_bore(camera, road, air.path, across):
            air.tunnel = math.inf, math.inf
