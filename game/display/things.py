"""Draw the things, in paint order.

A software renderer runs both sides of a shader's branch, so the shader that reads pictures is several times
slower for a plain triangle too. Long runs of plain things therefore have a shader of their own.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from pyglet import gl

from components.values.instances import Instances
from components.values.lens import NEAR_PLANE
from components.values.spaces import Floats, Ints
from game.display.meshes import MeshBuffer
from game.display.programs import Program, enabled

SHORTEST_RUN = 500  # far triangles; a shorter one would not repay its draw call
DOUBLED_AT = 100.0  # metres; a triangle this near covers enough pixels to count as two


def runs(first: int, past: int, pictures: Ints, costs: Floats) -> Iterator[tuple[int, int, bool]]:
    """Runs that cover those things in order, and whether each has any pictures.

    `costs` has, for each thing, the sum of those before it.
    """
    pictures = pictures[(first <= pictures) & (pictures < past)]
    starts, ends = np.append(first, pictures + 1), np.append(pictures, past)  # of the gaps between them
    # The last is the nearest, and so the largest.
    is_long = (costs[ends] - costs[starts] >= SHORTEST_RUN) | (ends == past)
    for start, end in zip(starts[is_long].tolist(), ends[is_long].tolist(), strict=True):
        if first < start:
            yield first, start, True
        if start < end:
            yield start, end, False
        first = end


class ThingsPainter:
    def __init__(self) -> None:
        self._plain, self._pictured = Program("things", "plain"), Program("things", "pictures")
        self._buffer = MeshBuffer()

    @cached_property
    def _cutouts(self) -> tuple[Program, Program]:
        return Program("things", "cutout", "TRUE_DEPTH"), Program(
            "things", "cutout", "TRUE_DEPTH", "PICTURED"
        )

    def fill(self, things: Instances, **uniforms: object) -> None:
        if not len(things):
            return
        self._buffer.fill(things.table.variants, things.variants, things.rows)
        weights = 1 + DOUBLED_AT / np.maximum(things.rows["foot"].real, NEAR_PLANE)
        self._costs = np.append(0, (np.diff(self._buffer.starts) * weights).cumsum())
        self._pictures, self._uniforms = np.flatnonzero(things.rows["page"] >= 0), uniforms

    def draw(self, first: int, past: int) -> int:
        """Those of the things that it was filled with. Returns how many draw calls it made."""
        return self._draw(first, past, self._plain, self._pictured)

    def write_depth(self, count: int) -> None:
        """Once they are painted, for a lens to blur them by."""
        gl.glColorMask(*[gl.GL_FALSE] * 4)
        with enabled(gl.GL_DEPTH_TEST):
            self._draw(0, count, *self._cutouts)
        gl.glColorMask(*[gl.GL_TRUE] * 4)

    def _draw(self, first: int, past: int, plain: Program, pictured: Program) -> int:
        found = list(runs(first, past, self._pictures, self._costs)) if first < past else []
        # The shader cuts them at the near plane, whatever depth it gives them.
        with enabled(gl.GL_CLIP_DISTANCE0, gl.GL_DEPTH_CLAMP):
            for start, end, has_pictures in found:
                (pictured if has_pictures else plain).use(self._uniforms)
                self._buffer.draw(start, end)
        return len(found)
