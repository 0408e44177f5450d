"""A ride with a camera: what keys and the mouse do on it, and the shutter."""

from functools import partial
from pathlib import Path

from components.draw_list import DrawList
from components.ride import Bike, Timing
from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.photo.exposure import expose, frame_through
from game.photo.wildlife import animals_of
from game.profile.actions import Action
from game.profile.catalog import real
from game.ride import Show, Timings
from game.scenes.field_guide.scene import FieldGuideScene
from game.scenes.help.scene import HelpScene
from game.scenes.loading.scene import open_level
from game.scenes.ride.camera import set_view
from game.scenes.ride.file_ride import FileRideScene
from game.scenes.ride.playback import LONGEST_TICK
from game.scenes.ride.session import Session
from game.scenes.safari import hud, switches
from game.scenes.safari.contact_sheet import ContactSheetScene
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.darkroom import Darkroom, Negative
from game.scenes.safari.levels import SafariLevelsScene
from game.scenes.safari.safari import Safari
from game.scenes.settings.scene import settings_button
from game.shell.app import App
from game.shell.menu import Choices, ways_out
from game.support.errors import UserError
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.events import Event, PointerDown, PointerMove, PointerUp, Scroll

TURN_PER_PIXEL = 0.0022  # radians
ZOOM_PER_NOTCH = 1.2
BLINK_SECONDS = 0.25
SIDEWAYS = Action.LEFT, Action.RIGHT
NOT_WHILE_LOOKING = *SIDEWAYS, Action.THROTTLE, Action.CAMERA


