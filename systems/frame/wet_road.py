"""Choose the wet or snowy paving that is in view.

Reads Air, Camera, Daylight, Land, Palette and Road; writes DrawList and Surroundings.
"""

import esper
import numpy as np

from components.air import Air
from components.draw_list import DrawList
from components.frame import Camera, Daylight
from components.level import Land, Palette, Road
from components.values.paving import Paving
from components.values.spaces import QUAD_CORNERS, MapPoints, Rows, pairs
from components.values.terrain import UNITS
from components.weather_draw import WET_CORNER, WET_REACH, WetPaving, WetRoad
from components.world import the
from systems.common.landforms import landform
from systems.common.marks import strips_near
from systems.common.surroundings import round_camera

GRAVEL_SMOOTHNESS = 0.4
PATTERN_TILE = 1024.0  # metres
END, SIDE = np.array((0, 1, 1, 0)), np.array((-1, -1, 1, 1))  # of each of a strip's corners


def _strips(middle: complex, road: Road, paving: Paving) -> Rows:
    """(strip, 4)."""
    near = strips_near(paving, middle, WET_REACH)
    places, heights, paths = paving.corners[near], paving.heights[near], paving.paths[near]
    strips = np.zeros(places.shape, WET_CORNER)
    strips["place"] = np.rint(UNITS * np.dstack((places.real, places.imag, heights)))
    onward = places @ (END - 0.5)
    rises = np.column_stack(
        [np.array([road.profile.at(each)[1] for each in ends]) for ends in paths.T.tolist()]
    )
    strips["slope"] = pairs(rises[:, END] * (onward / np.maximum(np.abs(onward), 1e-9))[:, None])
    half_widths, tiles = paving.half_widths[near][:, END], paths[:, :1] // PATTERN_TILE * PATTERN_TILE
    strips["spot"] = np.dstack(((paths - tiles)[:, END], half_widths * SIDE, half_widths))
    for column, name in enumerate(("wetness", "settled")):
        strips["state"][..., column] = road.weather.along(paths, name)[:, END]
    strips["state"][..., 2] = np.where(road.gravel_at(paths.mean(axis=1)), GRAVEL_SMOOTHNESS, 1)[:, None]
    return strips


def wet_round(middle: complex, road: Road, pavings: tuple[Paving, ...]) -> WetPaving:
    strips = np.concatenate([_strips(middle, road, paving) for paving in pavings])
    strips = strips[strips["state"][..., 0].any(axis=1)]
    places = (strips["place"][..., 0] + 1j * strips["place"][..., 1]) / UNITS
    middles = places.mean(axis=1)
    radii = np.abs(places - middles[:, None]).max(axis=1)
    return WetPaving(strips[:, QUAD_CORNERS.ravel()], middles, radii, bool(strips["state"][..., 1].any()))


class SoakRoad(esper.Processor):
    def process(self) -> None:
        if not (weather := the(DrawList).weather):
            return
        road, camera, daylight, air = the(Road), the(Camera), the(Daylight), the(Air)
        paving = round_camera(wet_round, road, (landform().paving(road), *the(Land).run_ons))
        middles = camera.sees(MapPoints(paving.middles))
        reach = min(WET_REACH, air.clear_for + air.weather.fog)
        is_seen = camera.spans(middles, paving.radii) & (np.abs(middles) - paving.radii < reach)
        if is_seen.any():
            firsts, pasts = 6 * np.diff(is_seen, prepend=False, append=False).nonzero()[0].reshape(-1, 2).T
            runs = np.array((firsts, pasts - firsts), np.int32)
            sky, snow = (daylight.sky_top, daylight.sky_horizon), the(Palette).snow.times(daylight.light)
            weather.road = WetRoad(paving, runs, sky, snow, lamps=np.empty((0, 8)))
