"""Draw the shadows of things, animals and bikes.

Until the things are painted, a pixel's alpha is the share of its light that a shadow would leave. A shadow
multiplies the pixel by that and sets it to 1, so shadows neither darken where they overlap nor fall on sky.
"""

import math
from functools import cached_property

import numpy as np
from pyglet import gl

from components.draw_list import DrawList
from components.values.lens import drop
from game.display.bike import BikePainter
from game.display.meshes import MeshBuffer
from game.display.programs import Program, enabled

# The source's and the destination's factors, for colour and then for alpha.
SHADING = gl.GL_ONE_MINUS_DST_ALPHA, gl.GL_DST_ALPHA, gl.GL_ONE, gl.GL_ZERO


def ground_of(draw: DrawList) -> dict[str, object]:
    """The uniforms of draping.glsl."""
    if not ((hills := draw.hills) and hills.ground_map):
        return {"curvature": drop(1.0)}
    return {
        "curvature": 0.0,
        "ground_middle": hills.from_eye(hills.ground_map.middle),
        "heading": (math.cos(hills.heading), math.sin(hills.heading)),
    }


class ShadowPainter:
    def __init__(self, bikes: BikePainter) -> None:
        self._plain, self._pictured = Program("shadows", "shadows"), Program("shadows", "shadows", "PICTURES")
        self._buffer, self._body_buffer, self._bikes = MeshBuffer(), MeshBuffer(), bikes

    @cached_property
    def _skinned(self) -> Program:
        return Program("body_shadows", "shadows")

    def draw(self, draw: DrawList, **uniforms: object) -> int:
        """Returns the number of draw calls."""
        uniforms |= ground_of(draw)
        gl.glBlendFuncSeparate(*SHADING)
        with enabled(gl.GL_CLIP_DISTANCE0):
            for shadow in draw.bike_shadows:
                self._bikes.cast(shadow, **uniforms)
            calls = len(draw.bike_shadows) + self._cast_bodies(draw, uniforms)
            return calls + (self._cast_things(draw, uniforms) if len(draw.shadows.rows) else 0)

    def _cast_bodies(self, draw: DrawList, uniforms: dict[str, object]) -> int:
        """As with a bike, the faces on one side are enough."""
        rows, variants = draw.body_shadows
        if not len(rows):
            return 0
        self._body_buffer.fill(draw.bodies.table.outlines, variants, rows)
        self._skinned.use(uniforms)
        gl.glFrontFace(gl.GL_CCW)
        with enabled(gl.GL_CULL_FACE):
            self._body_buffer.draw(0, len(rows))
        return 1

    def _cast_things(self, draw: DrawList, uniforms: dict[str, object]) -> int:
        """Those with no picture go first, by a quicker shader."""
        rows, variants = draw.shadows
        order, plain = rows["page"].argsort(), int(np.count_nonzero(rows["page"] < 0))
        self._buffer.fill(draw.instances.table.casters, variants[order], rows[order])
        runs = [
            run for run in ((self._plain, 0, plain), (self._pictured, plain, len(rows))) if run[1] < run[2]
        ]
        for program, first, past in runs:
            program.use(uniforms)
            self._buffer.draw(first, past)
        return len(runs)
