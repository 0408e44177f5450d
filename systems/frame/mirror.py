"""Choose the water that mirrors its banks, and what shows in it. Reads Air and Camera; writes DrawList."""

import esper
import numpy as np

from components.air import Air
from components.draw_list import DrawList
from components.frame import Camera
from components.land_draw import LandDraw, Mirror, Runs
from components.values.cover_index import Stand
from components.values.numbers import clamp, ranges
from components.values.quality import Quality
from components.values.spaces import Floats, Ints, MapPoints
from components.values.terrain import UNITS, Makeup
from components.world import the

REACH = {Quality.LOW: 300.0, Quality.HIGH: 3000.0}  # metres; water that is further off shows only the sky
ROUGHENS = 0.6  # rain this heavy leaves water only the sky's colour
ALIKE = 1.0  # metres; waters whose levels are this close count as one
RIPPLE = 0.015  # radians by which a ripple can turn a reflection


def shows_in_water(runs: Runs) -> bool:
    if isinstance(runs.of, Stand):
        return runs.of.planting.casts_shadows and runs.lod is runs.of.planting.last_lod
    return not runs.of.reach


def main_level(levels: Floats, gaps: Floats, radii: Floats) -> float:
    """Of those chunks of water, the level that fills most of the view."""
    sizes = (radii / (np.maximum(gaps, 0) + radii)) ** 2
    return float(levels[((np.abs(levels[:, None] - levels) < ALIKE) @ sizes + 1e-3 * sizes).argmax()])


def land_behind(water: Ints, level: float, draw: LandDraw, camera: Camera) -> Ints:
    """The chunks that can show in those: in line with them, and high enough to be seen in their far side."""
    chunks, height = draw.terrain.chunks, draw.eye[2] - level
    corners = ranges(chunks.firsts[water].astype(np.intp), chunks.counts[water].astype(np.intp))
    places = draw.terrain.vertices["place"][corners]
    shores = camera.sees(MapPoints((places[:, 0] + 1j * places[:, 1]) / UNITS)).reshape(-1, 3)
    if not len(shores := shores[(shores.real > 0).any(axis=1)]):
        return draw.chunks[:0]
    middles, radii = camera.sees(MapPoints(chunks.middles[draw.chunks])), chunks.radii[draw.chunks]
    spreads = np.where(draw.gaps > 0, np.arcsin(radii / np.maximum(np.abs(middles), radii)), np.pi) + RIPPLE
    bearings, wet = np.angle(middles), np.angle(shores)
    is_in_line = (bearings + spreads > wet.min()) & (bearings - spreads < wet.max())
    tops = chunks.tops[draw.chunks] - level
    is_high = tops + height > (height / np.abs(shores).max() - RIPPLE) * draw.gaps
    shown: Ints = draw.chunks[
        is_in_line & is_high & (tops > 0) & (chunks.makeups[draw.chunks] != Makeup.WATER)
    ]
    return shown


class MirrorWater(esper.Processor):
    def process(self) -> None:
        draw = the(DrawList).hills
        calm = clamp(1 - the(Air).weather.rain / ROUGHENS)
        if not (draw and draw.reflection and calm):
            return
        chunks, reach = draw.terrain.chunks, REACH[draw.quality]
        is_wet = chunks.makeups[draw.chunks] == Makeup.WATER
        gaps, wet = draw.gaps[is_wet], draw.chunks[is_wet]
        if not (near := gaps.searchsorted(reach)):
            return
        levels = draw.terrain.vertices["place"][chunks.firsts[wet], 2] / UNITS
        level = main_level(levels[:near], gaps[:near], chunks.radii[wet[:near]])
        if level < draw.eye[2]:
            camera, clarity = the(Camera), calm * clamp(3 * (1 - gaps[0] / reach))
            cover = [runs for runs in draw.cover if shows_in_water(runs)]
            land = land_behind(wet, level, draw, camera)
            draw.mirror = Mirror(level, clarity, camera.half_width, camera.half_height, land, cover)
