"""Pose the rider, and turn the bike's model into triangles on the screen.

Reads BikeArt, BikePose, Camera, Daylight, Feel, Land and Moment; writes DrawList.
"""

import math

import esper
import numpy as np

from components.frame import BikeArt, BikePose, Camera, Daylight, DrawList, Feel, Moment
from components.level import Land
from components.values.bike_art import WHEEL_RADIUS, BikeModel, Finish
from components.values.lens import NEAR_PLANE
from components.values.numbers import clamp
from components.values.spaces import ALPHA, FLAT_COLUMNS, FORWARD, RGB, RIGHT, UP, Floats, Floats32
from components.world import the

HANG_OFF = 0.2  # metres that the rider's head moves into a bend, for each radian of lean
TUCK = np.array((0.0, -0.13, 0.07))  # metres that it moves at full speed
SPIN = 0.13  # the share of their true rate that the wheels show; any faster, and the spokes would strobe
SUN_LEVEL, SUN_UP = 0.62, 0.78
SUNSET = np.array((0.06, -0.06, -0.16))
NIGHT = np.array((-0.1, -0.05, 0.08))
OVER_LAND = 0.9  # its depths are scaled by this, so that the land under the tyres never hides them
UNSHADED = 0.5
# Each lamp's colour when it is off, and when it is lit.
TAIL, HEAD = (
    np.array(((0.55, 0.07, 0.08), (1.0, 0.36, 0.24))),
    np.array(((0.85, 0.9, 0.95), (1.0, 0.98, 0.84))),
)


def posed(model: BikeModel, lean: float, rush: float, distance: float) -> Floats32:
    """The model's points, with the rider moved and the wheels turned."""
    shift = (rush * TUCK + (HANG_OFF * lean, 0, 0)).astype(np.float32)
    points: Floats32 = model.points + model.sway[:, None] * shift
    (spun,) = model.hubs.nonzero()
    hubs = model.hubs[spun] + 1j * WHEEL_RADIUS
    turned = (points[spun, 2] + 1j * points[spun, 1] - hubs) * np.exp(-1j * SPIN * distance / WHEEL_RADIUS)
    points[spun, 2], points[spun, 1] = (hubs + turned).real, (hubs + turned).imag
    return points


def light_of(daylight: Daylight) -> Floats:
    tint: Floats = 1 + daylight.warmth * SUNSET + daylight.darkness * NIGHT
    return daylight.light * tint


class RenderBike(esper.Processor):
    def process(self) -> None:
        draw, camera = the(DrawList), the(Camera)
        draw.bike = draw.bike[:0]
        if not camera.sees_bike:
            return
        model, pose, feel, daylight = the(BikeArt).model(), the(BikePose), the(Feel), the(Daylight)
        seen = pose.seen(posed(model, pose.lean, feel.rush, the(Moment).distance))
        points = np.empty((len(seen), FLAT_COLUMNS), np.float32)
        depths = np.maximum(seen[:, FORWARD], NEAR_PLANE)
        points[:, :FORWARD] = seen[:, :FORWARD] * (camera.focal / depths)[:, None]
        points[:, FORWARD] = depths * OVER_LAND if the(Land).is_hilly else depths
        sun = daylight.sun_bearing - camera.heading
        # The light is never quite behind it, or the rider would be all in shade.
        toward = SUN_LEVEL * math.sin(sun), SUN_UP, SUN_LEVEL * min(math.cos(sun), -0.45)
        points[:, ALPHA] = model.normals @ (pose.axes @ toward / math.hypot(*toward))

        a, b, c = (points[:, RIGHT] + 1j * points[:, UP]).take(model.corners.T)
        (facing,) = (((b - a).conj() * (c - a)).imag > 0).nonzero()
        triangles, finishes = points.take(model.corners.take(facing, axis=0), axis=0), model.finishes[facing]
        colors = model.colors.take(facing, axis=0) * light_of(daylight)
        colors[finishes == Finish.TAIL_LAMP] = TAIL[0] + (TAIL[1] - TAIL[0]) * clamp(4 * feel.brake)
        colors[finishes == Finish.HEAD_LAMP] = HEAD[int(daylight.lamps_on)]
        triangles[..., RGB] = colors[:, None]
        triangles[finishes > 0, :, ALPHA] = UNSHADED
        draw.bike = triangles
