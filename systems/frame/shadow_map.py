"""Choose what casts its shadow on the land ahead: cover, and what is built.

Reads Camera, Daylight, Land and Look; writes DrawList, LastShadowMap and Surroundings.
"""

import cmath
import math

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, LastShadowMap
from components.land_draw import LandDraw, ShadowMap, Vector
from components.level import Land, Look
from components.values.quality import Quality
from components.values.spaces import Ints
from components.values.terrain import Makeup
from components.world import the
from systems.common.cover_runs import by_part
from systems.common.near_chunks import NearChunks
from systems.common.surroundings import round_camera

REACH = {Quality.LOW: 64.0, Quality.HIGH: 256.0}  # powers of two, so that a STRIDE is whole texels
STRIDE = 8.0  # metres by which the map moves
SLANT_STEP = {Quality.LOW: 0.004, Quality.HIGH: 0.0005}
AHEAD = 0.5  # its middle is this share of its reach from the camera
TALLEST = 30.0  # metres; what is higher may lose the tip of its shadow
LONGEST = 3.3  # the greatest slant, in heights


def rounded(point: complex, step: float) -> complex:
    return step * complex(round(point.real / step), round(point.imag / step))


def casters_round(middle: complex, land: Land, quality: Quality) -> tuple[NearChunks, NearChunks | None]:
    """The terrain's chunks, and the cover's, that may cast a shadow on a map there."""
    terrain, index = land.terrain, land.cover_index
    within = (math.sqrt(2) + AHEAD) * REACH[quality] + STRIDE + LONGEST * TALLEST
    built = NearChunks.round(middle, terrain.chunks, terrain.chunk_index, within)
    built = built.where(terrain.chunks.makeups[built.numbers] == Makeup.BUILT)
    if not index:
        return built, None
    cover = NearChunks.round(middle, index.chunks, index.at[quality].spatial_index, within)
    return built, cover.where(index.cast_shadows[cover.numbers])


def casting(near: NearChunks, middle: complex, reach: float, slant: complex) -> Ints:
    """Those that are over the map, or between it and the sun."""
    if not len(near.numbers):
        return near.numbers
    half_fall = slant * TALLEST / 2
    offsets = near.middles - (middle + half_fall)
    gaps = np.maximum(np.abs(offsets.real) - abs(half_fall.real), np.abs(offsets.imag) - abs(half_fall.imag))
    return near.numbers[gaps < reach + near.radii]


def shadow_map(land: Land, middle: Vector, quality: Quality, slant: complex) -> ShadowMap:
    place, reach, runs = complex(*middle[:2]), REACH[quality], []
    built, cover = round_camera(casters_round, land, quality)
    if cover and (index := land.cover_index):
        chunks = casting(cover, place, reach, slant)
        runs = [each for each, _ in by_part(index, chunks, index.chunks.counts[chunks])]
    return ShadowMap(middle, reach, slant, casting(built, place, reach, slant), runs)


def aim(draw: LandDraw, camera: Camera) -> tuple[Vector, complex]:
    """The map's middle and slant. Both move in steps, so that a map serves for several frames."""
    place = rounded(camera.place + cmath.rect(AHEAD * REACH[draw.quality], camera.heading), STRIDE)
    slant = rounded(complex(*draw.sun[:2]) / draw.sun[2], SLANT_STEP[draw.quality])
    return (place.real, place.imag, STRIDE * round(camera.elevation / STRIDE)), slant


class AimShadowMap(esper.Processor):
    def process(self) -> None:
        draw = the(DrawList).hills
        if not (draw and the(Look).shadows and the(Daylight).sun_height > 0 and the(Daylight).cloud < 1):
            return
        last, (middle, slant) = the(LastShadowMap), aim(draw, the(Camera))
        known = last.shadow_map
        if not known or (known.middle, known.reach, known.slant) != (middle, REACH[draw.quality], slant):
            last.shadow_map = known = shadow_map(the(Land), middle, draw.quality, slant)
        draw.shadow_map = known if len(known.chunks) or known.cover else None