class SafariScene(FileRideScene):
    drawing_lasts = 0.0  # the shutter's blink is a fade, and the focus follows its animal

    def __init__(self, app: App, session: Session, earlier: Safari | None = None) -> None:
        super().__init__(app, session)
        self.controls = SafariControls(session, app.inputs)
        self.safari = Safari(self.controls.wildlife, earlier)
        self._darkroom = Darkroom(self.safari.guide)
        self._is_shutter_pressed = False
        """The picture is taken at the next tick, so that the click is heard first."""
        self._blink_seconds = 0.0

    @property
    def holds_pointer(self) -> bool:
        return self.controls.view is not None

    @property
    def has_something_to_lose(self) -> bool:
        return bool(self.safari.photographs) or self._darkroom.is_busy

    @property
    def camera_yaw(self) -> float | None:
        return self.controls.view.yaw if self.controls.view else None

    @property
    def _is_over(self) -> bool:
        """At the finish, or after one lap of a circuit."""
        return self.ride.the(Timing).laps > 0

    def close(self) -> None:
        self._darkroom.close()
        super().close()

    def handle(self, event: Event) -> bool:
        controls = self.controls
        match event:
            case PointerMove(travel=travel) if controls.view:
                controls.turn(travel * TURN_PER_PIXEL)
            case PointerDown(button="right"):
                controls.toggle_camera()
            case PointerDown(button="other"):
                self.press(Action.STEP_OFF)
            case PointerUp("left") if controls.is_walking_by_mouse:
                controls.is_walking_by_mouse = False
            case Scroll(up) if controls.is_afoot and not controls.aim:
                controls.crouch(up < 0 if up else controls.stance.crouches)
            case Scroll(up):
                if up > 0:
                    controls.raise_camera()
                controls.zoom(ZOOM_PER_NOTCH ** max(-5, min(up, 5)))
            case _:
                return super().handle(event)
        return True

    def _meant_by(self, action: Action) -> Action:
        """A gamepad has no buttons to spare, so two do more wherever their own work has no meaning."""
        if self.app.inputs.uses_pad:
            if action is Action.PUT_BACK and (self.ride.the(Bike).on_road or self.controls.stance.dismounts):
                return Action.STEP_OFF
            if action is Action.CAMERA and self.controls.aim:
                return Action.ENGINE
        return action

    def press(self, action: Action) -> bool:
        controls, stance, action = self.controls, self.controls.stance, self._meant_by(action)
        match action:
            case Action.VIEWFINDER:
                controls.toggle_camera()
            case Action.QUIT if controls.aim:
                controls.lower_camera()
            case Action.QUIT | Action.MENU:
                self._show_contact_sheet()
            case Action.CROUCH:
                controls.crouch(not stance.crouches)
            case Action.ENGINE:
                controls.cut_engine(not stance.cuts_engine)
            case Action.STEP_OFF:
                self._blink_seconds = BLINK_SECONDS * controls.is_afoot  # it hides the way back
                controls.step_off(not stance.dismounts)
            case Action.HANDLEBARS if controls.aim:
                self._press_shutter()
            case Action.HANDLEBARS if controls.is_afoot:
                controls.raise_camera()
            case Action.ZOOM_IN:
                controls.raise_camera()
            case _ if action is Action.GHOST or (
                action in NOT_WHILE_LOOKING and (controls.view or stance.dismounts)
            ):
                pass
            case Action.LEFT | Action.RIGHT if not self.playback.is_steering:
                controls.raise_camera()
            case _:
                if action is Action.THROTTLE:
                    controls.cut_engine(False)
                return super().press(action)
        return True

    def click(self, x: float, y: float) -> None:
        controls = self.controls
        if controls.aim:
            self._press_shutter()
        elif controls.is_afoot:
            controls.is_walking_by_mouse = True
        elif self.is_on_bar(x, y):
            super().click(x, y)
        elif self.app.toggles.hud and (action := switches.action_at(self.app.viewport, x, y)):
            self.press(action)
        else:
            controls.raise_camera()

    def _press_shutter(self) -> None:
        if not self._darkroom.is_full:
            self._is_shutter_pressed = True
            self.app.soundtrack.cue("shutter")

    def _shoot(self) -> None:
        ride, draw = self.ride, self.frame(*self.app.size)
        is_for_guide = not ride.mods  # a mod can put any animal anywhere
        self._darkroom.develop(
            Negative(self.app.picture(draw), expose(ride, draw), ride.level, ride.now, is_for_guide)
        )
        self._blink_seconds = BLINK_SECONDS

    def _collect(self, waits: bool) -> None:
        for photograph in self._darkroom.collect(waits):
            self.safari.keep(photograph)
            if photograph.fault:
                self.app.notice.tell(photograph.fault)

    def _show_contact_sheet(self) -> None:
        app, safari, go = self.app, self.safari, partial(go_on_safari, self.app, earlier=self)
        self._collect(waits=True)
        self.controls.lower_camera()
        self.controls.is_walking_by_mouse, safari.card_seconds, self._blink_seconds = False, 0.0, 0.0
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

    def _restart(self) -> None:
        self.app.scenes.pop_to(self)
        self.playback.restart()

    def tick(self, seconds: float) -> bool:
        safari, passed = self.safari, min(seconds, LONGEST_TICK)
        has_changed = safari.card_seconds > 0 or self._blink_seconds > 0 or self._darkroom.is_busy
        safari.card_seconds, self._blink_seconds = safari.card_seconds - passed, self._blink_seconds - passed
        if self._is_shutter_pressed and self.controls.aim:
            self._shoot()
            has_changed = True
        self._is_shutter_pressed = False
        self._collect(waits=self.app.patience is None)
        has_changed |= super().tick(seconds) | self.controls.tick(passed)
        if self._is_over:
            self._show_contact_sheet()
        return has_changed

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        if not (view := self.controls.view):
            return super().frame(width, height, timings, show)
        set_view(self.ride, self.app, self.app.toggles.view, self.app.toggles.braking_line)
        return frame_through(self.ride, view, width, height, self.session.blend, timings)

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        hud.blink(canvas, self._blink_seconds / BLINK_SECONDS)
        hud.draw(canvas, self.app, self.playback, self.controls, self.safari, top)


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
