"""Paint edge lines and a dashed centre line. Reads Road, Camera and Daylight; writes Ground.

Nothing shimmers: a line never gets thinner than a pixel but fades instead, and the dashes give way to
one faint line before their gaps get that small.
"""

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground
from components.level import Look, Palette, Road
from components.values.lens import EYE_HEIGHT
from components.values.numbers import ramp
from components.values.spaces import QUAD_CORNERS, Floats, MapPoints, RiderPoints
from components.world import the

REACH = 130.0
HALF_LINE = 0.045
EDGE_INSET = 0.2
PERIOD, DASH = 9.0, 3.5
DASHES_A_STRIP = np.arange(4)
WEAR = 0.85

# For the six corners of a piece of line: which end of it, and which side.
END = np.array((0, 1, 1, 0))[QUAD_CORNERS].ravel()
SIDE = np.array((-1, -1, 1, 1))[QUAD_CORNERS].ravel()


def dashes(paths: Floats, period: float) -> tuple[np.ndarray, Floats]:
    """For each dash, its strip, and the share of the way up the strip at which it starts and ends."""
    starts = (np.floor(paths[:, :1] / period) + DASHES_A_STRIP) * period
    shares = (starts[..., None] + (0, DASH) - paths[:, :1, None]) / (paths[:, 1:] - paths[:, :1] + 1e-9)[
        ..., None
    ]
    shares = np.minimum(np.maximum(shares, 0), 1)
    strips, numbers = np.nonzero(shares[..., 1] > shares[..., 0])
    return strips, shares[strips, numbers]


class PaintMarkings(esper.Processor):
    def process(self) -> None:
        if not the(Look).markings:
            return
        road, camera, ground, daylight = the(Road), the(Camera), the(Ground), the(Daylight)
        route, paving = road.route, road.paving
        near = ground.strips[np.abs(paving.middles[ground.strips] - camera.place) < REACH + 13]
        period = route.path_length / max(route.path_length // PERIOD, 1)  # so that a loop's dashes meet
        dashed, dash_shares = dashes(paving.paths[near], max(period, PERIOD))

        # The pieces are every strip's left, right and faint middle lines, and then the dashes.
        count = len(near)
        quads = camera.sees(MapPoints(paving.corners[np.concatenate((near, near, near, near[dashed]))]))
        up = np.concatenate((np.broadcast_to(END, (3 * count, 6)), dash_shares[:, END]))
        left = quads[:, :1] + (quads[:, 1:2] - quads[:, :1]) * up
        crosswise = quads[:, 3:] + (quads[:, 2:3] - quads[:, 3:]) * up - left
        width = 2 * route.half_width
        inset = EDGE_INSET / width
        axes = (
            left
            + crosswise * np.repeat((inset, 1 - inset, 0.5), (count, count, len(quads) - 2 * count))[:, None]
        )

        distances = np.abs(axes)
        # The width of one pixel on the ground: seen side on, a line is squeezed by the low eye as well.
        side_on = np.abs((crosswise * axes.conj()).real) / (width * distances + 1e-9)
        pixel = (
            distances
            / camera.focal
            / np.maximum(np.sqrt(np.maximum(1 - side_on**2, 0)), EYE_HEIGHT / (distances + 1))
        )
        half = np.minimum(np.maximum(pixel / 2, HALF_LINE), EDGE_INSET)
        cover = WEAR * HALF_LINE / half * ramp(distances, REACH, REACH / 2)
        blur_at = (camera.focal * EYE_HEIGHT * DASH) ** 0.5  # where a dash is a pixel long
        blurred = ramp(distances[2 * count :], 0.55 * blur_at, blur_at)
        cover[2 * count : 3 * count] *= blurred[:count] * DASH / PERIOD
        cover[3 * count :] *= 1 - blurred[count:]

        # Road paint throws the headlight back.
        paint = (
            the(Palette).lines.times(daylight.light**0.4 if the(Look).headlight else daylight.light).paint()
        )
        ground.lay(RiderPoints(axes + crosswise * (half * SIDE / width)), cover[..., None] * paint)
