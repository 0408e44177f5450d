"""Paint a DrawList from one pyglet Batch, in three draw calls, after one more for any hills.

They are the backdrop; the things, as far as the nearest picture; and the things nearer than that. Those
last cover most of the screen, and a software renderer paints them twice as fast with no texture to read.
Only the hills write depth. The rest keep their paint order, and are tested against it.
The bike, what is nearer than it, the cockpit and the overlay each take a call in the frames that have them.
"""

import cmath
import math

import numpy as np
from pyglet import gl
from pyglet.graphics import Batch, ShaderGroup
from pyglet.graphics.shader import ShaderProgram

from components.frame import DrawList
from components.values.numbers import clamp
from components.values.spaces import PAGE, RED, RIGHT, SPREAD_RIGHT, UP, Floats32, U
from game.display.atlas import Atlas
from game.display.land import LandPass, View
from game.display.lone_pass import LonePass
from game.display.programs import program

GROWTH = 96  # corners; pyglet keeps a ctypes class for every size that a vertex list has had
# The viewport reaches far past the picture's edges, so that few triangles take the driver's slow clipping.
VIEWPORT = 8192

# Each attribute's first column, and how many it has.
BACKDROP = {"place": (RIGHT, 3), "color": (RED, 4)}
THINGS = {"place": (RIGHT, 3), "color": (RED, 4), "picture": (U, 4), "spread": (SPREAD_RIGHT, 2)}
# Each one's shaders and attributes.
LONE_PASSES = {
    "bike": ("bike", "bike", BACKDROP),
    "effects": ("backdrop", "backdrop", BACKDROP),
    "nearer": ("things", "pictures", THINGS),
    "cockpit": ("cockpit", "cockpit", {"place": (RIGHT, 2), "color": (RED, 3)}),
    "overlay": ("backdrop", "backdrop", BACKDROP),
}


class DrawPass:
    """The triangles of one draw call."""

    def __init__(
        self, program: ShaderProgram, columns: dict[str, tuple[int, int]], batch: Batch, order: int
    ) -> None:
        self.program = program
        # numpy copies a row several times faster when it is one item.
        self._attributes = [
            (name, slice(first, first + width), np.dtype((np.void, 4 * width)))
            for name, (first, width) in columns.items()
        ]
        self._list = program.vertex_list(
            GROWTH, gl.GL_TRIANGLES, batch=batch, group=ShaderGroup(program, order)
        )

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


def clear_depth_behind(triangles: Floats32, draw: DrawList, width: int, height: int) -> None:
    """Only the box round them, since a software renderer takes long to clear it all."""
    corners = (triangles[..., RIGHT] + 1j * (triangles[..., UP] + draw.horizon)) * cmath.rect(1, draw.roll)
    across, up = corners.real + width / 2, corners.imag + height / 2
    left, right = (int(clamp(edge, 0, width)) for edge in (across.min() - 1, across.max() + 2))
    bottom, top = (int(clamp(edge, 0, height)) for edge in (up.min() - 1, up.max() + 2))
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(left, bottom, right - left, top - bottom)
    gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
    gl.glDisable(gl.GL_SCISSOR_TEST)


