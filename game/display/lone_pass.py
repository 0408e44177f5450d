"""A draw call outside the painter's Batch.

The triangles go to the driver as they are. A Batch wants each attribute copied to a buffer of its own, and
for a small call that and its bookkeeping cost more than the drawing.
"""

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import ShaderProgram

from components.values.spaces import Floats32
from game.display.programs import Uniforms


class LonePass:
    def __init__(self, program: ShaderProgram, columns: dict[str, tuple[int, int]]) -> None:
        """`columns` has each attribute's first column, and how many it has."""
        self._program, self._columns = program, columns
        self._array, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(1, self._buffer)
        self._stride = self._corners = 0
        self._uniforms = Uniforms(program)

    def fill(self, triangles: Floats32) -> None:
        data = triangles.astype(np.float32, copy=False).tobytes()
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
        if (stride := 4 * triangles.shape[-1]) != self._stride:
            gl.glBindVertexArray(self._array)
            for name, (first, width) in self._columns.items():
                location = self._program.attributes[name]["location"]
                gl.glEnableVertexAttribArray(location)
                gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, gl.GL_FALSE, stride, 4 * first)
        self._stride, self._corners = stride, len(data) // stride

    def draw(self, **uniforms: object) -> None:
        """What it was last filled with."""
        self._uniforms.use(**uniforms)
        gl.glBindVertexArray(self._array)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, self._corners)

    def close(self) -> None:
        gl.glDeleteVertexArrays(1, self._array)
        gl.glDeleteBuffers(1, self._buffer)
        self._program.delete()
