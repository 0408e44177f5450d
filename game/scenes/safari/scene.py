"""A photo safari: a ride with a camera, a shot list and a contact sheet."""

from functools import partial
from pathlib import Path

from components.ride import Timing
from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.photo.wildlife import animals_of
from game.profile.catalog import real
from game.scenes.field_guide.scene import FieldGuideScene
from game.scenes.help.scene import HelpScene
from game.scenes.loading.scene import open_level
from game.scenes.ride.file_ride import FileRideScene
from game.scenes.ride.session import Session
from game.scenes.safari import hud
from game.scenes.safari.camera_scene import CameraScene
from game.scenes.safari.contact_sheet import ContactSheetScene
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.darkroom import Photograph
from game.scenes.safari.levels import SafariLevelsScene
from game.scenes.safari.safari import Safari
from game.scenes.settings.scene import settings_button
from game.shell.app import App
from game.shell.menu import Choices, ways_out
from game.support.errors import UserError
from game.ui.buttons import Button
from game.ui.canvas import Canvas


class SafariScene(CameraScene, FileRideScene):
    def __init__(self, app: App, session: Session, earlier: Safari | None = None) -> None:
        controls = SafariControls(session, app.inputs)
        self.safari = Safari(controls.wildlife, earlier)
        super().__init__(app, session, controls, self.safari.guide)

    @property
    def has_something_to_lose(self) -> bool:
        return bool(self.safari.photographs) or self._darkroom.is_busy

    @property
    def _is_over(self) -> bool:
        """At the finish, or after one lap of a circuit."""
        return self.ride.the(Timing).laps > 0

    def keep(self, photograph: Photograph) -> None:
        self.safari.keep(photograph)

    def show_menu(self) -> None:
        app, safari, go = self.app, self.safari, partial(go_on_safari, self.app, earlier=self)
        self._settle()
        self.controls.lower_camera()
        buttons = [
            Button("Ride again", partial(go, self.ride.level.path, self.ride.level.weather))
            if self._is_over
            else Button("Ride on", app.scenes.pop),
            Button("Field guide", lambda: app.scenes.push(FieldGuideScene(app, safari.guide))),
            Button("Levels", lambda: app.scenes.push(SafariLevelsScene(app, self.ride.level, go))),
            Button("More", self._show_pause_menu),
            Button("Title" if app.has_shown_title else "Quit", app.leave_ride),
        ]
        app.scenes.push(ContactSheetScene(app, safari, buttons, self._is_over))

    def _show_pause_menu(self) -> None:
        app = self.app
        buttons = [
            Button("Restart", self._restart, "Your photographs are kept"),
            settings_button(app),
            Button("Keys", lambda: app.scenes.push(HelpScene(app))),
            *ways_out(app),
        ]
        app.scenes.push(Choices(app, "Paused", buttons))

    def tick(self, seconds: float) -> bool:
        has_changed = super().tick(seconds)
        if self._is_over:
            self.show_menu()
        return has_changed

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        super().draw_hud(canvas, top)
        hud.draw(canvas, self.app, self.playback, self.controls, self.safari, top, self.card_seconds > 0)


def go_on_safari(
    app: App, path: Path, weather: WeatherChoice | None = None, earlier: SafariScene | None = None
) -> None:
    """With the bike riding itself."""

    def set_out(level: Level) -> None:
        if not animals_of(level):
            raise UserError(f"{level.name} has no animals to photograph")
        last = earlier.safari if earlier and real(earlier.ride.level.path) == real(path) else None
        app.scenes.open(SafariScene(app, Session(level.in_weather(weather), mods=app.mods), last))

    open_level(app, path, set_out)
