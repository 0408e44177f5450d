"""Turn the rider's head to a Watched thing. Reads Bike, Controls, Programme and Placed; writes Eyes."""

import math

import esper
import numpy as np

from components.level import Programme, Road
from components.ride import Bike, Controls, Eyes
from components.scenery import Placed
from components.values.numbers import clamp, toward
from components.values.route import Route
from components.values.spaces import RoadPoints
from components.world import the

WIDEST_LOOK = math.radians(35)
LOOK_RATE = math.radians(4)
RETURN_RATE = math.radians(0.2)
PLAYER_RETURN_RATE = math.radians(3)  # whoever takes the handlebars needs the road at once
DEPTH_FADE = 0.0012


def angle_to_watched(bike: Bike, route: Route, programme: Programme) -> float | None:
    watching = bike.watching(route, programme)
    placed = esper.try_component(watching[0], Placed) if watching else None
    if placed is None:
        return None
    point = RoadPoints(np.array([complex(placed.along, placed.across)]))
    angle = bike.turn_to(complex(route.on_map(np.array([placed.segment]), point)[0][0]))
    return angle if abs(angle) < WIDEST_LOOK else None


class MoveEyes(esper.Processor):
    def process(self) -> None:
        eyes, manual = the(Eyes), the(Controls).manual
        angle = None if manual else angle_to_watched(the(Bike), the(Road).route, the(Programme))
        if angle is None:
            eyes.gaze = toward(eyes.gaze, 0.0, PLAYER_RETURN_RATE if manual else RETURN_RATE)
        else:
            eyes.gaze = toward(eyes.gaze, angle, LOOK_RATE)
        if eyes.gaze:
            eyes.depth = max(eyes.depth, clamp(abs(eyes.gaze) / WIDEST_LOOK))
        else:
            eyes.depth = max(0.0, eyes.depth - DEPTH_FADE)
