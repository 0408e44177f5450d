"""The base of the menus that choose a level."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.profile.catalog import Summary, real, summary_of
from game.scenes.levels.cards import Details, card
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Deferred, Row, grid_rows
from game.ui.labels import Label
from game.ui.lists import ScrollList
from game.ui.theme import DIM
from game.ui.widget import Widget

COLUMNS, GAP = 3, 14


class LevelsScene(Menu):
    heading, verb = "Ride", "rides"
    caption_height = 80

    def __init__(self, app: App, level: Level, links: Sequence[Button] = ()) -> None:
        """It starts on that level's card. `links` lead to other scenes."""
        super().__init__(app)
        self._links = [replace(link, text_size=14, width=94, height=30) for link in links]
        self.weather = level.weather
        self.show(level.path)
        app.catalog.summaries[real(level.path)] = summary_of(level)

    @abstractmethod
    def choose(self, path: Path) -> None: ...

    @abstractmethod
    def details(self, path: Path, summary: Summary) -> Details: ...

    def above_cards(self) -> list[Widget]:
        return []

    def choose_weather(self, weather: WeatherChoice | None) -> None:
        self.weather = weather

    def weather_row(self) -> Widget:
        switches = [
            Button(
                (each or "its own").capitalize(),
                partial(self.choose_weather, each),
                is_on=each is self.weather,
                text_size=13,
                width=80,
            )
            for each in (None, *WeatherChoice)
        ]
        return Row([Label("Weather ", 13, DIM, width=62), *switches], gap=6, height=28)

    def show(self, level: Path) -> None:
        """List the levels afresh, with the focus on this one."""
        self.app.catalog.refresh()
        paths = self.app.catalog.paths
        self.gui.focus = real(level) if real(level) in paths else paths[0]

    def tick(self, seconds: float) -> bool:
        self.app.catalog.focus = self.gui.focus
        return False

    def _tile(self, path: Path) -> Tile:
        content = partial(card, self.app, path, self.gui.focus == path, self.caption_height, self.details)
        return Tile(path.stem, partial(self.choose, path), key=path, content=Deferred(content), radius=12)

    def view(self) -> Widget:
        rows = grid_rows([self._tile(path) for path in self.app.catalog.paths], COLUMNS, GAP)
        body = Column([*self.above_cards(), ScrollList(rows, 220, gap=GAP, fills=True, grow=1)], gap=GAP)
        verb = self.verb if isinstance(self.gui.focus, Path) else "chooses"
        return self.page(self.heading, body, 880, self._links, hint(self.app, verb))
