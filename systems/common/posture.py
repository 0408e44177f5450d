"""How a bike's model is turned and bent, and its wheels turned, for its picture and for its shadow."""

import cmath
import math

import numpy as np

from components.shown_bike import BikeArt, BikePose, Feel
from components.values.bike_art import WHEEL_RADIUS, BikeModel
from components.values.spaces import Floats
from components.world import the

HANG_OFF = 0.2  # metres that the rider's head moves into a bend, for each radian of lean
TUCK_DOWN, TUCK_AHEAD = 0.13, 0.07  # metres that it moves at full speed
SPIN = 0.13  # the share of their true rate that the wheels show; any faster, and the spokes would strobe


def axes_of(yaw: float, pitch: float, lean: float) -> Floats:
    """Rows of right, up and ahead, for a bike that leans right, points up and is turned right."""
    (cy, sy), (cp, sp), (cl, sl) = ((math.cos(angle), math.sin(angle)) for angle in (yaw, pitch, lean))
    right = cl * cy + sl * sp * sy, -sl * cp, sl * sp * cy - cl * sy
    up = sl * cy - cl * sp * sy, cl * cp, -sl * sy - cl * sp * cy
    return np.array((right, up, (cp * sy, sp, cp * cy)))


def model_for(pose: BikePose, is_coarse: bool) -> BikeModel:
    art = the(BikeArt)
    if pose.rider or pose.is_parked:
        return art.riderless()
    return art.coarse() if is_coarse else art.model()


def shift_of(pose: BikePose, feel: Feel) -> tuple[float, float, float]:
    return HANG_OFF * pose.lean, -TUCK_DOWN * feel.rush, TUCK_AHEAD * feel.rush


def spin_at(distance: float) -> float:
    return SPIN * distance / WHEEL_RADIUS % math.tau


def throw_side(landing: complex, heading: float) -> float:
    """1 if the rider comes down on the bike's right, and otherwise -1."""
    return math.copysign(1, (landing * cmath.rect(1, -heading)).imag)
