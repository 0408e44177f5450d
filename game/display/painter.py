"""Paint a DrawList from one pyglet Batch: a draw call for the backdrop, and one for the things."""

import math
from pathlib import Path

import numpy as np
from pyglet import gl
from pyglet.graphics import Batch, ShaderGroup
from pyglet.graphics.shader import Shader, ShaderProgram

from components.frame import DrawList
from components.values.spaces import RED, RIGHT, SPREAD_RIGHT, Floats32, U
from game.display.atlas import Atlas

SHADERS = Path(__file__).parent / "shaders"
GROWTH = 384  # corners; pyglet keeps a ctypes class for every size that a vertex list has had


class Layer:
    """Triangles for one shader, whose attributes are given as (first column, columns)."""

    def __init__(self, name: str, attributes: dict[str, tuple[int, int]], batch: Batch, order: int) -> None:
        vertex, fragment = (
            (SHADERS / f"{name}.{stage}").read_text(encoding="utf-8") for stage in ("vert", "frag")
        )
        self.program = ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
        self._attributes = attributes
        self._list = self.program.vertex_list(
            GROWTH, gl.GL_TRIANGLES, batch=batch, group=ShaderGroup(self.program, order)
        )

    def fill(self, triangles: Floats32) -> None:
        corners = triangles.reshape(-1, triangles.shape[-1])
        count = len(corners)
        step = max(GROWTH, 3 << max(count.bit_length() - 6, 0))
        if not count <= self._list.count <= count + 2 * step:
            self._list.resize((count // step + 1) * step)
        for name, (first, width) in self._attributes.items():
            # Assigning to pyglet's ctypes array is hundreds of times slower, and numpy copies a row
            # several times faster when it is one item.
            row = np.dtype((np.void, 4 * width))
            target = np.frombuffer(getattr(self._list, name), row)
            target[:count] = corners[:, first : first + width].view(row)[:, 0]
            target[count:].view(np.uint8)[:] = 0

    def close(self) -> None:
        self._list.delete()
        self.program.delete()


class Painter:
    def __init__(self, in_background: bool = False) -> None:
        self.atlas = Atlas(in_background)
        self._batch = Batch()
        self._backdrop = Layer("flat", {"place": (RIGHT, 3), "color": (RED, 4)}, self._batch, 0)
        things = {"place": (RIGHT, 2), "color": (RED, 4), "picture": (U, 4), "spread": (SPREAD_RIGHT, 2)}
        self._things = Layer("things", things, self._batch, 1)

    @property
    def draw_calls(self) -> int:
        """A Batch makes one for each vertex domain."""
        return sum(len(domains) for domains in self._batch.group_map.values())

    def paint(self, draw: DrawList, width: int, height: int) -> None:
        """Into whatever framebuffer is bound."""
        self.atlas.prepare(draw, min(width, height))
        self._backdrop.fill(np.concatenate(draw.backdrop))
        self._things.fill(draw.things)
        cos, sin = math.cos(draw.roll), math.sin(draw.roll)
        for layer in (self._backdrop, self._things):
            layer.program["view"] = 2 * cos / width, 2 * sin / height, -2 * sin / width, 2 * cos / height
        self._things.program["haze"] = draw.haze.paint()[:3]

        gl.glViewport(0, 0, width, height)
        gl.glClearColor(*draw.grass.paint())  # so no corner is bare, however the picture rolls
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._batch.draw()

    def close(self) -> None:
        self.atlas.close()
        self._backdrop.close()
        self._things.close()
