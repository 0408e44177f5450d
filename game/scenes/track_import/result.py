"""What the import of a real place has to say, such as where it had no data."""

import re
from functools import partial
from pathlib import Path

from game.scenes.play.races import RaceLevelsScene
from game.scenes.play.scene import play_level
from game.shell.app import App
from game.shell.menu import Menu
from game.support.errors import plain
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.labels import Label
from game.ui.lists import ScrollList
from game.ui.theme import DIM
from game.ui.widget import Widget

WIDTH, TEXT = 760, 14
FLAGS = re.compile(r"; --.*(?=\.$)")  # advice for the command line


class ResultScene(Menu):
    def __init__(self, app: App, level: Path, summary: str, notes: list[str]) -> None:
        super().__init__(app)
        self._level, self._summary = level, summary
        room = min(WIDTH, app.viewport.width - 40) - 30
        notes = [FLAGS.sub("", note) for note in notes]
        self._lines = [line for note in notes for line in app.viewport.wrap(plain(note, 600), TEXT, room, 6)]

    def back(self) -> None:
        self.app.scenes.pop_to_first()

    def _set_up_race(self) -> None:
        self.app.scenes.push(races := RaceLevelsScene(self.app, self.app.level, play_level))
        races.show(self._level)

    def view(self) -> Widget:
        parts = [
            Label(f"It is {self._summary}.", 17, weight="bold"),
            ScrollList([Label(line, TEXT, DIM) for line in self._lines], 22, grow=1),
            Button("Ride it", partial(play_level, self.app, self._level), text_size=18, height=46),
            Button("Race on it", self._set_up_race, height=34),
        ]
        return self.page("Kept among your levels", Column(parts, gap=12, padding=(0, 8)), WIDTH)
