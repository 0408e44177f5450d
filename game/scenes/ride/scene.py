"""Riding a level, or watching it: the keys, the pointer and the HUD."""

from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.frame import View
from components.mods import ModKeys
from components.sound import Voice
from game.profile.actions import Action
from game.ride import Ride, Show, Timings
from game.scenes.ride import cues, dials, results
from game.scenes.ride.camera import set_view
from game.scenes.ride.chased_medal import chased_pace
from game.scenes.ride.debug_overlay import frame_times_card, place_card
from game.scenes.ride.keys import press_time_key, press_view_key
from game.scenes.ride.picking import identify
from game.scenes.ride.playback import Playback
from game.scenes.ride.race_board import race_board
from game.scenes.ride.race_clock import race_clock
from game.scenes.ride.results import is_at_results
from game.scenes.ride.session import Session
from game.scenes.ride.sound import RaceCues, RideVoices
from game.shell.app import App
from game.shell.menu import work
from game.shell.scene import OpaqueScene
from game.shell.wording import key_for
from game.support.heap import settle_heap
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.events import Event, FocusLost, KeyDown, PointerDown, PointerMove, PointerUp
from game.ui.gui import Gui, draw_view

TRIGGER = "pad-righttrigger"  # like the stick's four ways, it is pressed as a key but cannot be bound
RESULT_KEYS = {
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "up": Action.THROTTLE,
    "down": Action.BRAKE,
    "enter": Action.HANDLEBARS,
    "pad-a": Action.HANDLEBARS,
}
NEVER_A_MODS_ALONE = {
    Action.THROTTLE,
    Action.BRAKE,
    Action.LEFT,
    Action.RIGHT,
    Action.PUT_BACK,
    Action.HORN,
    Action.REWIND,
    Action.QUIT,
}
DOUBLE_CLICK, LETTING_GO = 0.4, 1.0  # seconds
JUMP_WARNING = "A jump ends your clean run · click again to jump"


