"""Draw each bike, and its shadow, from buffers that are filled once."""

import math

import numpy as np
from pyglet import gl

from components.draw_list import BikeDraw, BikeShadow
from components.values.bike_art import BikeModel
from components.values.casters import CASTER
from components.values.spaces import Floats32, Ints
from game.display.buffers import TriangleBuffer, floats
from game.display.programs import Program, ViewMatrix, enabled
from game.display.textures import FloatTable, Unit

VERTEX = floats(point=3, sway=1, normal=3, hub=1, color=3, finish=1)


def vertices_of(model: BikeModel) -> tuple[Floats32, Ints]:
    """And the triangles' corners. A point has a vertex for each colour that meets there."""
    skins, skin = np.unique(np.column_stack((model.colors, model.finishes)), axis=0, return_inverse=True)
    keys, corners = np.unique(model.corners * len(skins) + skin.reshape(-1, 1), return_inverse=True)
    point, skin = np.divmod(keys, len(skins))
    shapes = np.column_stack((model.points, model.sway, model.normals, model.hubs))
    return np.column_stack((shapes[point], skins[skin])).astype(np.float32), corners


class BikePainter:
    def __init__(self) -> None:
        self._program, self._shadow = Program("bike", "bike"), Program("bike_shadow", "shadows")
        self._caster = FloatTable(Unit.ROWS)
        self._buffers: dict[BikeModel, TriangleBuffer] = {}

    def draw(self, bike: BikeDraw, horizon: float, view: ViewMatrix) -> None:
        uniforms = {
            "axes": bike.axes.ravel().tolist(),
            "origin": bike.origin.tolist(),
            "sun": bike.sun.tolist(),
            "light": bike.light,
            "tail_lamp": bike.tail_lamp,
            "head_lamp": bike.head_lamp,
            "livery": [channel / 255 for color in bike.livery for channel in color],
            "mist": bike.mist,
            "focal": bike.focal,
            "depth_scale": bike.depth_scale,
            "horizon": horizon,
            "view": view,
        }
        self._draw(bike, self._program, uniforms)

    def cast(self, shadow: BikeShadow, **uniforms: object) -> None:
        """A solid's outline is that of the faces on either side of it, so half of them are enough."""
        self._caster.fill(np.array([shadow.caster], CASTER))
        self._caster.bind()
        self._draw(shadow, self._shadow, uniforms)

    def _draw(self, bike: BikeDraw | BikeShadow, program: Program, uniforms: dict[str, object]) -> None:
        if bike.model not in self._buffers:
            self._buffers[bike.model] = TriangleBuffer(VERTEX, gl.GL_STATIC_DRAW)
            self._buffers[bike.model].fill(*vertices_of(bike.model))
        program.use(uniforms | {"shift": bike.shift, "spin": (math.cos(bike.spin), math.sin(bike.spin))})
        gl.glFrontFace(gl.GL_CCW)
        with enabled(gl.GL_CULL_FACE):
            self._buffers[bike.model].draw()
