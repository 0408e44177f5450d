"""Soft ovals of shade or light, laid on the ground under bikes and animals."""

from typing import NamedTuple

import numpy as np

from components.frame import Camera, Ground
from components.values.spaces import Floats, RiderPoints
from components.world import the
from systems.common.discs import disc
from systems.common.landforms import landform

DISC, RINGS, CORNERS = disc((0.5, 1.1), sides=10)
COVER = np.array((1, 0.7, 0))[RINGS][CORNERS, None]


class Oval(NamedTuple):
    centre: complex
    along: complex
    """From its middle to one end."""
    half_width: float
    color: Floats


def lay_ovals(rows: list[tuple[Oval, complex, float]], camera: Camera) -> None:
    """Each comes with its owner's foot and elevation. One look-up of the land serves them all."""
    ovals, *owners = zip(*rows, strict=True)
    centres, alongs, half_widths, colors = (np.array(each)[:, None] for each in zip(*ovals, strict=True))
    feet, levels = (np.array(each)[:, None] for each in owners)
    points = centres + alongs * (DISC.real + 1j * half_widths / np.abs(alongs) * DISC.imag)
    # Over the side of a bridge they keep near the deck's height, and do not stretch to the river.
    lowest = levels - camera.elevation - 0.4 - 0.5 * np.abs(points - feet)
    heights = np.maximum(landform().under(camera, points, levels.repeat(len(DISC))).heights, lowest)
    the(Ground).drape(RiderPoints(points[:, CORNERS]), COVER * colors[:, None], heights[:, CORNERS])
