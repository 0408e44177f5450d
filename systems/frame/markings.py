"""Paint edge lines and a dashed centre line.

Reads Camera, Daylight, Look, Palette and Road; writes Ground.
Nothing shimmers: a line never gets thinner than a pixel but fades instead, and the dashes give way to
one faint line before their gaps get that small.
"""

import cmath
import math
from functools import lru_cache

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground
from components.level import Look, Palette, Road
from components.values.lens import EYE_HEIGHT
from components.values.lines import DASH, EDGE_INSET, PERIOD, pieces_on
from components.values.numbers import ramp
from components.values.paving import LONGEST_STRIP
from components.values.spaces import QUAD_CORNERS, Floats, MapPoints, Points, RiderPoints
from components.world import the

REACH = 100.0
HALF_LINE = 0.045
WEAR = 0.85
COVERS = np.array([(1, 1), (1, 1), (0, DASH / PERIOD), (1, 0)])  # of each line, near and far

# For the six corners of a piece of line: which end of it, and which side.
END = np.array((0, 1, 1, 0))[QUAD_CORNERS].ravel()
SIDE = np.array((-1, -1, 1, 1))[QUAD_CORNERS].ravel()


@lru_cache(maxsize=1)  # the same strips stay in reach for many frames
def corners_on(road: Road, strips: tuple[int, ...]) -> tuple[MapPoints, Points, Floats, Floats]:
    """For the corners of each piece of line: its axis, a metre outward, and its cover near and far."""
    pieces = pieces_on(road.route, road.paving, np.array(strips, np.intp))
    places, rightward = pieces.ends(road.route, road.paving)
    near_cover, far_cover = COVERS[pieces.lines].T[..., None]
    return MapPoints(places[:, END]), rightward[:, END] * SIDE, near_cover, far_cover


class PaintMarkings(esper.Processor):
    def process(self) -> None:
        look = the(Look)
        if not look.markings:
            return
        road, camera, ground, light = the(Road), the(Camera), the(Ground), the(Daylight).light
        in_reach = np.abs(road.paving.middles[ground.strips] - camera.place) < REACH + LONGEST_STRIP / 2
        places, outward, near_cover, far_cover = corners_on(road, tuple(ground.strips[in_reach].tolist()))
        axes, outward = camera.sees(places), outward * cmath.rect(1, -camera.heading)

        # The width of a pixel on the ground. A line seen side on is squeezed by the low eye as well.
        distances = np.abs(axes)
        breadth = np.maximum(np.abs((outward * axes.conj()).imag), EYE_HEIGHT)
        half = np.minimum(
            np.maximum(distances * distances / (2 * camera.focal * breadth), HALF_LINE), EDGE_INSET
        )
        blur_at = math.sqrt(camera.focal * EYE_HEIGHT * DASH)  # where a dash is a pixel long
        cover = near_cover + (far_cover - near_cover) * ramp(distances, 0.55 * blur_at, blur_at)
        cover *= WEAR * HALF_LINE / half * ramp(distances, REACH, REACH / 2)

        # Road paint throws the headlight back.
        paint = the(Palette).lines.times(light**0.4 if look.headlight else light).paint()
        (seen,) = (cover[:, 0] + cover[:, 1]).nonzero()  # its two ends
        ground.lay(
            RiderPoints((axes + outward * half).take(seen, axis=0)),
            cover.take(seen, axis=0)[..., None] * paint,
        )
