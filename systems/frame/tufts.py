"""Dot the near grass with tufts and patches of tone, to show speed. Reads Camera and Daylight; writes Ground.

They repeat on a square tile, fixed to the map. They are laid first, so the road and the ponds cover them.
"""

import math

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground
from components.level import Look, Palette
from components.values.color import Color
from components.values.numbers import jumble, ramp
from components.values.spaces import Floats, Ints, Points, RiderPoints
from components.world import the

TUFT_REACH, TUFTS = 32.0, 640
PATCH_REACH, PATCHES = 70.0, 110
SUNNY = Color.of("#D8DC78")

# Three blades: right + up * 1j, in metres.
BLADES = np.array([(-0.07, -0.01, -0.13 + 0.13j), (-0.03, 0.04, 0.01 + 0.2j), (0.02, 0.08, 0.14 + 0.12j)])
RIM = np.exp(1j * math.tau * np.arange(8) / 7)
PATCH = np.stack((0 * RIM[1:], RIM[:-1], RIM[1:]), axis=1)
PATCH_COVER = np.array((1.0, 0.0, 0.0))[:, None]


def _tile(count: int, reach: float, salt: int) -> Points:
    return np.asarray(2 * reach * (jumble(count, salt) + 1j * jumble(count, salt + 1)), complex)


TUFT_PLACES, TUFT_SIZES = _tile(TUFTS, TUFT_REACH, 10), 0.6 + 0.7 * jumble(TUFTS, 12)
PATCH_PLACES, PATCH_SIZES = _tile(PATCHES, PATCH_REACH, 20), 2.5 + 4 * jumble(PATCHES, 22)


def in_view(places: Points, reach: float, size: float, camera: Camera) -> tuple[Ints, Points, Floats]:
    """Which of the tile's places have a copy in view, where those are, and how clearly each shows."""
    offsets = (places - camera.place).view(float)
    offsets -= 2 * reach * np.rint(offsets / (2 * reach))
    feet = offsets.view(complex) * np.exp(-1j * camera.heading)
    distances = np.abs(feet)
    seen = np.flatnonzero((distances < reach) & camera.spans(feet, size))
    return seen, feet[seen], ramp(distances[seen], reach, reach / 2)


class GrowTufts(esper.Processor):
    def process(self) -> None:
        if not the(Look).tufts:
            return
        camera, ground, light, grass = the(Camera), the(Ground), the(Daylight).light, the(Palette).grass
        tones = np.array((grass.times(0.7 * light).paint(), grass.mix(SUNNY, 0.3).times(light).paint()))

        seen, feet, clarity = in_view(PATCH_PLACES, PATCH_REACH, 6.0, camera)
        shapes = (PATCH_SIZES[seen] * np.exp(-1j * camera.heading))[:, None, None] * PATCH
        colors = (tones[seen % 2] * (0.55 * clarity)[:, None])[:, None, None] * PATCH_COVER
        ground.lay(RiderPoints(feet[:, None, None] + shapes), colors)

        seen, feet, clarity = in_view(TUFT_PLACES, TUFT_REACH, 0.2, camera)
        blades = TUFT_SIZES[seen, None, None] * BLADES
        colors = (tones[seen % 3 // 2] * clarity[:, None])[:, None, None]
        ground.lay(RiderPoints(feet[:, None, None] + 1j * blades.real), colors, heights=blades.imag)
