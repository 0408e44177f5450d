"""The window's one loop: it lets time pass in the App, and shows and plays what comes of that."""

import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pyglet
from PIL import Image
from pyglet import gl

from components.draw_list import DrawList
from game.audio.speakers import Speakers
from game.display.carver import Carver
from game.display.driver import default_quality, is_software
from game.display.exit_guard import Leaving
from game.display.hud import Hud
from game.display.input_devices import InputDevices
from game.display.offscreen import Offscreen, read_pixels
from game.display.platforms.common import GameWindow
from game.display.presenter import Presenter
from game.display.previews import Previews
from game.display.resolution import Resolution
from game.shell.app import App
from game.ui.events import Event
from game.ui.primitives import Primitive

SOFTWARE_RATE = 62  # frames a second; timers run a little late, so this holds 60
FASTEST_RATE = 250  # with a graphics card, the wait for the screen's refresh sets the real rate
IDLE_SECONDS = 0.06
PATIENCE = 0.3  # seconds for which it may stand still while a level loads
SETTLE_SECONDS = 0.25  # of stillness before a picture that was drawn in haste is drawn with care


class Window:
    """The `on_` methods are pyglet's events."""

    def __init__(self, window: GameWindow, app: App) -> None:
        self._window, self._app = window, app
        self._presenter, self._hud, self._is_software = Presenter(), Hud(window), is_software()
        self._resolution = Resolution(self._is_software, window.refresh_rate)
        self._previews, self._speakers = Previews(app.catalog), Speakers()
        self._carver = Carver()
        self.devices = InputDevices(window, app, self._send, self._touch)
        self._ahead: dict[object, DrawList] = {}
        """The frame that was built while the last one was filled, if any, by its scene and size."""
        self._is_hidden = self._is_idle = self._holds_pointer = False
        self._is_stale = True
        """Something has happened since the last frame."""
        self._primitives: list[Primitive] = []
        self._primitives_age = 0.0
        """Seconds for which they have been out of date."""
        self._hurried_at: float | None = None
        """When the last frame was drawn, if that was in haste."""
        self._last_tick = time.perf_counter()
        app.paint, app.size = self._picture, window.get_framebuffer_size()
        app.new_surface, app.default_quality = Offscreen, default_quality()
        app.patience = PATIENCE
        window.set_mouse_visible(app.scenes.top.shows_pointer)
        window.push_handlers(self, self.devices)

    def run(self) -> None:
        """Until the App quits. However the window comes to close, the App is closed first."""
        leaving = Leaving(self._leave)
        with closing(self._presenter), leaving.guarding():
            self.draw(smooth=False)
            self.devices.gamepads.look_for_pads()
            self._last_tick = time.perf_counter()
            self._wake()
            self._window.run(leaving)

    def _leave(self) -> None:
        with closing(self._speakers), closing(self._previews), closing(self._carver):
            self._app.close()

    def close(self) -> None:
        """For a program that goes on after `run`."""
        pyglet.clock.unschedule(self._tick)
        self._window.close()

    def _wake(self, delay: float = 0.0) -> None:
        pyglet.clock.unschedule(self._tick)
        pyglet.clock.schedule_once(self._tick, delay)

    def _touch(self) -> None:
        """Something happened between ticks. If the window was idle, the wait is no part of the ride."""
        if self._is_idle:
            self._is_idle, self._last_tick = False, time.perf_counter()
            self._wake()
        self._is_stale = True

    def _send(self, event: Event) -> bool:
        """Its sound does not wait for a frame."""
        self._touch()
        self._window.switch_to()
        is_taken = self._app.handle(event)
        self._play_sound()
        if self._app.is_quitting:
            pyglet.app.exit()
        return is_taken

    def _tick(self, _: float) -> None:
        app, now = self._app, time.perf_counter()
        seconds = now - self._last_tick
        self.devices.poll()
        self._last_tick = now
        self._window.switch_to()
        top = app.scenes.top
        self._is_stale |= self._previews.poll(is_wanted=top.is_idle)
        has_changed = not self._is_hidden and app.tick(seconds)
        if top is not app.scenes.top:  # the time that a scene took to open is no part of its ride
            self._is_stale, self._last_tick = True, time.perf_counter()
        if has_changed or self._primitives_age:
            self._primitives_age += seconds
        self._play_sound(seconds)
        if app.is_quitting:
            pyglet.app.exit()
            return
        self._follow_app()
        is_hurried = not self._is_hidden and (has_changed or self._presenter.painter.atlas.is_busy)
        is_settled = self._hurried_at is not None and now - self._hurried_at > SETTLE_SECONDS
        if is_hurried:
            self._draw_in_haste(now)
        elif not self._is_hidden and (self._is_stale or is_settled or self._primitives_age):
            self.draw(smooth=True)
            self._hurried_at = None
        self._is_stale, self._is_idle = False, not is_hurried
        self._wake(1 / (SOFTWARE_RATE if self._is_software else FASTEST_RATE) if is_hurried else IDLE_SECONDS)

    def _play_sound(self, seconds: float = 0.0) -> None:
        if not self._speakers.is_off and (mix := self._app.mix(seconds, not self._is_hidden)):
            ride = self._app.scenes.backdrop.ride
            own = ride.level.recordings if ride else ()
            self._speakers.play(mix, (*own, *self._app.soundtrack.recordings.values()))

    def _follow_app(self) -> None:
        """Between events, since on X11 and macOS pyglet destroys the window to go to full screen."""
        window, app = self._window, self._app
        if window.fullscreen != app.toggles.full_screen:
            window.set_fullscreen(app.toggles.full_screen, window.monitor())
            self.devices.carry_keys_over()
            self._is_stale, self._last_tick = True, time.perf_counter()
        if self._holds_pointer != app.scenes.top.holds_pointer:
            self._holds_pointer = not self._holds_pointer
            window.set_exclusive_mouse(self._holds_pointer)
        if window.caption != app.scenes.backdrop.caption:
            window.set_caption(app.scenes.backdrop.caption)
        if ride := app.scenes.backdrop.ride:
            self._carver.follow(ride.level)

    def _draw_in_haste(self, began: float) -> None:
        """In software, smooth edges halve the frame rate, so they wait until the picture is still."""
        app, resolution, smooth = self._app, self._resolution, not self._is_software
        if app.scenes.backdrop.is_moving:
            scale = resolution.scale if app.settings.scale_down else 1.0
            keeps_hud = not self._is_stale and self._primitives_age < app.scenes.top.drawing_lasts
            self.draw(smooth, scale, resolution.builds_ahead, keeps_hud)
            is_loading = self._presenter.painter.atlas.is_busy or self._previews.is_busy
            resolution.add(time.perf_counter() - began, is_loading)
        else:
            self.draw(smooth)
        self._hurried_at = began

    def _picture(self, draw: DrawList, width: int, height: int, over: Sequence[Primitive]) -> Image.Image:
        self._presenter.paint(draw, width, height, smooth=True)
        self._hud.draw(list(over), width, height)
        return read_pixels(width, height)

    def draw(
        self, smooth: bool, scale: float = 1.0, build_ahead: bool = False, keeps_hud: bool = False
    ) -> None:
        window, app, scene = self._window, self._app, self._app.scenes.backdrop
        width, height = window.get_framebuffer_size()
        if min(width, height) < 1:
            return
        window.switch_to()
        app.size, began = (width, height), time.perf_counter()
        timings: dict[str, float] = {}
        build, key = partial(scene.frame, width, height, timings), (scene, width, height)
        smooth = smooth if app.settings.smooth is None else app.settings.smooth
        if built := self._ahead.get(key) if build_ahead else None:
            self._presenter.paint(draw := built, width, height, smooth, scale)
        else:
            draw = self._presenter.paint_as_built(build, width, height, smooth, scale)
        if not keeps_hud:
            self._primitives, self._primitives_age = app.primitives(), 0.0
        self._hud.draw(self._primitives, width, height)
        if built:
            gl.glFlush()
            draw = build()
        self._ahead = {key: draw} if build_ahead else {}
        window.flip()
        whole, building = time.perf_counter() - began, sum(timings.values())
        app.stopwatch.add(
            {"Whole frame": whole, "Draw and show": whole - building, "All systems": building} | timings
        )

    def on_resize(self, *_: int) -> None:
        self._touch()

    on_expose = on_resize

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_show(self) -> None:
        self._is_hidden, self._ahead = False, {}
        self._touch()
