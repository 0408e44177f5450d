"""Choose the wet or snowy paving that is in view, and its puddles.

Reads Camera, Daylight, Land and Road; writes DrawList and Surroundings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Land, Road
from components.values.numbers import ramp, repeats
from components.values.paving import Paving
from components.values.spaces import QUAD_CORNERS, Floats, Ints, MapPoints, Rows, pairs
from components.values.terrain import UNITS
from components.weather_draw import PUDDLE_REACH, WET_CORNER, WET_REACH, WetPaving, WetRoad
from components.world import the
from systems.common.landforms import landform
from systems.common.marks import strips_near
from systems.common.surroundings import round_camera

GRAVEL_GLOSS = 0.4
PATTERN_TILE = 1024.0  # metres
END, SIDE = np.array((0, 1, 1, 0)), np.array((-1, -1, 1, 1))  # of each of a quad's corners
PUDDLE_SPACING = 3.0  # metres
PUDDLE_FROM = 0.45  # the wetness at which they begin
# A puddle is a row of quads: how far along it each of their ends is, and how wide.
PUDDLE_ALONGS, PUDDLE_WIDTHS = np.array((-1, -0.7, 0, 0.7, 1)), np.array((0.25, 0.8, 1, 0.8, 0.25))
PUDDLE_ENDS = np.arange(len(PUDDLE_ALONGS) - 1)[:, None] + END


def strips_of(road: Road, paving: Paving, numbers: Ints) -> Rows:
    """The four WET_CORNERs of each of those strips of paving."""
    places, paths = paving.corners[numbers], paving.paths[numbers]
    strips = np.zeros(places.shape, WET_CORNER)
    strips["place"] = np.rint(UNITS * np.dstack((places.real, places.imag, paving.heights[numbers])))
    onward = places @ (END - 0.5)
    rises = road.profile.heights(paths + 0.5) - road.profile.heights(paths - 0.5)
    strips["slope"] = pairs(rises[:, END] * (onward / np.maximum(np.abs(onward), 1e-9))[:, None])
    half_widths, tiles = paving.half_widths[numbers][:, END], paths[:, :1] // PATTERN_TILE * PATTERN_TILE
    strips["lie"] = np.dstack(((paths - tiles)[:, END], half_widths * SIDE, half_widths))
    wetness, settled = (road.weather.along(paths, name)[:, END] for name in ("wetness", "settled"))
    gloss = np.where(road.gravel_at(paths.mean(axis=1)), GRAVEL_GLOSS, 1)[:, None]
    strips["film"] = np.dstack((wetness * gloss, 0 * wetness, settled))
    return strips


def _chances(cells: Ints, count: int) -> Floats:
    """(count, cell, 1), from 0 to 1: the same for a cell whenever the camera comes to it."""
    chances: Floats = np.sin(cells * 12.9898 + 78.233 * np.arange(count)[:, None]) * 43758.5453 % 1
    return chances[..., None]


def puddles_on(road: Road, paving: Paving, near: Ints) -> Rows:
    """(quad, 4). Each is blended from the corners of the strip that its middle is on."""
    strips, paths = strips_of(road, paving, near), paving.paths[near]
    firsts, pasts = np.ceil(paths.T / PUDDLE_SPACING).astype(np.intp)
    owners, numbers = repeats((pasts - firsts) * (np.diff(paths)[:, 0] > 0.8))
    cells, strips, paths = firsts[owners] + numbers, strips[owners], paths[owners]
    length, width, middle, *bends = _chances(cells, 3 + len(PUDDLE_ALONGS))
    ends = PUDDLE_SPACING * cells[:, None] + (0.5 + length) * PUDDLE_ALONGS
    alongs = (ends - paths[:, :1]) / np.diff(paths)  # from here on, in shares of a strip's length and width
    halves = (0.15 + 0.4 * width) / strips["lie"][:, :1, 2] / 2
    middles = 0.5 + (0.92 - 3 * halves).clip(0) * (middle - 0.5) + halves * (np.hstack(bends) - 0.5)
    ups = alongs[:, PUDDLE_ENDS]
    overs = middles[:, PUDDLE_ENDS] + (halves * PUDDLE_WIDTHS)[:, PUDDLE_ENDS] * SIDE
    weights = np.stack(((1 - ups) * (1 - overs), ups * (1 - overs), ups * overs, (1 - ups) * overs), axis=-1)
    quads = np.zeros(ups.shape, WET_CORNER)
    for name in "place", "slope", "lie":
        quads[name] = weights @ strips[name][:, None]
    wetness, settled = (road.weather.along(PUDDLE_SPACING * cells, name) for name in ("wetness", "settled"))
    gloss = ramp(wetness, PUDDLE_FROM, 1) * ramp(settled, 0.5, 0)
    quads["film"] = np.column_stack((gloss, np.ones_like(gloss), np.zeros_like(gloss)))[:, None, None]
    return quads.reshape(-1, 4)


def wet_round(middle: complex, road: Road, pavings: tuple[Paving, ...]) -> WetPaving:
    parts = [strips_of(road, paving, strips_near(paving, middle, WET_REACH)) for paving in pavings]
    near = strips_near(pavings[0], middle, PUDDLE_REACH)
    quads = np.concatenate((*parts, puddles_on(road, pavings[0], near)))
    quads = quads[quads["film"][..., 0].any(axis=1)]
    places = (quads["place"][..., 0] + 1j * quads["place"][..., 1]) / UNITS
    middles = places.mean(axis=1)
    radii = np.abs(places - middles[:, None]).max(axis=1)
    reaches = radii + np.where(quads["film"][..., 1].any(axis=1), PUDDLE_REACH, WET_REACH)
    has_snow = bool(quads["film"][..., 2].any())
    return WetPaving(quads[:, QUAD_CORNERS.ravel()], MapPoints(middles), radii, reaches, has_snow)


class SoakRoad(esper.Processor):
    def process(self) -> None:
        if not (weather := the(DrawList).weather):
            return
        road, camera, daylight = the(Road), the(Camera), the(Daylight)
        paving = round_camera(wet_round, road, (landform().paving(road), *the(Land).run_ons))
        middles = camera.sees(paving.middles)
        (seen,) = (camera.spans(middles, paving.radii) & (np.abs(middles) < paving.reaches)).nonzero()
        if len(seen):
            snow = weather.snowfield.color.times(daylight.light)
            weather.road = WetRoad(paving, seen, (daylight.sky_top, daylight.sky_horizon), snow)
