"""Draw the solid animals. They write depth, so they hide their own far sides, each other and the things."""

from functools import cache

import numpy as np
from pyglet import gl

from components.draw_list import BodyRun
from components.values.body import DETAILS
from components.values.body_instances import BodyInstances
from game.display.flanks import Flanks
from game.display.meshes import MeshBuffer
from game.display.programs import Program, enabled


class BodyPainter:
    def __init__(self) -> None:
        self._program, self._buffer, self._flanks = cache(Program), MeshBuffer(), Flanks()

    def fill(self, bodies: BodyInstances, uniforms: dict[str, object]) -> None:
        if len(bodies):
            self._buffer.fill(bodies.table.surfaces, bodies.variants, bodies.rows)
            self._uniforms = uniforms | bodies.light._asdict()
            self._wear_flanks = bodies.wear_flanks
            if wanted := set((bodies.variants[self._wear_flanks] // len(DETAILS)).tolist()):
                self._flanks.bind(bodies.table.bodies, wanted)

    def draw(self, run: BodyRun) -> int:
        """Of those that it was filled with. Returns how many draw calls it made."""
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glFrontFace(gl.GL_CCW)
        calls = 0
        with enabled(gl.GL_CULL_FACE, gl.GL_CLIP_DISTANCE0, gl.GL_DEPTH_CLAMP):
            if run.is_faint:  # its depth goes first, or its far legs would show through its body
                gl.glColorMask(*[gl.GL_FALSE] * 4)
                calls += self._draw(run)
                gl.glColorMask(*[gl.GL_TRUE] * 4)
            calls += self._draw(run)
        gl.glDepthMask(gl.GL_FALSE)
        return calls

    def _draw(self, run: BodyRun) -> int:
        """Those that wear their flanks come last in a run."""
        cut = run.past - int(np.count_nonzero(self._wear_flanks[run.first : run.past]))
        shadows = ("SHADOWS",) if "map_reach" in self._uniforms else ()
        parts = (run.first, cut, ("flat",)), (cut, run.past, ("flanks", "FLANKS"))
        drawn = [part for part in parts if part[0] < part[1]]
        for first, past, shaders in drawn:
            self._program("bodies", *shaders, *shadows).use(self._uniforms)
            self._buffer.draw(first, past)
        return len(drawn)
