"""A ride with a camera: what keys and the mouse do on it, and the shutter."""

from functools import partial
from pathlib import Path

from components.draw_list import DrawList
from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.photo.scores import judge
from game.photo.subjects import frame_through
from game.photo.wildlife import animals_of
from game.profile.actions import Action
from game.profile.catalog import real
from game.ride import Show, Timings
from game.scenes.field_guide.scene import FieldGuideScene
from game.scenes.loading.scene import open_level
from game.scenes.ride.camera import set_view
from game.scenes.ride.file_ride import FileRideScene
from game.scenes.ride.playback import LONGEST_TICK
from game.scenes.ride.session import Session
from game.scenes.safari import viewfinder
from game.scenes.safari.contact_sheet import ContactSheetScene
from game.scenes.safari.levels import SafariLevelsScene
from game.scenes.safari.safari import Safari
from game.shell.app import App
from game.support.errors import UserError
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.events import Event, PointerDown, PointerMove, Scroll

TURN_PER_PIXEL = 0.0022  # radians
ZOOM_PER_NOTCH = 1.2
SIDEWAYS = Action.LEFT, Action.RIGHT


class SafariScene(FileRideScene):
    drawing_lasts = 0.0  # the shutter's blink is a fade

    def __init__(self, app: App, session: Session, earlier: Safari | None = None) -> None:
        super().__init__(app, session)
        self.safari = Safari(session, app.inputs, earlier)

    @property
    def holds_pointer(self) -> bool:
        return self.safari.aim is not None

    @property
    def has_something_to_lose(self) -> bool:
        return bool(self.safari.photographs)

    @property
    def camera_yaw(self) -> float | None:
        return self.safari.aim.yaw if self.safari.aim else None

    def handle(self, event: Event) -> bool:
        safari = self.safari
        match event:
            case PointerMove(travel=travel) if safari.aim:
                safari.turn(travel * TURN_PER_PIXEL)
            case PointerDown(button="right"):
                safari.toggle_camera()
            case Scroll(up):
                if up > 0:
                    safari.raise_camera()
                safari.zoom(ZOOM_PER_NOTCH ** max(-5, min(up, 5)))
            case _:
                return super().handle(event)
        return True

    def press(self, action: Action) -> bool:
        safari = self.safari
        if action is Action.VIEWFINDER or (action is Action.QUIT and safari.aim):
            safari.toggle_camera()
        elif action in (Action.QUIT, Action.MENU):
            self._show_contact_sheet()
        elif action is Action.HANDLEBARS and safari.aim:
            self._press_shutter()
        elif action is Action.ZOOM_IN or (action in SIDEWAYS and not self.playback.is_steering):
            safari.raise_camera()
        elif not (
            action is Action.GHOST or (safari.aim and action in (*SIDEWAYS, Action.THROTTLE, Action.CAMERA))
        ):
            return super().press(action)
        return True

    def click(self, x: float, y: float) -> None:
        if self.safari.aim:
            self._press_shutter()
        elif self.is_on_bar(x, y):
            super().click(x, y)
        else:
            self.safari.raise_camera()

    def _press_shutter(self) -> None:
        self.safari.is_shutter_pressed = True
        self.app.soundtrack.cue("shutter")

    def _shoot(self) -> None:
        self.safari.is_shutter_pressed = False
        draw = self.frame(*self.app.size)
        if fault := self.safari.keep(self.app.picture(draw), judge(self.ride, draw)):
            self.app.notice.tell(fault)

    def _show_contact_sheet(self) -> None:
        app, safari, go = self.app, self.safari, partial(go_on_safari, self.app, earlier=self)
        safari.lower_camera()
        safari.card_seconds = 0.0
        buttons = [
            Button("Ride again", partial(go, self.ride.level.path, self.ride.level.weather))
            if safari.is_over
            else Button("Ride on", app.scenes.pop),
            Button("Field guide", lambda: app.scenes.push(FieldGuideScene(app, safari.guide))),
            Button("Levels", lambda: app.scenes.push(SafariLevelsScene(app, self.ride.level, go))),
            Button("Title" if app.has_shown_title else "Quit", app.leave_ride),
        ]
        app.scenes.push(ContactSheetScene(app, safari, buttons))

    def tick(self, seconds: float) -> bool:
        if self.safari.is_shutter_pressed:
            self._shoot()
        has_changed = self.safari.tick(min(seconds, LONGEST_TICK)) | super().tick(seconds)
        if self.safari.is_over:
            self._show_contact_sheet()
        return has_changed

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        if not self.safari.aim:
            return super().frame(width, height, timings, show)
        set_view(self.ride, self.app, self.app.toggles.view, self.app.toggles.braking_line)
        return frame_through(self.ride, self.safari.aim, width, height, self.session.blend, timings)

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        viewfinder.draw(canvas, self.app, self.playback, self.safari, top)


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
