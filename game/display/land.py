"""Draw the land from a buffer that is filled once."""

import ctypes
import math

from pyglet import gl

from components.frame import DrawList, LandDraw
from components.values.spaces import Ints
from components.values.terrain import UNITS, VERTEX, Chunks, Terrain
from game.display.programs import Uniforms, program

View = tuple[float, float, float, float]


class LandPass:
    def __init__(self) -> None:
        self._program = program("land", "backdrop")
        self._uniforms = Uniforms(self._program)
        self._terrain: Terrain | None = None
        self._array, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(1, self._buffer)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        place, normal, color = (
            self._program.attributes[name]["location"] for name in ("place", "normal", "color")
        )
        stride, offsets = VERTEX.itemsize, {name: field[1] for name, field in (VERTEX.fields or {}).items()}
        gl.glVertexAttribIPointer(place, 3, gl.GL_INT, stride, offsets["place"])
        gl.glVertexAttribPointer(normal, 3, gl.GL_BYTE, gl.GL_TRUE, stride, offsets["normal"])
        gl.glVertexAttribPointer(color, 4, gl.GL_UNSIGNED_BYTE, gl.GL_TRUE, stride, offsets["color"])
        for location in (place, normal, color):
            gl.glEnableVertexAttribArray(location)

    def use(self, draw: DrawList, land: LandDraw, view: View) -> None:
        gl.glBindVertexArray(self._array)
        if land.terrain is not self._terrain:
            self._terrain, vertices = land.terrain, land.terrain.vertices
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, vertices.nbytes, vertices.ctypes.data, gl.GL_STATIC_DRAW)
        self._uniforms.use(
            eye=tuple(round(metres * UNITS) for metres in land.eye),
            heading=(math.cos(land.heading), math.sin(land.heading)),
            focal=land.focal,
            horizon=draw.horizon,
            view=view,
            sun=land.sun,
            sunlight=land.sunlight,
            light=land.light,
            shade=draw.shade,
            haze=(*draw.haze.paint()[:3], land.haze),
            plain=draw.grass.paint()[:3],
            sky_top=land.sky[0].paint()[:3],
            sky_low=(*land.sky[1].paint()[:3], land.reflection),
        )

    def draw(self, chunks: Chunks, chosen: Ints) -> None:
        """After `use`, in one call."""
        firsts, counts, to_ints = chunks.firsts[chosen], chunks.counts[chosen], ctypes.POINTER(gl.GLint)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glFrontFace(gl.GL_CW)
        gl.glMultiDrawArrays(
            gl.GL_TRIANGLES, firsts.ctypes.data_as(to_ints), counts.ctypes.data_as(to_ints), len(firsts)
        )
        gl.glDisable(gl.GL_CULL_FACE)

    def close(self) -> None:
        gl.glDeleteBuffers(1, self._buffer)
        gl.glDeleteVertexArrays(1, self._array)
        self._program.delete()
