"""Draw the backdrop's blended layers, and then the shadows, from one pyglet Batch.

Until the things are painted, a pixel's alpha is the share of its light that a shadow would leave. A shadow
multiplies the pixel by that and sets it to 1, so shadows neither darken where they overlap nor fall on sky.
"""

import numpy as np
from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.graphics.shader import ShaderProgram

from components.frame import DrawList
from components.values.spaces import RED, RIGHT, Floats32
from game.display.land import View
from game.display.programs import Uniforms, program

GROWTH = 96  # corners; pyglet keeps a ctypes class for every size that a vertex list has had
# Each attribute's first column, and how many it has.
BACKDROP = {"place": (RIGHT, 3), "color": (RED, 4)}
# The source's and the destination's factors, for colour and then for alpha.
KEEPING_ALPHA = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE
SHADING = gl.GL_ONE_MINUS_DST_ALPHA, gl.GL_DST_ALPHA, gl.GL_ONE, gl.GL_ZERO


class DrawPass(Group):
    """The triangles of one draw call, and how they are blended."""

    def __init__(
        self,
        program: ShaderProgram,
        columns: dict[str, tuple[int, int]],
        batch: Batch,
        order: int,
        blending: tuple[int, int, int, int] = KEEPING_ALPHA,
    ) -> None:
        super().__init__(order)
        self.program, self.uniforms, self._blending = program, Uniforms(program), blending
        # numpy copies a row several times faster when it is one item.
        self._attributes = [
            (name, slice(first, first + width), np.dtype((np.void, 4 * width)))
            for name, (first, width) in columns.items()
        ]
        self._list = program.vertex_list(GROWTH, gl.GL_TRIANGLES, batch=batch, group=self)

    def set_state(self) -> None:
        self.program.use()
        gl.glBlendFuncSeparate(*self._blending)

    def fill(self, triangles: Floats32) -> None:
        corners = triangles.reshape(-1, triangles.shape[-1])
        count = len(corners)
        step = max(GROWTH, 3 << max(count.bit_length() - 7, 0))
        if not count <= self._list.count <= count + 2 * step:
            self._list.resize((count // step + 1) * step)
        for name, columns, row in self._attributes:
            # Assigning to pyglet's ctypes array is hundreds of times slower.
            target = np.frombuffer(getattr(self._list, name), row)
            target[:count] = corners[:, columns].view(row)[:, 0]
            target[count:] = target[count - 1]  # the rest have no area

    def close(self) -> None:
        self._list.delete()
        self.program.delete()


class BackdropPass:
    def __init__(self) -> None:
        self._batch = batch = Batch()
        self._layers = DrawPass(program("backdrop", "backdrop"), BACKDROP, batch, 0)
        self._shadows = DrawPass(program("backdrop", "shadows"), {"place": (RIGHT, 3)}, batch, 1, SHADING)

    def draw(self, draw: DrawList, view: View) -> int:
        """Returns how many draw calls it made."""
        self._layers.fill(np.concatenate([draw.sky[0][:0], *draw.sky[1:], *draw.land, *draw.ground]))
        self._layers.uniforms.use(view=view, horizon=draw.horizon)
        if self._shadows.visible != (has_shadows := len(draw.shadows) > 0):
            self._shadows.visible = has_shadows
        if has_shadows:
            self._shadows.fill(draw.shadows)
            self._shadows.uniforms.use(view=view, horizon=draw.horizon)
        self._batch.draw()
        return 1 + has_shadows

    def close(self) -> None:
        self._layers.close()
        self._shadows.close()
