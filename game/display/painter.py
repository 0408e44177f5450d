"""Paint a DrawList, a stage at a time.

Only the hills and the bike write depth. The rest keep their paint order, and are tested against it.
"""

import cmath
import math

import numpy as np
from pyglet import gl

from components.draw_list import DrawList, Stage
from components.values.numbers import clamp
from components.values.spaces import PAGE, RED, RIGHT, UP, Floats32
from game.display.atlas import Atlas
from game.display.backdrop import BACKDROP, BackdropPass
from game.display.land import LandPass
from game.display.lone_pass import LonePass
from game.display.programs import program
from game.display.surface import is_software
from game.display.things import ThingsPass, pictures_among, runs

# The viewport reaches far past the picture's edges, so that few triangles take the driver's slow clipping.
VIEWPORT = 8192

# Each one's shaders and attributes.
LONE_PASSES = {
    "sky": ("backdrop", "backdrop", BACKDROP),
    "bike": ("bike", "bike", BACKDROP),
    "effects": ("backdrop", "backdrop", BACKDROP),
    "cockpit": ("cockpit", "cockpit", {"place": (RIGHT, 2), "color": (RED, 3)}),
    "overlay": ("backdrop", "backdrop", BACKDROP),
}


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
        self.draw_calls = 0
        """In the last frame."""
        self._backdrop, self._things = BackdropPass(), ThingsPass()
        self._land: LandPass | None = None
        self._lone: dict[str, LonePass] = {}
        self._is_software = is_software()
        largest = (gl.GLint * 2)()
        gl.glGetIntegerv(gl.GL_MAX_VIEWPORT_DIMS, largest)
        self._viewport: int = min(VIEWPORT, *largest)

    def paint(self, draw: DrawList, width: int, height: int, stage: Stage | None = None) -> None:
        """One stage or all, into whatever framebuffer is bound. It must have an alpha channel."""
        if stage in (None, Stage.SKY):
            self._aim(draw, width, height)
            self._paint_sky(draw)
            self._hand_over()
        if stage in (None, Stage.GROUND):
            gl.glEnable(gl.GL_BLEND)
            self.draw_calls += self._backdrop.draw(draw, self._view)
            self._hand_over()
        if stage in (None, Stage.THINGS):
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
            self._paint_things(draw, width, height)
            self._paint_overlay(draw)
            gl.glViewport(0, 0, width, height)

    def _hand_over(self) -> None:
        """A software renderer's threads start to fill only now."""
        if self._is_software:
            gl.glFlush()

    def _aim(self, draw: DrawList, width: int, height: int) -> None:
        margin = max(self._viewport - max(width, height), 0) // 2
        wide, tall = width + 2 * margin, height + 2 * margin
        cos, sin = 2 * math.cos(draw.roll), 2 * math.sin(draw.roll)
        self._view = cos / wide, sin / tall, -sin / wide, cos / tall
        self._upright = 2 / wide, 0, 0, 2 / tall
        gl.glViewport(-margin, -margin, wide, tall)

    def _paint_sky(self, draw: DrawList) -> None:
        self.draw_calls = 0
        gl.glDisable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_TRUE)
        # With grass, so that no corner is bare, however the picture rolls.
        gl.glClearColor(*draw.grass.paint()[:3], 1 if draw.hills else 1 - draw.shade)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | (gl.GL_DEPTH_BUFFER_BIT if draw.hills else 0))
        if draw.hills:
            self._land = self._land or LandPass()
            gl.glEnable(gl.GL_DEPTH_TEST)
            gl.glDepthFunc(gl.GL_LEQUAL)
            self._land.draw(draw, draw.hills, self._view)
            self.draw_calls += 1
            gl.glDepthMask(gl.GL_FALSE)
        else:
            gl.glDisable(gl.GL_DEPTH_TEST)
        sky = np.concatenate([*draw.shadow_fade, draw.sky[0]])
        self._draw("sky", sky, view=self._view, horizon=draw.horizon)

    def _paint_things(self, draw: DrawList, width: int, height: int) -> None:
        things, table = draw.indexed, draw.mesh_table
        pictures = pictures_among(things)
        shown = things.corners.take(pictures, axis=0)
        pages = set(things.vertices[shown[:, 0], PAGE].tolist())
        self.atlas.prepare(table.pictures, pages, min(width, height), table.poses)
        self._things.fill(self.atlas.with_poses(things.vertices, shown), things.corners)
        uniforms: dict[str, object] = {
            "view": self._view,
            "horizon": draw.horizon,
            "haze": draw.haze.paint()[:3],
        }

        def paint(start: int, end: int) -> None:
            for first, past, need in runs(things, pictures, start, end):
                self._things.draw(first, past, need, uniforms)
                self.draw_calls += 1

        if len(draw.bike):
            paint(0, draw.behind_bike)
            self._paint_bike(draw, width, height)
        paint(draw.behind_bike if len(draw.bike) else 0, len(things))
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _paint_bike(self, draw: DrawList, width: int, height: int) -> None:
        """Its parts hide each other by depth."""
        gl.glDepthMask(gl.GL_TRUE)
        if not draw.hills:
            clear_depth_behind(draw.bike, draw, width, height)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_BLEND)
        self._draw("bike", draw.bike, view=self._view, horizon=draw.horizon)
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_FALSE)
        if not draw.hills:
            gl.glDisable(gl.GL_DEPTH_TEST)
        if draw.bike_effects:
            self._draw("effects", np.concatenate(draw.bike_effects), view=self._view, horizon=draw.horizon)

    def _paint_overlay(self, draw: DrawList) -> None:
        if draw.cockpit:
            gl.glDisable(gl.GL_BLEND)
            self._draw("cockpit", np.concatenate(draw.cockpit), view=self._upright)
            gl.glEnable(gl.GL_BLEND)
        if draw.overlay:
            self._draw("overlay", np.concatenate(draw.overlay), view=self._upright, horizon=0)

    def _draw(self, name: str, triangles: Floats32, **uniforms: object) -> None:
        if name not in self._lone:
            vertex, fragment, columns = LONE_PASSES[name]
            self._lone[name] = LonePass(program(vertex, fragment), columns)
        self._lone[name].fill(triangles)
        self._lone[name].draw(**uniforms)
        self.draw_calls += 1

    def close(self) -> None:
        for part in (self.atlas, self._backdrop, self._things, self._land, *self._lone.values()):
            if part:
                part.close()
