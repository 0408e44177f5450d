"""The weather in a finished frame. Places are metres north, east and up from the eye."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.land_draw import Vector
from components.values.bike_art import Tint
from components.values.color import Color
from components.values.spaces import Floats, Ints, MapPoints, Rows

MAX_LAMPS = 12
WET_REACH, PUDDLE_REACH = 350.0, 45.0  # metres by which each has faded from the road
STEEPEST_SHINE = 0.27  # the slope of the line of sight at which a wet road stops mirroring the sky
MAX_FALLING, MAX_DROPS = 1700, 28
WET_CORNER = np.dtype(
    [
        ("place", "i4", (3,)),  # north, east and up, in UNITS
        ("slope", "f4", (2,)),  # to the north and to the east
        ("lie", "f4", (3,)),  # metres along the road, and across it; and its half-width
        ("film", "f4", (3,)),  # its gloss, 1 if it is a puddle, and its settled snow
    ]
)


class Fog(NamedTuple):
    murk: float
    clear_for: float
    """As the Air has them."""
    portal: float
    """Metres of it between the eye and whatever is in a tunnel."""


class Snowfield(NamedTuple):
    """Fresh snow, on whatever faces the sky."""

    color: Color
    depth: float
    """From 0 to 1."""
    line: float
    """Metres above the eye from which it lies."""


@dataclass(frozen=True, eq=False)
class WetPaving:
    """The strips round the camera that are not dry, and then their puddles."""

    corners: Rows
    """(quad, 6) of WET_CORNER."""
    middles: MapPoints
    radii: Floats
    reaches: Floats
    has_snow: bool


class MirroredLamp(NamedTuple):
    lamp: tuple[float, float, float, float]
    """Metres right, up and ahead; and its radius."""
    shine: Tint


@dataclass(slots=True)
class WetRoad:
    paving: WetPaving
    quads: Ints
    """Those that are in view."""
    sky: tuple[Color, Color]
    """What it mirrors: the sky's top, and its horizon."""
    snow: Color
    """Lit."""
    lamps: tuple[MirroredLamp, ...] = ()


class Fall(NamedTuple):
    """Rain or snow, in a box that goes with the camera."""

    is_snow: bool
    number: float
    """The last of them are faint, so that none pops."""
    fallen: Vector
    """How far they have all moved, as the eye sees it, within the box."""
    smear: Vector
    """From each one to where it was a moment ago."""
    side: float
    """Of the box."""
    ahead: float
    """Metres to the box's middle."""
    color: tuple[float, float, float, float]
    """Premultiplied."""
    headlight: tuple[float, float, float, float]
    """Its place, and its aim, which is as long as the lamp is strong."""
    shelter: tuple[float, float, float, float]
    """The road's direction, and the metres that way between which a tunnel keeps it off."""


class Drops(NamedTuple):
    """On the screen."""

    number: float
    rush: float
    """From 0, when they trickle down, to 1, when the wind drives them outward."""
    screen: tuple[int, int]
    bright: Tint
    dark: Tint


@dataclass(slots=True)
class WeatherDraw:
    """A road that has weather anywhere has one in every frame, so that its shaders never change."""

    eye: Vector
    """From the start."""
    heading: float
    focal: float
    seconds: float
    fog: Fog
    cloud: float
    wetness: float
    snowfield: Snowfield
    road: WetRoad | None = None
    falls: tuple[Fall, ...] = ()
    drops: Drops | None = None
