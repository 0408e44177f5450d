"""Paint a DrawList, a pass at a time.

Only the hills, the bikes and the solid animals write depth.
The rest keep their paint order, and are tested against it.
"""

import math

import numpy as np
from pyglet import gl

from components.draw_list import BikeDraw, BodyRun, DrawList, Pass
from components.values.marks import Form
from components.values.spaces import ScreenTriangles
from game.display.atlas import Atlas
from game.display.backdrop import FLAT_VERTEX, BackdropPainter
from game.display.bike import BikePainter
from game.display.blur import BlurPainter
from game.display.bodies import BodyPainter
from game.display.buffers import TriangleBuffer
from game.display.cockpit import CockpitPainter
from game.display.driver import is_software, limit
from game.display.land import LandPainter
from game.display.marks import MarkPainter
from game.display.programs import Program, ViewMatrix
from game.display.resolution import scaled
from game.display.shadows import ShadowPainter
from game.display.things import ThingsPainter
from game.display.weather import WeatherPainter, weather_uniforms

# The viewport reaches far past the picture's edges, so that few triangles take the driver's slow clipping.
VIEWPORT = 8192


class Painter:
    def __init__(self, in_background: bool = False) -> None:
        self.atlas = Atlas(in_background)
        self.draw_calls = 0
        """In the last frame."""
        self._land, self._backdrop, self._things = LandPainter(), BackdropPainter(), ThingsPainter()
        self._bike, self._bodies, self._cockpit = BikePainter(), BodyPainter(), CockpitPainter()
        self._marks, self._shadows = MarkPainter(), ShadowPainter(self._bike)
        self._flat_program, self._flat_buffer = Program("backdrop", "backdrop"), TriangleBuffer(FLAT_VERTEX)
        self._blur, self._weather = BlurPainter(), WeatherPainter()
        self._is_software = is_software()
        self._view: ViewMatrix = 1, 0, 0, 1
        """The passes before the overlay share it, and its viewport."""
        self._viewport = min(VIEWPORT, limit(gl.GL_MAX_VIEWPORT_DIMS))

    def paint(
        self, draw: DrawList, width: int, height: int, part: Pass | None = None, scale: float = 1.0
    ) -> None:
        """One pass or all, into whatever framebuffer is bound. It must have an alpha channel.

        The frame was built for that size, and the framebuffer is `scale` times as large.
        """
        for each in (part,) if part else Pass:
            match each:
                case Pass.SKY:
                    self._view = self._aim(width, height, scale, draw.roll)
                    self._paint_sky(draw, self._view)
                case Pass.GROUND:
                    self._paint_ground(draw, self._view)
                case Pass.THINGS:
                    self.prepare(draw, width, height)
                    self._paint_things(draw, self._view, scale)
                    if draw.blur:
                        self._things.write_depth(len(draw.instances))
                        self._blur.draw(
                            draw.blur, (width, height), scaled(width, height, scale), draw.horizon
                        )
                case Pass.OVERLAY:
                    self._paint_overlay(draw, self._aim(width, height, scale, roll=0.0))
                    gl.glViewport(0, 0, width, height)
            # A software renderer's threads wait until they are told to start, and each start has its cost.
            # The overlay is filled with the HUD, which follows it at once.
            if self._is_software and (
                each is not Pass.OVERLAY if part else each in (Pass.GROUND, Pass.OVERLAY)
            ):
                gl.glFlush()

    def prepare(self, draw: DrawList, width: int, height: int) -> None:
        """Put the frame's pictures in the atlas."""
        table = draw.instances.table
        pages = np.concatenate((draw.instances.rows["page"], table.entries_of(draw.shadows.variants)["page"]))
        self.atlas.prepare(table.pictures, set(pages.tolist()), min(width, height))

    def close(self) -> None:
        self.atlas.close()

    def _aim(self, width: int, height: int, scale: float, roll: float) -> ViewMatrix:
        across, up = scaled(width, height, scale)
        margin = max(self._viewport - max(across, up), 0) // 2
        gl.glViewport(-margin, -margin, across + 2 * margin, up + 2 * margin)
        right, high = 2 * across / width / (across + 2 * margin), 2 * up / height / (up + 2 * margin)
        cos, sin = math.cos(roll), math.sin(roll)
        return cos * right, sin * high, -sin * right, cos * high

    def _paint_sky(self, draw: DrawList, view: ViewMatrix) -> None:
        self.draw_calls = 0
        gl.glDisable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDepthFunc(gl.GL_LEQUAL)
        # With grass, so that no corner is bare, however the picture rolls.
        gl.glClearColor(*draw.grass.paint()[:3], 1 if draw.hills else 1 - draw.shade)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | (gl.GL_DEPTH_BUFFER_BIT if draw.hills else 0))
        self._paint_flat([*draw.shadow_fade, *draw.sky[:1]], view, draw.horizon)
        if draw.hills:
            gl.glFlush()  # so that the driver has something to fill while the land is prepared
            self._land.prepare(draw.hills, draw, view)
            gl.glEnable(gl.GL_DEPTH_TEST)
            self._land.draw()
            self.draw_calls += self._land.draw_calls
        gl.glDepthMask(gl.GL_FALSE)

    def _paint_ground(self, draw: DrawList, view: ViewMatrix) -> None:
        gl.glEnable(gl.GL_BLEND)
        backdrop, lens = self._backdrop, (draw.horizon, view)
        shared = self._land.uniforms if draw.hills else {"horizon": draw.horizon, "view": view}
        shared = shared | weather_uniforms(draw, view)
        self.draw_calls += backdrop.draw("sky", [*draw.sky[1:], *draw.far_haze], *lens)
        self.draw_calls += backdrop.draw_skyline(draw, view) + len(draw.marks)
        for shown in draw.marks:
            if shown.marks.form is Form.BLADE:
                self._marks.draw(shown, draw, shared)
        self.draw_calls += backdrop.draw("ground", draw.ground, *lens)
        for shown in draw.marks:
            if shown.marks.form is not Form.BLADE:
                self._marks.draw(shown, draw, shared)
        if draw.weather and draw.weather.road:
            self.draw_calls += self._weather.draw_road(draw.weather.road, draw.hills is not None, shared)
        self.draw_calls += backdrop.draw("decals", draw.decals, *lens)

    def _paint_things(self, draw: DrawList, view: ViewMatrix, scale: float) -> None:
        things = draw.instances
        lens: dict[str, object] = {"view": view, "horizon": draw.horizon, "focal": things.focal}
        self.draw_calls += self._shadows.draw(draw, page_side=self.atlas.side, **lens)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        lens["haze"] = draw.haze.paint()[:3]
        self._things.fill(things, scale=scale, **lens)
        self._bodies.fill(draw.bodies, (self._land.uniforms if draw.hills else {}) | lens)
        if draw.needs_depth and not draw.hills:
            gl.glDepthMask(gl.GL_TRUE)
            gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
            gl.glDepthMask(gl.GL_FALSE)
        solids: list[BodyRun | BikeDraw] = [*draw.body_runs, *draw.bikes.values()]
        painted = 0
        for solid in sorted(solids, key=lambda each: each.behind):
            self.draw_calls += self._things.draw(painted, solid.behind)
            if isinstance(solid, BikeDraw):
                self._paint_bike(solid, draw, view)
            else:
                self.draw_calls += self._bodies.draw(solid)
            painted = solid.behind
        self.draw_calls += self._things.draw(painted, len(things))
        for fall in draw.weather.falls if draw.weather else ():
            self.draw_calls += self._weather.draw_fall(fall, weather_uniforms(draw, view))
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _paint_bike(self, bike: BikeDraw, draw: DrawList, view: ViewMatrix) -> None:
        """Its parts, and bikes that overlap, hide each other by depth."""
        gl.glDepthMask(gl.GL_TRUE)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_BLEND)
        for solid in filter(None, (bike, bike.rider)):
            self._bike.draw(solid, draw.horizon, view)
            self.draw_calls += 1
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_FALSE)
        if not (draw.hills or draw.body_runs):
            gl.glDisable(gl.GL_DEPTH_TEST)
        self._paint_flat(bike.effects, view, draw.horizon)

    def _paint_overlay(self, draw: DrawList, view: ViewMatrix) -> None:
        if draw.cockpit:
            self._cockpit.draw(draw.cockpit, view)
            self.draw_calls += CockpitPainter.DRAW_CALLS
        if draw.weather and draw.weather.drops:
            self.draw_calls += self._weather.draw_drops(draw.weather.drops, weather_uniforms(draw, view))
        self._paint_flat(draw.overlay, view, horizon=0)

    def _paint_flat(self, layers: list[ScreenTriangles], view: ViewMatrix, horizon: float) -> None:
        if layers:
            self._flat_program.use({"view": view, "horizon": horizon})
            self._flat_buffer.fill(np.concatenate(layers, dtype=np.float32))
            self._flat_buffer.draw()
            self.draw_calls += 1
