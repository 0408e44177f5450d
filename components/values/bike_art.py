"""The shapes of a bike, which the scenery builds and frame systems pose."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from components.values.color import Color
from components.values.spaces import Floats32, Ints

Tint = tuple[float, float, float]

# The model's points are metres right, up and ahead, from the ground between its wheels.
WHEEL_RADIUS, AXLE = 0.31, 0.7
NOSE = AXLE + WHEEL_RADIUS
SEAT = 0.0, 0.91, -0.35
THROWN_POSES = 13
TAIL_LAMP, HEAD_LAMP = (0.0, 0.915, -0.97), (0.0, 0.83, 0.93)
TROUSERS_SHADE = 0.7  # of the leathers' colour
RIDGE = Color.of("#66769B")  # in the mirrors


class Finish(IntEnum):
    PLAIN = 0
    TAIL_LAMP = 1
    HEAD_LAMP = 2
    # These take their colours from a Livery.
    BODYWORK = 3
    LEATHERS = 4
    HELMET = 5
    TROUSERS = 6


@dataclass(frozen=True, eq=False)
class BikeModel:
    """The bike and its rider, as a solid."""

    points: Floats32
    normals: Floats32
    sway: Floats32
    """How much each point goes with the rider's body: 1 at the head, and 0 at the hands and feet."""
    hubs: Floats32
    """How far ahead the axle is that each point spins about; 0 for those that do not."""
    corners: Ints
    """(triangle, corner), anticlockwise from outside."""
    colors: Floats32
    finishes: Ints
    """Both by triangle."""


@dataclass(frozen=True, eq=False)
class Dial:
    centre: complex
    face: Floats32
    most: float
    """What it reads at the end of its scale."""

    @staticmethod
    def angle(share: float) -> float:
        """Anticlockwise from the right, of a reading that is this share of the most."""
        return math.radians(225 - 270 * share)


@dataclass(frozen=True, eq=False)
class Cockpit:
    """The view from the saddle, as flat triangles in pixels from the middle of a 600-high picture's foot."""

    screen: Floats32
    fairing: Floats32
    speedometers: tuple[Dial, Dial]
    """In kilometres an hour, and in miles."""
    rev_counter: Dial
    needle: Floats32
    """It points right, from 0."""
    display: Floats32
    digits: tuple[Floats32, ...]
    digit_places: tuple[complex, ...]
    """Of the speed's units, tens and hundreds."""
    gear_place: complex
    grip_lamp: Floats32
    mirror_sky: Floats32
    mirror_ridge: Floats32
    mirror_verges: tuple[Floats32, Floats32]
    """The ground in the left mirror, and in the right."""
    mirror_road: Floats32
    mirror_dashes: tuple[Floats32, ...]
    """Its centre line, in each phase. All that the mirrors show but the ridge is white, to be tinted."""
    mirrored_rider: tuple[Floats32, Floats32, Floats32, Floats32]
    """From the front, in metres: the bodywork, leathers and helmet, which are white, and the lamp."""
    mirror_horizon: complex
    """The middle of it, in the right mirror."""
    rims: Floats32
    """Of the mirrors and the dials."""
    bars: Floats32
    pivot: complex
    """What the bars turn about."""
    brake_hands: tuple[Floats32, Floats32]
    """The right hand on the grip, and on the lever."""
    tank: Floats32


MAX_PART_POSES = 40  # in one frame


class PartPose(NamedTuple):
    """Where a part of the Cockpit is in one frame. Its triangles never change, so the shader places them."""

    part: Floats32
    origin: complex
    """What is added to its corners, once they are multiplied by the turn."""
    turn: complex
    tint: Tint
    """What its colours are multiplied by."""
