"""Draw the wet road, what falls, and the drops on the screen. Clear weather pays for none of it."""

import math
from functools import cache, cached_property

import numpy as np
from pyglet import gl

from components.draw_list import DrawList
from components.values.lens import drop
from components.values.numbers import jumble
from components.values.spaces import QUAD_CORNERS
from components.values.terrain import UNITS
from components.weather_draw import MAX_FALLING, WET_CORNER, Drops, Fall, WetPaving, WetRoad
from game.display.backdrop import KEEPING_ALPHA
from game.display.buffers import TriangleBuffer, floats
from game.display.programs import Program, ViewMatrix, enabled

Uniforms = dict[str, object]
PARTICLE = floats(seed=4, corner=3)
TRIANGLE = np.array(((0, 1), (-1, 0), (1, 0)))
SQUARE = np.array(((-1, -1), (1, -1), (1, 1), (-1, 1)))[QUAD_CORNERS.ravel()]
WET, MIRRORING = ("wet_road", "wet_road"), ("wet_road", "wet_lamp", "MIRRORING")
SNOWY = *WET, "SNOWY"
CYCLE = 1024.0  # seconds after which the shaders' time starts again, while a float is still exact


def weather_uniforms(draw: DrawList, view: ViewMatrix) -> Uniforms:
    """Those of camera.glsl, fog.glsl and snow.glsl, if there is any weather."""
    if not (weather := draw.weather):
        return {}
    color, depth, line = weather.snowfield
    return {
        "eye": tuple(round(metres * UNITS) for metres in weather.eye),
        "heading": (math.cos(weather.heading), math.sin(weather.heading)),
        "focal": weather.focal,
        "horizon": draw.horizon,
        "view": view,
        "seconds": weather.seconds % CYCLE,
        "fog": tuple(weather.fog),
        "fog_color": draw.haze.paint()[:3],
        "snow_color": color.paint()[:3],
        "snowfield": (depth, line),
        "cloud": weather.cloud,
        "map_clarity": min(3 * (1 - weather.cloud), 1),
        "wetness": weather.wetness,
    }


def switches_of(draw: DrawList) -> tuple[str, ...]:
    """For the shaders of the land and its marks, which are left as they were with no weather or mist."""
    return tuple(name for name, is_on in (("WEATHER", draw.weather), ("MIST", draw.mist)) if is_on)


def _particles(shape: np.ndarray, count: int) -> TriangleBuffer:
    """Each has four random numbers, and its own number after each corner's place in the shape."""
    corners = np.zeros((count, len(shape)), PARTICLE)
    corners["seed"] = np.column_stack([jumble(count, salt) for salt in (51, 52, 53, 54)])[:, None]
    corners["corner"][..., :2], corners["corner"][..., 2] = shape, np.arange(count)[:, None]
    buffer = TriangleBuffer(PARTICLE, gl.GL_STATIC_DRAW)
    buffer.fill(corners)
    return buffer


class WeatherPainter:
    """Each method returns how many draw calls it made."""

    def __init__(self) -> None:
        self._program = cache(Program)
        self._paving: WetPaving | None = None

    @cached_property
    def _road(self) -> TriangleBuffer:
        return TriangleBuffer(WET_CORNER, gl.GL_STATIC_DRAW)

    @cached_property
    def _triangles(self) -> TriangleBuffer:
        return _particles(TRIANGLE, MAX_FALLING)

    @cached_property
    def _squares(self) -> TriangleBuffer:
        return _particles(SQUARE, MAX_FALLING)

    def draw_road(self, road: WetRoad, is_hilly: bool, shared: Uniforms) -> int:
        if road.paving is not self._paving:
            self._paving = road.paving
            self._road.fill(road.paving.corners)
        shared = shared | {"curvature": 0.0 if is_hilly else drop(1.0)}
        own = {
            "sky_top": road.sky[0].paint()[:3],
            "sky_low": road.sky[1].paint()[:3],
            "snow": road.snow.paint()[:3],
        }
        self._road.join(np.add.outer(6 * road.quads, np.arange(6)).reshape(-1, 3))
        gl.glBlendFuncSeparate(*KEEPING_ALPHA)
        with enabled(gl.GL_CLIP_DISTANCE0):
            self._program(*(SNOWY if road.paving.has_snow else WET)).use(shared | own)
            self._road.draw()
        # The road again for each lamp, cut down to the wedge that its streak lies in.
        with enabled(gl.GL_CLIP_DISTANCE0, gl.GL_CLIP_DISTANCE1, gl.GL_CLIP_DISTANCE2):
            for lamp in road.lamps:
                self._program(*MIRRORING).use(shared | lamp._asdict())
                self._road.draw()
        return 1 + len(road.lamps)

    def draw_fall(self, fall: Fall, shared: Uniforms) -> int:
        count = min(math.ceil(fall.number), MAX_FALLING)
        if fall.is_snow:
            self._program("fall", "flake", "FLAKES").use(shared | fall._asdict())
            self._squares.draw(0, 2 * count)
        else:
            self._program("fall", "plain").use(shared | fall._asdict())
            self._triangles.draw(0, count)
        return 1

    def draw_drops(self, drops: Drops, shared: Uniforms) -> int:
        self._program("drop", "drop").use(shared | drops._asdict())
        self._squares.draw(0, 2 * math.ceil(drops.number))
        return 1
