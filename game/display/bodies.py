"""Draw the solid animals. They write depth, so they hide their own far sides, each other and the things."""

from functools import cache

from pyglet import gl

from components.values.body_instances import BodyInstances
from game.display.meshes import MeshBuffer
from game.display.programs import Program, enabled


class BodyPainter:
    def __init__(self) -> None:
        self._program, self._buffer = cache(Program), MeshBuffer()

    def fill(self, bodies: BodyInstances, uniforms: dict[str, object]) -> None:
        if len(bodies):
            self._buffer.fill(bodies.table.surfaces, bodies.variants, bodies.rows)
            self._uniforms = uniforms | bodies.light._asdict()

    def draw(self, first: int, past: int, is_faint: bool) -> int:
        """Those that it was filled with. Returns how many draw calls it made."""
        switches = ("SHADOWS",) if "map_reach" in self._uniforms else ()
        self._program("bodies", "flat", *switches).use(self._uniforms)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glFrontFace(gl.GL_CCW)
        with enabled(gl.GL_CULL_FACE, gl.GL_CLIP_DISTANCE0, gl.GL_DEPTH_CLAMP):
            if is_faint:  # its depth goes first, or its far legs would show through its body
                gl.glColorMask(*[gl.GL_FALSE] * 4)
                self._buffer.draw(first, past)
                gl.glColorMask(*[gl.GL_TRUE] * 4)
            self._buffer.draw(first, past)
        gl.glDepthMask(gl.GL_FALSE)
        return 1 + is_faint
