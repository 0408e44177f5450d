"""A ride with a camera: what keys and the mouse do on it, and the shutter."""

from abc import abstractmethod

from components.draw_list import DrawList
from components.ride import Bike
from game.photo.exposure import expose, frame_through
from game.profile.actions import Action
from game.profile.field_guide import FieldGuide
from game.ride import Show, Timings
from game.scenes.ride.camera import set_view
from game.scenes.ride.playback import LONGEST_TICK
from game.scenes.ride.scene import RideScene
from game.scenes.ride.session import Session
from game.scenes.safari import hud, switches, viewfinder
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.darkroom import Darkroom, Negative, Photograph
from game.shell.app import App
from game.ui.canvas import Canvas
from game.ui.events import Event, PointerDown, PointerMove, PointerUp, Scroll

TURN_PER_PIXEL = 0.0022  # radians
ZOOM_PER_NOTCH = 1.2
BLINK_SECONDS, CARD_SECONDS = 0.25, 7.0
SIDEWAYS = Action.LEFT, Action.RIGHT
NOT_WHILE_LOOKING = *SIDEWAYS, Action.THROTTLE, Action.CAMERA


class CameraScene(RideScene):
    """A subclass says what becomes of the photographs."""

    drawing_lasts = 0.0  # the shutter's blink is a fade, and the focus follows its animal

    def __init__(self, app: App, session: Session, controls: SafariControls, guide: FieldGuide) -> None:
        super().__init__(app, session)
        self.controls, self._darkroom = controls, Darkroom(guide)
        self.card_seconds = 0.0
        """How much longer the last photograph's score shows."""
        self._is_shutter_pressed = False
        """The picture is taken at the next tick, so that the click is heard first."""
        self._blink_seconds = 0.0

    @abstractmethod
    def keep(self, photograph: Photograph) -> None: ...

    @abstractmethod
    def show_menu(self) -> None: ...

    @property
    def holds_pointer(self) -> bool:
        return self.controls.view is not None

    @property
    def camera_yaw(self) -> float | None:
        return self.controls.view.yaw if self.controls.view else None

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
                self.show_menu()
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

    def _negative(self) -> Negative:
        ride, draw = self.ride, self.frame(*self.app.size)
        is_for_guide = not ride.mods  # a mod can put any animal anywhere
        exposure = expose(ride, draw, self.controls.can_zoom_in)
        return Negative(self.app.picture(draw), exposure, ride.level, ride.now, is_for_guide)

    def _collect(self, waits: bool) -> None:
        for photograph in self._darkroom.collect(waits):
            self.keep(photograph)
            self.card_seconds = CARD_SECONDS
            if photograph.fault:
                self.app.notice.tell(photograph.fault)

    def _settle(self) -> None:
        """For a menu to go over it."""
        self._collect(waits=True)
        self.controls.is_walking_by_mouse = self._is_shutter_pressed = False
        self.card_seconds = self._blink_seconds = 0.0

    def tick(self, seconds: float) -> bool:
        passed = min(seconds, LONGEST_TICK)
        has_changed = self.card_seconds > 0 or self._blink_seconds > 0 or self._darkroom.is_busy
        self.card_seconds, self._blink_seconds = self.card_seconds - passed, self._blink_seconds - passed
        if self._is_shutter_pressed and self.controls.aim:
            self._darkroom.develop(self._negative())
            self._blink_seconds, has_changed = BLINK_SECONDS, True
        self._is_shutter_pressed = False
        self._collect(waits=self.app.patience is None)
        return has_changed | super().tick(seconds) | self.controls.tick(passed)

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        if not (view := self.controls.view):
            return super().frame(width, height, timings, show)
        set_view(self.ride, self.app, self.app.toggles.view, self.app.toggles.braking_line)
        return frame_through(self.ride, view, width, height, self.session.blend, timings)

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        hud.blink(canvas, self._blink_seconds / BLINK_SECONDS)
        if aim := self.controls.aim:
            viewfinder.draw(canvas, self.ride, aim.zoom, self.app.settings.mph)