class Painter:
    def __init__(self, in_background: bool = False) -> None:
        self.atlas = Atlas(in_background)
        self._batch = batch = Batch()
        self._backdrop = DrawPass(program("backdrop", "backdrop"), BACKDROP, batch, 0)
        self._far = DrawPass(program("things", "pictures"), THINGS, batch, 1)
        self._near = DrawPass(program("things", "plain"), THINGS, batch, 2)
        self._land: LandPass | None = None
        self._lone: dict[str, LonePass] = {}
        self._more_calls = 0
        largest = (gl.GLint * 2)()
        gl.glGetIntegerv(gl.GL_MAX_VIEWPORT_DIMS, largest)
        self._viewport: int = min(VIEWPORT, *largest)

    @property
    def draw_calls(self) -> int:
        """A Batch makes one for each vertex domain."""
        return sum(len(domains) for domains in self._batch.group_map.values()) + self._more_calls

    def paint(self, draw: DrawList, width: int, height: int) -> None:
        """Into whatever framebuffer is bound."""
        (pictures,) = (draw.things[:, 0, PAGE] > -0.5).nonzero()
        table, pages = draw.mesh_table, set(draw.things[pictures, 0, PAGE].tolist())
        self.atlas.prepare(table.pictures, pages, min(width, height), table.poses)
        things = self.atlas.with_poses(draw.things)
        behind = draw.behind_bike if len(draw.bike) else len(draw.things)
        pictures = pictures[pictures < behind]
        far = pictures[-1] + 1 if len(pictures) else 0
        self._backdrop.fill(np.concatenate(draw.backdrop))
        self._far.fill(things[:far])
        self._near.fill(things[far:behind])

        margin = max(self._viewport - max(width, height), 0) // 2
        wide, tall = width + 2 * margin, height + 2 * margin
        cos, sin = 2 * math.cos(draw.roll), 2 * math.sin(draw.roll)
        view = cos / wide, sin / tall, -sin / wide, cos / tall
        for draw_pass in (self._backdrop, self._far, self._near):
            draw_pass.program["view"], draw_pass.program["horizon"] = view, draw.horizon
        self._far.program["haze"] = self._near.program["haze"] = draw.haze.paint()[:3]

        gl.glClearColor(*draw.grass.paint())  # so no corner is bare, however the picture rolls
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | (gl.GL_DEPTH_BUFFER_BIT if draw.hills else 0))
        gl.glViewport(-margin, -margin, wide, tall)
        self._more_calls = int(draw.hills is not None)
        if draw.hills:
            self._land = self._land or LandPass()
            gl.glDisable(gl.GL_BLEND)
            gl.glEnable(gl.GL_DEPTH_TEST)
            gl.glDepthFunc(gl.GL_LEQUAL)
            self._land.draw(draw, draw.hills, view)
            gl.glDepthMask(gl.GL_FALSE)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._batch.draw()
        if len(draw.bike):
            self._paint_bike(draw, things[behind:], view, width, height)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_DEPTH_TEST)
        upright = 2 / wide, 0, 0, 2 / tall
        if draw.cockpit:
            gl.glDisable(gl.GL_BLEND)
            self._draw("cockpit", np.concatenate(draw.cockpit), view=upright)
            gl.glEnable(gl.GL_BLEND)
        if draw.overlay:
            self._draw("overlay", np.concatenate(draw.overlay), view=upright, horizon=0)
        gl.glViewport(0, 0, width, height)

    def _paint_bike(self, draw: DrawList, nearer: Floats32, view: View, width: int, height: int) -> None:
        """Its parts hide each other by depth. Nearer things are then painted over it."""
        gl.glDepthMask(gl.GL_TRUE)
        if not draw.hills:
            clear_depth_behind(draw.bike, draw, width, height)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_BLEND)
        self._draw("bike", draw.bike, view=view, horizon=draw.horizon)
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_FALSE)
        if not draw.hills:
            gl.glDisable(gl.GL_DEPTH_TEST)
        if draw.bike_effects:
            self._draw("effects", np.concatenate(draw.bike_effects), view=view, horizon=draw.horizon)
        if len(nearer):
            self._draw("nearer", nearer, view=view, horizon=draw.horizon, haze=draw.haze.paint()[:3])

    def _draw(self, name: str, triangles: Floats32, **uniforms: object) -> None:
        if name not in self._lone:
            vertex, fragment, columns = LONE_PASSES[name]
            self._lone[name] = LonePass(program(vertex, fragment), columns)
        self._lone[name].fill(triangles)
        self._lone[name].draw(**uniforms)
        self._more_calls += 1

    def close(self) -> None:
        for part in (self.atlas, self._backdrop, self._far, self._near, self._land, *self._lone.values()):
            if part:
                part.close()
