"""Draw the cockpit from a buffer that keeps every part that it has shown."""

import numpy as np
from pyglet import gl

from components.values.bike_art import MAX_PLACINGS, Placing
from components.values.indexed import IndexedTriangles
from components.values.spaces import FLAT_COLUMNS, FORWARD, RED, RIGHT, Floats32
from game.display.land import View
from game.display.programs import Uniforms, program

# By location in cockpit.vert: each attribute's first column, and how many it has.
ATTRIBUTES = (RIGHT, 3), (RED, 4)


class CockpitPass:
    def __init__(self) -> None:
        self._uniforms = Uniforms(program("cockpit", "flat"))
        self._location = gl.glGetUniformLocation(self._uniforms.program.id, b"placings")
        self._placings = (gl.GLfloat * (8 * MAX_PLACINGS))()
        self._vertices = np.empty((0, FLAT_COLUMNS), np.float32)
        self._parts: dict[tuple[int, int], tuple[bytes, Floats32]] = {}
        """By a part's id and its placing's number: its corners, and the part, to keep that id its own."""
        self._array, self._buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1])
        for location, (first, width) in enumerate(ATTRIBUTES):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, gl.GL_FALSE, 4 * FLAT_COLUMNS, 4 * first)

    def _corners(self, part: Floats32, number: int) -> bytes:
        if (key := (id(part), number)) not in self._parts:
            welded = IndexedTriangles.welded(part)
            self._parts[key] = (welded.corners + len(self._vertices)).astype(np.uint32).tobytes(), part
            self._vertices = np.concatenate((self._vertices, welded.vertices))
            self._vertices[-len(welded.vertices) :, FORWARD] = number
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
            gl.glBufferData(
                gl.GL_ARRAY_BUFFER, self._vertices.nbytes, self._vertices.ctypes.data, gl.GL_STATIC_DRAW
            )
        return self._parts[key][0]

    def draw(self, placings: list[Placing], view: View) -> int:
        """Blending must be on, and is left on. Returns how many draw calls it made."""
        gl.glBindVertexArray(self._array)
        parts, numbers = [], list[gl.GLfloat | float]()
        for number, (part, origin, turn, (red, green, blue)) in enumerate(placings):
            parts.append(self._corners(part, number))
            numbers += origin.real, origin.imag, turn.real, turn.imag, red, green, blue, 1.0
        self._placings[: len(numbers)] = numbers
        corners = b"".join(parts)
        gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, len(corners), corners, gl.GL_STREAM_DRAW)
        self._uniforms.use(view=view)
        gl.glUniform4fv(self._location, 2 * len(placings), self._placings)
        glass = 3 * len(placings[0].part)
        gl.glDrawElements(gl.GL_TRIANGLES, glass, gl.GL_UNSIGNED_INT, 0)
        gl.glDisable(gl.GL_BLEND)
        gl.glDrawElements(gl.GL_TRIANGLES, len(corners) // 4 - glass, gl.GL_UNSIGNED_INT, 4 * glass)
        gl.glEnable(gl.GL_BLEND)
        return 2

    def close(self) -> None:
        gl.glDeleteBuffers(2, self._buffers)
        gl.glDeleteVertexArrays(1, self._array)
        self._uniforms.program.delete()
