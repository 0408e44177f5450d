"""What is open in the window: the session, the menu and the notices."""

from pathlib import Path
from types import TracebackType
from typing import Self

from components.frame import DrawList, View
from game.level.level import Level
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.play.actions import Action
from game.play.hot_reload import HotReload
from game.play.inputs import Inputs
from game.play.menu import Menu
from game.play.playback import Playback
from game.play.session import Session
from game.play.settings import Settings
from game.ride import NO_MODS, Mods
from game.support.errors import UserError
from game.support.heap import settle_heap
from game.timeline.replay import StepControls

NOTICE_SECONDS = 4.0


class Game:
    def __init__(
        self, level: Level, settings: Settings, replay: list[StepControls] | None = None, mods: Mods = NO_MODS
    ) -> None:
        self.settings, self.inputs = settings, Inputs(settings.bindings)
        self.level_paths = list(dict.fromkeys((*shipped_levels().values(), level.path)))
        self.menu: Menu | None = None
        self.shown = {Action.HUD} if settings.hud else set()
        """Which of HUD, HELP, OVERLAY and FRAME_TIMES are on."""
        self.notice, self._notice_seconds = "", 0.0
        self._begin(Session(level, replay, mods))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.session.close()

    def _begin(self, session: Session) -> None:
        self.session, self.playback = session, Playback(session, self.inputs)
        self.hot_reload = HotReload(session.ride.level)
        self.picked = ""
        """What the debug overlay says of the thing that was clicked."""

    def tell(self, notice: str) -> None:
        self.notice, self._notice_seconds = notice, NOTICE_SECONDS

    def open_level(self, path: Path) -> None:
        self.menu, old = None, self.session
        try:
            level = load_level(path)
        except UserError as error:
            self.tell(str(error).partition("\n")[0])
            return
        self._begin(Session(level, mods=old.ride.mods))
        self.session.take_handlebars(old.manual)
        old.close()
        settle_heap()

    def tick(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to show."""
        changed = self.hot_reload.poll(seconds)
        if changed and not self.hot_reload.errors:
            self._take_up(self.hot_reload.level)
        self._notice_seconds -= seconds
        if self.notice and self._notice_seconds <= 0:
            self.notice, changed = "", True
        return (self.menu.read_one() if self.menu else self.playback.tick(seconds)) or changed

    def _take_up(self, level: Level) -> None:
        self.session.change_level(level)
        self.picked = ""
        self.tell(str(level.warnings[0]) if level.warnings else "")
        settle_heap()

    def frame(self, width: int, height: int, timings: dict[str, float] | None = None) -> DrawList:
        ride = self.session.ride
        view = ride.the(View)
        view.roll, view.lens = self.settings.roll, self.settings.lens
        return ride.frame(width, height, self.session.blend, timings)
