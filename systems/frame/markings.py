"""Paint edge lines and a dashed centre line. Reads Road, Camera and Daylight; writes Ground.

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
from components.values.numbers import ramp
from components.values.paving import LONGEST_STRIP
from components.values.spaces import QUAD_CORNERS, Floats, Ints, MapPoints, Points, RiderPoints
from components.world import the

REACH = 110.0
HALF_LINE = 0.045
EDGE_INSET = 0.2
PERIOD, DASH = 9.0, 3.5
DASHES_A_STRIP = np.arange(4)
WEAR = 0.85
COVERS = np.array([(1, 1), (1, 1), (0, DASH / PERIOD), (1, 0)])  # near and far: edges, faint line, dashes

# For the six corners of a piece of line: which end of it, and which side.
END = np.array((0, 1, 1, 0))[QUAD_CORNERS].ravel()
SIDE = np.array((-1, -1, 1, 1))[QUAD_CORNERS].ravel()


def dashes(paths: Floats, period: float) -> tuple[Ints, Floats]:
    """For each dash, its strip, and the share of the way up the strip at which it starts and ends."""
    near, far = paths[:, :1, None], paths[:, 1:, None]
    starts = (np.floor(near / period) + DASHES_A_STRIP[:, None]) * period
    shares = ((starts + np.array((0, DASH)) - near) / (far - near + 1e-9)).clip(0, 1)
    strips, numbers = np.nonzero(shares[..., 1] > shares[..., 0])
    return strips, shares[strips, numbers]


@lru_cache(maxsize=1)  # the same strips stay in reach for many frames
def pieces_on(road: Road, strips: tuple[int, ...]) -> tuple[MapPoints, Points, Floats, Floats]:
    """For the corners of each piece of line: its axis, a metre outward, and its cover near and far."""
    route, paving, near = road.route, road.paving, np.array(strips, np.intp)
    period = route.path_length / max(route.path_length // PERIOD, 1)  # so that a loop's dashes meet
    dashed, dash_shares = dashes(paving.paths[near], max(period, PERIOD))
    counts = [len(near)] * 3 + [len(dashed)]
    quads = paving.corners[np.concatenate((near, near, near, near[dashed]))]
    up = np.concatenate((np.broadcast_to(END, (3 * len(near), 6)), dash_shares[:, END]))
    left = quads[:, :1] + (quads[:, 1:2] - quads[:, :1]) * up
    crosswise = quads[:, 3:] + (quads[:, 2:3] - quads[:, 3:]) * up - left
    width = 2 * route.half_width
    shares = np.repeat((EDGE_INSET / width, 1 - EDGE_INSET / width, 0.5, 0.5), counts)[:, None]
    near_cover, far_cover = COVERS.repeat(counts, axis=0).T[..., None]
    return MapPoints(left + crosswise * shares), crosswise * SIDE / width, near_cover, far_cover


class PaintMarkings(esper.Processor):
    def process(self) -> None:
        look = the(Look)
        if not look.markings:
            return
        road, camera, ground, light = the(Road), the(Camera), the(Ground), the(Daylight).light
        in_reach = np.abs(road.paving.middles[ground.strips] - camera.place) < REACH + LONGEST_STRIP / 2
        places, outward, near_cover, far_cover = pieces_on(road, tuple(ground.strips[in_reach].tolist()))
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
        ground.lay(RiderPoints(axes + outward * half), cover[..., None] * paint)
