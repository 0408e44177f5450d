"""Draw the player's bike from a buffer that is filled once."""

import itertools
import math

import numpy as np
from pyglet import gl

from components.draw_list import BikeDraw
from components.values.bike_art import BOUNDS, BikeModel
from components.values.lens import NEAR_PLANE
from components.values.spaces import Floats32, Ints
from game.display.land import View
from game.display.programs import Uniforms, program

ATTRIBUTES = "point", "normal", "color"  # four floats each
BOX = np.array(list(itertools.product(*BOUNDS)))


def box_round(bike: BikeDraw, centre: complex, turn: complex) -> tuple[int, int, int, int]:
    """Its left, bottom, width and height in pixels, once it is turned and moved to that vanishing point."""
    right, up, forward = bike.origin.tolist()
    corners = [
        centre + turn * complex(right + x, up + y) * (bike.focal / max(forward + z, NEAR_PLANE))
        for x, y, z in BOX.dot(bike.axes).tolist()
    ]
    xs, ys = sorted([int(each.real) for each in corners]), sorted([int(each.imag) for each in corners])
    return xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1


def vertices_of(model: BikeModel) -> tuple[Floats32, Ints]:
    """And the triangles' corners. A point has a vertex for each colour that meets there."""
    skins, skin = np.unique(np.column_stack((model.colors, model.finishes)), axis=0, return_inverse=True)
    keys, corners = np.unique(model.corners * len(skins) + skin.reshape(-1, 1), return_inverse=True)
    point, skin = np.divmod(keys, len(skins))
    shapes = np.column_stack((model.points, model.sway, model.normals, model.hubs))
    return np.column_stack((shapes[point], skins[skin])).astype(np.float32), corners


class BikePass:
    def __init__(self) -> None:
        self._program = program("bike", "bike")
        self._uniforms = Uniforms(self._program)
        self._model: BikeModel | None = None
        self._array, self._buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1])
        for number, name in enumerate(ATTRIBUTES):
            location = self._program.attributes[name]["location"]
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, 4, gl.GL_FLOAT, gl.GL_FALSE, 16 * len(ATTRIBUTES), 16 * number)

    def _fill(self, model: BikeModel) -> None:
        vertices, corners = vertices_of(model)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        for target, data in (
            (gl.GL_ARRAY_BUFFER, vertices.tobytes()),
            (gl.GL_ELEMENT_ARRAY_BUFFER, corners.astype(np.uint32).tobytes()),
        ):
            gl.glBufferData(target, len(data), data, gl.GL_STATIC_DRAW)
        self._model = model

    def draw(self, bike: BikeDraw, horizon: float, view: View) -> None:
        gl.glBindVertexArray(self._array)
        if bike.model is not self._model:
            self._fill(bike.model)
        self._uniforms.use(
            axes=bike.axes.ravel().tolist(),
            origin=bike.origin.tolist(),
            sun=bike.sun.tolist(),
            shift=bike.shift,
            light=bike.light,
            tail_lamp=bike.tail_lamp,
            head_lamp=bike.head_lamp,
            spin=(math.cos(bike.spin), math.sin(bike.spin)),
            focal=bike.focal,
            depth_scale=bike.depth_scale,
            horizon=horizon,
            view=view,
        )
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glFrontFace(gl.GL_CCW)
        gl.glDrawElements(gl.GL_TRIANGLES, 3 * bike.triangles, gl.GL_UNSIGNED_INT, 0)
        gl.glDisable(gl.GL_CULL_FACE)

    def close(self) -> None:
        gl.glDeleteBuffers(2, self._buffers)
        gl.glDeleteVertexArrays(1, self._array)
        self._program.delete()