class RideScene(OpaqueScene):
    """A subclass says where the ride leads, by the keys that it adds in `press`."""

    menu_name = "levels"

    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session, self.playback = app, session, Playback(session, app.inputs)
        session.ride.the(View).livery = app.progress.paint.livery  # the grid's order is read before any frame
        self._results = Gui(
            lambda: results.finish_card(app, self.playback, self.result_buttons(), self.menu_name)
        )
        self._voices = RideVoices(self.playback, app.inputs)
        self._cues = RaceCues(self.playback, app.soundtrack)
        self._results.focus, self._seconds_at_results = results.RETRY, 0.0
        self.picked = ""
        """What the author's overlay says of the thing that was clicked."""
        settle_heap()

    @property
    def ride(self) -> Ride:
        return self.session.ride

    @property
    def caption(self) -> str:
        name = self.ride.level.name
        return "Safari Ride" if name == "Safari" else f"Safari Ride: {name}"

    @property
    def has_something_to_lose(self) -> bool:
        return self.session.has_run_under_way and self.ride.now > 0

    def ways_on(self) -> str:
        """The end of the first hint."""
        return f"{key_for(self.app, Action.HELP)} for keys"

    def result_buttons(self) -> list[Button]:
        return results.retry_buttons(self.playback)

    def resume(self) -> None:
        self.playback.is_dragging = False
        self.session.get_ready()

    def close(self) -> None:
        self.session.close()

    def _restart(self) -> None:
        self.app.scenes.pop_to(self)
        self.playback.restart()

    def handle(self, event: Event) -> bool:
        shows_results = is_at_results(self.session) and self.app.toggles.results
        match event:
            case KeyDown(key):
                action = Action.THROTTLE if key == TRIGGER else self.app.action_of(key)
                if self._offer_to_mods(key) and action not in NEVER_A_MODS_ALONE:
                    return True
                if action is Action.QUIT and self.playback.is_looking_back:
                    self.playback.skip_to_result()
                    return True
                at_results = is_at_results(self.session) and self._press_at_results(key, action)
                return at_results or (action is not None and self.press(action))
            case PointerMove(x, _) if self.playback.is_dragging:
                self.playback.drag(dials.share_of_bar(self.app.viewport, x))
            case PointerMove() | PointerDown() if shows_results and work(self.app, self._results, event):
                return True
            case PointerDown(x, y, "left"):
                self.click(x, y)
            case PointerUp():
                self.playback.is_dragging = False
            case FocusLost() if self.app.scenes.top is self:
                self.playback.lose_focus()
        return False

    def _offer_to_mods(self, key: str) -> bool:
        """Returns whether one reads that key, and is running."""
        if not self.ride.mods.step_systems or self.session.is_replay:
            return False
        if self.playback.paused or self.session.is_waiting:
            return False
        self.app.inputs.offer_to_mods(key)
        return key in self.ride.the(ModKeys).asked_for

    def _press_at_results(self, key: str, action: Action | None) -> bool:
        """Up and Down do not move the focus at once, since a rider crosses the line using them."""
        action = action or RESULT_KEYS.get(key.removeprefix("pad-stick-"))
        if action is Action.HANDLEBARS:
            work(self.app, self._results, KeyDown("enter"))
        elif action in (Action.LEFT, Action.RIGHT) and self.session.manual:
            self._results.step(1 if action is Action.RIGHT else -1, self.app.viewport)
            self.app.soundtrack.cue("move")
        elif action in (Action.THROTTLE, Action.BRAKE) and self.app.toggles.results:
            if self._seconds_at_results > LETTING_GO:
                self._results.step(1 if action is Action.BRAKE else -1, self.app.viewport)
                self.app.soundtrack.cue("move")
        else:
            return False
        return True

    def press(self, action: Action) -> bool:
        """Returns whether the action was one of this scene's."""
        return press_time_key(self.app, self.playback, action) or press_view_key(
            self.app, self.session, action
        )

    def is_on_bar(self, x: float, y: float) -> bool:
        return self.app.toggles.hud and dials.is_on_bar(self.app.viewport, x, y)

    def click(self, x: float, y: float) -> None:
        if self.is_on_bar(x, y):
            if self._may_jump():
                self.playback.drag(dials.share_of_bar(self.app.viewport, x))
        elif self.app.toggles.overlay:
            self.frame(*self.app.size)
            self.picked = identify(self.ride, complex(x, y) - complex(*self.app.size) / 2)

    def _may_jump(self) -> bool:
        """In a clean run the first click only warns, and a second while that shows goes ahead."""
        notice = self.app.notice
        if not self.session.is_at_stake:
            return True
        if notice.text != JUMP_WARNING:
            notice.tell(JUMP_WARNING)
        elif notice.age > DOUBLE_CLICK:
            notice.clear()
            return True
        return False

    def tick(self, seconds: float) -> bool:
        has_changed, toggles = self.tick_covered(seconds), self.app.toggles
        if toggles.view is CameraMode.TRACKSIDE and (self.session.manual or self.session.escort):
            toggles.view, has_changed = self.app.settings.view, True  # nobody can ride, or aim, from there
        has_changed |= self.playback.tick(seconds)
        self._seconds_at_results += seconds
        if not self.session.is_over:  # the next result starts on its first button
            self._results.focus, self._seconds_at_results = results.RETRY, 0.0
        self._cues.follow()
        pace = chased_pace(self.session.trial, self.ride) if self.session.manual else None
        self.ride.the(View).chased_pace = pace
        return has_changed

    def tick_covered(self, seconds: float) -> bool:
        if remarks := self.session.take_remarks():
            self.app.report(*remarks)
        return bool(remarks)

    def voices(self, seconds: float, is_covered: bool) -> tuple[list[Voice], int]:
        return ([], 0) if is_covered else self._voices.hear(seconds, self.camera_yaw)

    @property
    def camera_yaw(self) -> float | None:
        """Of a camera that the rider has raised."""
        return None

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        set_view(self.ride, self.app, self.app.toggles.view, self.app.toggles.braking_line)
        view, ghost = self.ride.the(View), self.session.trial.ghost
        view.names, view.ghost_name = self.app.toggles.hud, ghost.tag if ghost else ""
        return self.ride.frame(width, height, self.session.blend, timings, show)

    def top(self, canvas: Canvas) -> float:
        """Of the HUD."""
        return canvas.height

    def notice_y(self, canvas: Canvas) -> float:
        return super().notice_y(canvas) if is_at_results(self.session) else self.top(canvas) - cues.DROP - 14

    def draw(self, canvas: Canvas) -> None:
        toggles, top = self.app.toggles, self.top(canvas)
        if toggles.hud:
            dials.mod_text(canvas, self.ride, is_raised=toggles.overlay or bool(self.session.escort))
        self.draw_hud(canvas, top)
        cues.countdown(canvas, self.playback)
        if toggles.overlay:
            draw_view(canvas, place_card(self.ride, self.picked))
        if toggles.frame_times:
            drop = canvas.height - top + dials.MAP_SIZE + 4 * dials.EDGE
            draw_view(canvas, frame_times_card(self.app.stopwatch.milliseconds, drop))

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        app, session = self.app, self.session
        if is_at_results(session) and app.toggles.results:
            self._results.draw(canvas)
        if not app.toggles.hud:
            return
        riders = session.standings if session.is_race else []
        dials.progress(canvas, self.ride, riders)
        if is_at_results(session):
            return
        if session.is_race:
            race_board(canvas, session, top)
        elif card := results.lap_card(app, session, canvas.height - race_clock(canvas, session, top)):
            draw_view(canvas, card)
        dials.of_riding(canvas, self.ride, app.settings, session.manual, top, riders)
        if not app.notice.text:
            cues.cue(canvas, app, self.playback, top, self.ways_on())
