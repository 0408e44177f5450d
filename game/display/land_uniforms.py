"""From a LandDraw to the uniforms that the land's shaders share."""

import math
from typing import Any

from components.draw_list import DrawList
from components.land_draw import NEAR_WITHIN, LandDraw
from components.mist import DEPTH, HALF_AT
from components.values.terrain import FADES_OVER, HAZE_HALF_AT, SINKS_OVER, UNITS
from game.display.programs import ViewMatrix
from game.display.weather import weather_uniforms

Uniforms = dict[str, Any]
PATTERN_TILE = 1024.0  # metres, and seconds too. Within one, a float is exact enough for fine grain


def _camera(land: LandDraw, draw: DrawList, view: ViewMatrix) -> Uniforms:
    reach = land.terrain.reach
    return {
        "eye": tuple(round(metres * UNITS) for metres in land.eye),
        "heading": (math.cos(land.heading), math.sin(land.heading)),
        "focal": land.focal,
        "horizon": draw.horizon,
        "view": view,
        "sinking": (reach - SINKS_OVER, reach),
        "tile_offset": (land.eye[0] % PATTERN_TILE, land.eye[1] % PATTERN_TILE),
        "near_within": NEAR_WITHIN[land.quality],
        "fades_by": 0,
        "grain": land.grain,
    }


def _light(land: LandDraw, draw: DrawList) -> Uniforms:
    (lamp, aim), reach = land.headlight, land.terrain.reach
    return {
        "sun": land.sun,
        "sunlight": land.sunlight,
        "light": land.light,
        "shade": draw.shade,
        "dazzle": land.dazzle,
        "gold": land.gold,
        "skylight": land.skylight,
        "night": land.night,
        "darkness": land.darkness,
        "lamplight": land.lamplight,
        "headlight": (lamp.real, lamp.imag, aim.real, aim.imag),
        "haze": (*draw.haze.paint()[:3], land.haze),
        "plain": draw.grass.paint()[:3],
        "distances": (HAZE_HALF_AT * reach, reach - FADES_OVER, reach),
    }


def _hill_shade(land: LandDraw) -> Uniforms:
    if not land.hill_shade:
        return {"ceiling_grid": (0, 0, 0, 0), "ceiling_blend": (0, 1)}
    grid = land.hill_shade.grid
    north, east = (1 / (cells * grid.cell) for cells in grid.shape)
    eye = complex(*land.eye[:2]) - grid.origin
    return {
        "ceiling_grid": (eye.real * north, eye.imag * east, north, east),
        "ceiling_blend": (land.hill_shade.later, land.hill_shade.softness),
    }


def _shadow_map(land: LandDraw) -> Uniforms:
    if not (shadows := land.shadow_map):
        return {}
    return {
        "map_middle": land.from_eye(shadows.middle),
        "map_slant": (shadows.slant.real, shadows.slant.imag),
        "map_reach": shadows.reach,
    }


def _water(land: LandDraw) -> Uniforms:
    mirror = land.mirror
    scale = (land.focal / 2 / mirror.half_width, land.focal / mirror.half_height) if mirror else (0, 0)
    return {
        "sky_top": land.sky[0].paint()[:3],
        "sky_low": (*land.sky[1].paint()[:3], land.reflection),
        "glint": land.glint,
        "ice_line": (land.terrain.ice or 0) - land.eye[2],
        "true_sun": land.true_sun,
        "seconds": land.seconds % PATTERN_TILE,
        "mirror": mirror.elevation - land.eye[2] if mirror else 0,
        "clarity": mirror.clarity if mirror else 0,
        "reflection_scale": scale,
    }


def _mist(draw: DrawList) -> Uniforms:
    return {"mist": (*draw.mist, HALF_AT, DEPTH), "mist_color": draw.haze.paint()[:3]} if draw.mist else {}


def uniforms_of(land: LandDraw, draw: DrawList, view: ViewMatrix) -> Uniforms:
    ground = _camera(land, draw, view) | _light(land, draw) | _hill_shade(land) | _shadow_map(land)
    return ground | _water(land) | _mist(draw) | weather_uniforms(draw, view)
