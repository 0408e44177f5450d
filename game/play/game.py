"""The game as the player meets it. The window tells it of keys and of time, and draws what it shows."""

from pathlib import Path
from types import TracebackType
from typing import Self

from components.frame import DrawList, View
from components.ride import Bike
from components.values.numbers import STEPS_PER_SECOND, clamp
from game.level.level import Level
from game.level.loading import load_level
from game.level.problems import BadFileError
from game.level.shipped import shipped_levels
from game.play.actions import Action
from game.play.inputs import Inputs
from game.play.menu import Menu
from game.play.session import Session
from game.play.settings import Settings
from game.play.watcher import Watcher
from game.support.errors import UserError
from game.support.heap import settle_heap
from game.timeline.replay import StepControls

LONGEST_TICK = 0.1  # seconds; after a stall the ride goes on from where it was
REWIND_PACE, SKIM_PACE = 2, 4
REPEAT_DELAY = 0.25  # seconds before a held key steps a paused ride again
NOTICE_SECONDS = 4.0
PAR_STEPS, PAR_STEPS_WHEN_WANTED = 4, 200  # in each frame


class Game:
    def __init__(self, level: Level, settings: Settings, replay: list[StepControls] | None = None) -> None:
        self.settings, self.inputs = settings, Inputs(settings.bindings)
        self.session = Session(level, replay)
        self.paused = self.is_dragging = False
        self._dragged_lap = 0
        self.menu: Menu | None = None
        self.shown = {Action.HUD} if settings.hud else set()
        """Which of HUD, HELP, OVERLAY and FRAME_TIMES are on."""
        self.errors: list[str] = []
        """What is wrong with the level's latest save."""
        self.notice = self.picked = ""
        self.mode_seconds = 0.0
        """How long the same rider has had the bike."""
        self._notice_seconds = self._repeat_seconds = 0.0
        self._paths = list(dict.fromkeys((*shipped_levels().values(), level.path)))
        self._watcher = Watcher(level.files)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.session.close()

    @property
    def is_steering(self) -> bool:
        return self.session.manual and not self.paused

    def tell(self, notice: str) -> None:
        self.notice, self._notice_seconds = notice, NOTICE_SECONDS

    def press(self, key: str) -> Action | None:
        """Returns the action if it is one for the window: FULL_SCREEN, SCREENSHOT or QUIT."""
        action = self.inputs.press(key)
        if self.menu and self._press_in_menu(self.menu, key, action):
            self.inputs.change_mode()
            return None
        session = self.session
        match action:
            case Action.PAUSE:
                self.paused = not self.paused
                session.settle()
                self.inputs.change_mode()
            case Action.HANDLEBARS:
                if session.ride.over:
                    session.take_handlebars()
                    session.restart()
                else:
                    session.take_handlebars(not session.manual)
                self.paused, self.mode_seconds = self.paused and not session.manual, 0.0
                self.inputs.change_mode()
            case Action.LEFT | Action.RIGHT if not self.is_steering:
                session.wind((1 if action is Action.RIGHT else -1) * (1 if self.paused else SKIM_PACE))
                self._repeat_seconds = -REPEAT_DELAY
            case Action.REWIND:
                session.wind(-1)
            case Action.RESTART:
                session.restart()
            case Action.NEXT_SEGMENT:
                session.jump_to_next_segment()
                session.go_on()
            case Action.MENU:
                self.menu = Menu(self._paths, session.ride.level)
            case Action.HUD | Action.HELP | Action.OVERLAY | Action.FRAME_TIMES:
                self.shown ^= {action}
            case Action.FULL_SCREEN | Action.SCREENSHOT | Action.QUIT:
                return action
        return None

    def _press_in_menu(self, menu: Menu, key: str, action: Action | None) -> bool:
        """The arrows and Enter work here however they are bound."""
        if key == "up" or action is Action.THROTTLE:
            menu.move(-1)
        elif key == "down" or action is Action.BRAKE:
            menu.move(1)
        elif key == "enter" or action is Action.HANDLEBARS:
            self.open_level(menu.choices[menu.chosen].path)
        elif action in (Action.MENU, Action.QUIT):
            self.menu = None
        return action not in (Action.FULL_SCREEN, Action.SCREENSHOT)

    def open_level(self, path: Path) -> None:
        self.menu = None
        try:
            level = load_level(path)
        except UserError as error:
            self.tell(str(error).partition("\n")[0])
            return
        old, self.session = self.session, Session(level)
        self.session.take_handlebars(old.manual)
        old.close()
        self.paused, self.errors, self.picked, self.mode_seconds = False, [], "", 0.0
        self._watcher = Watcher(level.files)
        settle_heap()

    def drag(self, share: float) -> None:
        """Hold the ride at this share of its lap, until `is_dragging` is cleared."""
        ride = self.session.ride
        if not self.is_dragging:
            self.is_dragging, self._dragged_lap = True, max(ride.the(Bike).lap, 0)
        self.session.travel((self._dragged_lap + clamp(share, 0, 0.999)) * ride.level.road.route.length)

    def tick(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to show."""
        changed = self._watcher.saved(seconds)
        if changed:
            self._reload()
        self._notice_seconds -= seconds
        if self.notice and self._notice_seconds <= 0:
            self.notice, changed = "", True
        if self.menu:
            return self.menu.read_one() or changed
        moved = self._move(min(seconds, LONGEST_TICK))
        return self._work_on_par() or moved or changed

    def _move(self, seconds: float) -> bool:
        session, steps = self.session, seconds * STEPS_PER_SECOND
        direction = 0 if self.is_steering else self.inputs.time_direction()
        if session.destination is not None:
            session.go_on()
        elif self.is_dragging:
            return False
        elif self.inputs.holds(Action.REWIND):
            session.wind(-REWIND_PACE * steps)
        elif direction and self.paused:
            self._repeat_seconds += seconds
            session.wind(direction * steps * (self._repeat_seconds > 0))
        elif direction:
            session.wind(direction * steps * SKIM_PACE)
        elif self.paused or session.is_waiting:
            between_steps = session.blend < 1
            session.settle()
            return between_steps
        else:
            self.mode_seconds += seconds
            session.ride_on(steps, self.inputs.hands)
        return True

    def _work_on_par(self) -> bool:
        session, par = self.session, self.session.trial.par
        if par.is_known or not (self.is_steering or session.is_waiting):
            return False
        par.work(PAR_STEPS_WHEN_WANTED if session.is_waiting else PAR_STEPS)
        return True

    def _reload(self) -> None:
        good = self.session.ride.level
        try:
            level = load_level(good.path)
        except BadFileError as error:
            self.errors = [str(problem) for problem in error.problems if not problem.is_warning]
            self._watcher.watch(error.files | good.files)
            return
        self.session.change_level(level)
        self._watcher.watch(level.files)
        self.errors, self.picked = [], ""
        self.tell(str(level.warnings[0]) if level.warnings else "")
        settle_heap()

    def frame(self, width: int, height: int, timings: dict[str, float] | None = None) -> DrawList:
        ride = self.session.ride
        view = ride.the(View)
        view.roll, view.lens = self.settings.roll, self.settings.lens
        return ride.frame(width, height, self.session.blend, timings)
