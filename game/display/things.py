"""Draw the things from one vertex buffer and one index buffer, in paint order."""

from collections.abc import Iterator

import numpy as np
from pyglet import gl

from components.values.indexed import IndexedTriangles
from components.values.spaces import (
    ALPHA,
    FORWARD,
    PAGE,
    RED,
    RIGHT,
    SPREAD_RIGHT,
    SPREAD_UP,
    THING_COLUMNS,
    Floats32,
    Ints,
    U,
)
from game.display.programs import Uniforms, program
from game.display.runs import Need, split

# By location in things.vert: each attribute's first column, and how many it has.
ATTRIBUTES = (RIGHT, 3), (RED, 4), (U, 4), (SPREAD_RIGHT, 2)
LARGE_WITHIN = 25.0  # metres; unless something is this near, leaving out the blending gains too little
SOLID = 0.998  # an alpha that 8 bits cannot tell from 1


def pictures_among(things: IndexedTriangles) -> Ints:
    return (things.vertices[:, PAGE] > -0.5).take(things.corners[:, 0]).nonzero()[0]


def _seen_through(vertices: Floats32, corners: Ints, scale: float) -> Ints:
    """Which triangles need blending. things.vert fades a rod that is under a pixel wide."""
    spreads = np.maximum(np.abs(vertices[:, SPREAD_RIGHT]), np.abs(vertices[:, SPREAD_UP]))
    is_faint = (vertices[:, ALPHA] < SOLID) | ((spreads > 0) & (spreads < 0.5 / scale))
    return is_faint.take(corners.ravel()).nonzero()[0] // 3


def runs(things: IndexedTriangles, pictures: Ints, scale: float) -> Iterator[tuple[int, int, Need]]:
    depths = things.vertices[:, FORWARD].take(things.corners[:, 0])
    for first, past, has_pictures in split(0, len(things), pictures, depths):
        if has_pictures:
            yield first, past, Need.PICTURES
        elif past < len(things) or depths[-1] > LARGE_WITHIN:
            yield first, past, Need.BLENDED
        else:
            faint = first + _seen_through(things.vertices, things.corners[first:past], scale)
            for near, nearer, is_faint in split(first, past, faint, depths):
                yield near, nearer, Need.BLENDED if is_faint else Need.OPAQUE


class ThingsPass:
    def __init__(self) -> None:
        self._plain, self._pictures = (Uniforms(program("things", name)) for name in ("plain", "pictures"))
        self._array, self._buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1])
        for location, (first, width) in enumerate(ATTRIBUTES):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, gl.GL_FALSE, 4 * THING_COLUMNS, 4 * first)

    def fill(self, vertices: Floats32, corners: Ints) -> None:
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffers[0])
        for target, data in (
            (gl.GL_ARRAY_BUFFER, np.ascontiguousarray(vertices, np.float32)),
            (gl.GL_ELEMENT_ARRAY_BUFFER, corners.astype(np.uint32, "C")),
        ):
            gl.glBufferData(target, data.nbytes, data.ctypes.data, gl.GL_STREAM_DRAW)

    def draw(self, first: int, past: int, need: Need, uniforms: dict[str, object]) -> None:
        """Those of the triangles that it was last filled with. It leaves blending on."""
        (self._pictures if need is Need.PICTURES else self._plain).use(**uniforms)
        gl.glBindVertexArray(self._array)
        if need is Need.OPAQUE:
            gl.glDisable(gl.GL_BLEND)
        gl.glDrawElements(gl.GL_TRIANGLES, 3 * (past - first), gl.GL_UNSIGNED_INT, 12 * first)
        if need is Need.OPAQUE:
            gl.glEnable(gl.GL_BLEND)

    def close(self) -> None:
        gl.glDeleteVertexArrays(1, self._array)
        gl.glDeleteBuffers(2, self._buffers)
        for each in (self._plain, self._pictures):
            each.program.delete()
