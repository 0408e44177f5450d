"""Follow the bike from behind, and draw back from a crash to show what was hit.

Reads Bike, Crash, Feel, Followed, Land, Moment, Player, Road, Sport and View; writes Camera.
"""

import cmath
import math
from typing import NamedTuple

import esper

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.level import Road
from components.ride import Bike, Handling
from components.shown_bike import Crash, Feel
from components.values.numbers import clamp, ease
from components.world import the
from systems.common.bend_gaze import look_round_bend
from systems.common.confines import confined_boom
from systems.common.landforms import landform
from systems.common.posture import throw_side
from systems.common.riders import followed, handling_of, of_followed


class Boom(NamedTuple):
    length: float
    """Metres from the bike's nose."""
    height: float
    swing: float
    """Radians to the right of straight ahead that it looks."""
    drop: float
    """How far below the middle of the picture the ground at the nose is, in focal lengths."""


CHASE, CRASH = Boom(6.3, 2.0, 0.0, 0.235), Boom(8.5, 3.3, 0.75, 0.13)
PULL_BACK_STEPS = 22
OF_THROW = 0.7  # the share of that swing which shows a thrown rider
SWING_PER_LEAN = -0.1  # it trails outward in a bend, which shows the bike's flank
LOOK_INTO_LEAN = 0.2
ON_BOOM = 0.5  # the share of the rider's look round a hairpin that it takes
ROLL = 0.14
RUSH_WIDENING, RUSH_CLOSING = 0.24, 0.17  # it comes closer as the lens widens, so the bike keeps its size
DIVE_CLOSING = 0.35  # metres


class ChaseBike(esper.Processor):
    def process(self) -> None:
        view, crash = the(View), of_followed(Crash)
        if view.camera is CameraMode.TRACKSIDE or (view.camera is not CameraMode.CHASE and crash.age is None):
            return
        camera, moment, feel = the(Camera), the(Moment), of_followed(Feel)
        pulled, lean = 0.0, moment.lean
        if crash.age is not None:  # with the motion turned down, it cuts to where it would have ended
            pulled, lean = 1 - view.motion * (1 - ease(clamp(crash.age / PULL_BACK_STEPS))), 0.0
        length, height, swing, drop = (a + (b - a) * pulled for a, b in zip(CHASE, CRASH, strict=True))
        watched = moment.place
        if (
            crash.landing is not None
        ):  # from the side to which the rider is thrown, so that nothing hides them
            swing *= -throw_side(crash.landing, moment.heading) * OF_THROW
            watched += pulled * crash.landing / 2
        rush = feel.rush * view.motion * view.lens
        length = length * (1 - RUSH_CLOSING * rush) - DIVE_CLOSING * feel.dive * view.motion
        height *= 1 - RUSH_CLOSING * rush / 2
        bearing = moment.heading + swing + SWING_PER_LEAN * lean * view.motion
        road, highest = the(Road), math.inf
        if road.segment_ways and not of_followed(Bike).off_level:
            bearing, highest = confined_boom(road, watched, moment.distance, bearing, length)

        camera.place, camera.elevation = watched - cmath.rect(length, bearing), moment.elevation
        camera.heading = bearing + LOOK_INTO_LEAN * lean * view.motion
        if handling_of(followed()) is Handling.SPORT:
            camera.heading += view.motion * ON_BOOM * look_round_bend(lean, of_followed(Bike).speed)
        camera.height = height - moment.pitch * length
        lowest = landform().lowest_eye(camera.place, moment.place, moment.elevation, moment.elevation)
        camera.height = min(max(camera.height, lowest - moment.elevation), highest - moment.elevation)
        camera.roll = ROLL * lean * view.roll
        camera.focal = view.resting_focal * (1 - RUSH_WIDENING * rush)
        camera.horizon = camera.focal * camera.height / length - view.resting_focal * drop
        camera.sees_bike = True
        camera.cover(view)
