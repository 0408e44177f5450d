"""A ride of a level as it is on disk, unlike the editor's test ride."""

from components.sound import Voice
from game.level.hot_reload import HotReload
from game.level.level import Level
from game.scenes.ride.scene import RideScene
from game.scenes.ride.session import Session
from game.shell.app import App
from game.shell.waiting import progress_bar
from game.support.heap import settle_heap
from game.ui.canvas import Canvas
from game.ui.containers import Anchor, Column
from game.ui.events import Event, KeyDown
from game.ui.gui import CANCELLING, draw_view
from game.ui.labels import Label
from game.ui.notices import error_strip
from game.ui.theme import CARD, DIM


class FileRideScene(RideScene):
    """It follows each save. On closing, it leaves its level for the title, and its replay to be saved."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._reload = HotReload(session.ride.level)
        self._shown: float | None = None
        """How far the loading of a save had got at the last tick."""

    def close(self) -> None:
        self._reload.cancel()
        self.app.level = self.ride.level
        if self.app.replay_keeper:
            self.session.give_replay(self.app.replay_keeper)
        super().close()

    def handle(self, event: Event) -> bool:
        if self._reload.job and isinstance(event, KeyDown) and event.key in CANCELLING:
            self._reload.cancel()
            self.session.get_ready()
            return True
        return super().handle(event)

    def tick(self, seconds: float) -> bool:
        """The ride stands still while a save is loading."""
        return self.tick_covered(seconds) if self._reload.job else super().tick(seconds)

    def voices(self, seconds: float, is_covered: bool) -> tuple[list[Voice], int]:
        return super().voices(seconds, is_covered or bool(self._reload.job))

    def tick_covered(self, seconds: float) -> bool:
        was_saved = self._reload.poll(seconds, self.app.patience)
        if was_saved and not self._reload.errors:
            self.change_level(self._reload.level)
            self.picked = ""
            settle_heap()
        before, self._shown = self._shown, self._reload.job.share if self._reload.job else None
        return super().tick_covered(seconds) or was_saved or before != self._shown

    def change_level(self, level: Level) -> None:
        """Its file has been saved."""
        self.session.change_level(level)
        self.app.notice.tell(str(level.warnings[0]) if level.warnings else "")

    def top(self, canvas: Canvas) -> float:
        """Under any errors."""
        errors = self._reload.errors
        return canvas.height - (error_strip(errors).size(canvas, canvas.width).height if errors else 0)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if errors := self._reload.errors:
            draw_view(canvas, Column([error_strip(errors)]))
        if job := self._reload.job:
            parts = [Label("Reloading", 20, weight="bold"), *progress_bar(job), Label("Esc cancels", 13, DIM)]
            draw_view(canvas, Anchor([Column(parts, width=360, gap=10, padding=(20, 16), ground=CARD)]))
