"""Scatter stones and wear wheel tracks on the gravel near by.

Reads Camera, Daylight, Land, Palette and Road; writes Ground.
"""

from functools import lru_cache

import esper
import numpy as np

from components.frame import Camera, Daylight, Ground
from components.level import Land, Palette, Road
from components.values.numbers import jumble, ramp, ranges
from components.values.paving import Paving
from components.values.spaces import QUAD_CORNERS, Floats, MapPoints
from components.world import the

REACH, TRACKS_REACH = 26.0, 90.0
STONES_A_METRE, PATTERN = 14, 1009  # the stones repeat after this many
ALONGS, ACROSSES, SIZES = (jumble(PATTERN, seed) for seed in (31, 32, 33))
STONE = np.array((-1 - 0.4j, 1 - 0.9j, 0.2 + 1j))  # along + across * 1j
TRACKS = np.array([(0.2, 0.33), (0.67, 0.8)])  # shares of the way across


def _within(
    road: Road, paving: Paving, strips: np.ndarray, ups: Floats, overs: Floats
) -> tuple[MapPoints, Floats]:
    """The places, and their elevations, those shares of the way up and across their strips."""
    corners, paths = paving.corners[strips], paving.paths[strips]
    left = corners[..., 0] + ups * (corners[..., 1] - corners[..., 0])
    right = corners[..., 3] + ups * (corners[..., 2] - corners[..., 3])
    elevations = road.profile.heights(paths[..., 0] + ups * (paths[..., 1] - paths[..., 0]))
    return MapPoints(left + overs * (right - left)), elevations


@lru_cache(maxsize=1)  # the same strips stay in reach for many frames
def stones_on(road: Road, paving: Paving, near: tuple[int, ...]) -> tuple[MapPoints, Floats, Floats]:
    """Each stone's corners, their elevations, and how light it is."""
    strips = np.array(near, np.intp)
    lengths = np.diff(paving.paths[strips]).ravel()
    counts = np.ceil(lengths * STONES_A_METRE).astype(np.intp)
    picks = ranges(strips * 131, counts) % PATTERN
    outlines = (0.03 + 0.06 * SIZES[picks, None] ** 2) * STONE
    ups = ALONGS[picks, None] + 2.5 * outlines.real / np.maximum(lengths.repeat(counts), 0.5)[:, None]
    overs = (0.02 + 0.96 * ACROSSES[picks, None]) + outlines.imag / (2 * road.route.half_width)
    return *_within(road, paving, strips.repeat(counts)[:, None], ups, overs), np.where(picks % 3, 0.72, 1.22)


@lru_cache(maxsize=1)
def tracks_on(road: Road, paving: Paving, near: tuple[int, ...]) -> tuple[MapPoints, Floats]:
    ups, overs = np.array((0, 1, 1, 0))[QUAD_CORNERS], TRACKS[:, (0, 0, 1, 1)][:, QUAD_CORNERS]
    strips = np.array(near, np.intp)[:, None, None, None]
    return _within(road, paving, strips, np.broadcast_to(ups, overs.shape), overs)


class SpreadGravel(esper.Processor):
    def process(self) -> None:
        road, land, camera, ground = the(Road), the(Land), the(Camera), the(Ground)
        if not road.gravel:
            return
        paving = land.terrain.deck if land.is_hilly else road.paving
        strips = ground.strips[road.gravel_at(paving.paths[ground.strips].mean(axis=1))]
        gaps = np.abs(paving.middles[strips] - camera.place) - paving.radii[strips]
        paint = np.array(the(Palette).gravel.times(the(Daylight).light).paint())

        def lay(places: MapPoints, elevations: Floats, tones: Floats, reach: float) -> None:
            seen = camera.sees(places)
            colors = paint * np.stack((tones, tones, tones, np.ones_like(tones)), axis=-1)
            heights = elevations - camera.elevation if land.is_hilly else 0.0
            ground.lay(seen, colors.clip(0, 1) * ramp(np.abs(seen), reach, reach / 3)[..., None], heights)

        lay(
            *tracks_on(road, paving, tuple(strips[gaps < TRACKS_REACH].tolist())),
            np.array(0.88),
            TRACKS_REACH,
        )
        places, elevations, tones = stones_on(road, paving, tuple(strips[gaps < REACH].tolist()))
        lay(places, elevations, tones[:, None], REACH)
