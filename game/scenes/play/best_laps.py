"""The player's best laps of a level, to watch or to race."""

from collections.abc import Callable
from functools import partial

from game.profile.best_replays import replay_path
from game.profile.folders import replays_folder
from game.profile.records import Record
from game.scenes.ride.session import Session
from game.shell.app import App
from game.shell.menu import Menu
from game.support.units import clock_time
from game.ui import icons
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.labels import Label, Paragraph, Rule, Symbol
from game.ui.lists import ScrollList
from game.ui.theme import DIM
from game.ui.widget import Widget

Use = Callable[[Record], None]


class BestLapsScene(Menu):
    def __init__(self, app: App, session: Session, watch: Use, race: Use) -> None:
        super().__init__(app)
        self._about = f"{session.ride.level.name} · {session.ride.handling}"
        if weather := session.ride.level.weather:
            self._about += f" · {weather}"
        records = sorted(session.trial.records, key=lambda record: record.steps)
        self._rows = [self._row(record, number, watch, race) for number, record in enumerate(records)]

    def _row(self, record: Record, number: int, watch: Use, race: Use) -> Widget:
        """A record from before replays were kept has only its ghost."""
        uses = {"Watch": watch, "Race": race} if replay_path(record).is_file() else {"Race": race}
        parts = [
            Symbol(icons.medal(record.medal), 40),
            Label(clock_time(record.steps), 26, weight="heavy", width=124),
            Label("Flying lap" if record.flying else "Standing start", 15, DIM, grow=1),
            *(
                Button(word, partial(use, record), key=(word, number), width=96, height=34)
                for word, use in uses.items()
            ),
        ]
        return Column([Rule(), Row(parts, gap=8, grow=1)])

    def view(self) -> Widget:
        where = Paragraph(
            f"Every best is a replay that you can send, in {replays_folder()}", 13, DIM, height=54
        )
        body = Column([ScrollList(self._rows, 54), where], gap=8)
        return self.page("Best laps", body, 560, [Label(self._about, 15, DIM)])
