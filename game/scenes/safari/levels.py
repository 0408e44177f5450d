"""The levels, as places to go on a photo safari."""

from collections.abc import Callable
from pathlib import Path

from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.profile.catalog import Summary
from game.scenes.levels.cards import Details
from game.scenes.levels.scene import LevelsScene
from game.shell.app import App
from game.ui.labels import Label
from game.ui.theme import AMBER, DIM
from game.ui.widget import Widget


def animal_details(summary: Summary) -> Details:
    kinds = summary.animal_kinds
    words = f"{kinds} kind{'s' * (kinds > 1)} of animal" if kinds else "No animals"
    return [Label(words, 12, AMBER if kinds else DIM, "bold")], None


class SafariLevelsScene(LevelsScene):
    heading = "Photo safari"

    def __init__(self, app: App, level: Level, go: Callable[[Path, WeatherChoice | None], None]) -> None:
        super().__init__(app, level)
        self._go = go

    def choose(self, path: Path) -> None:
        self._go(path, self.weather)

    def above_cards(self) -> list[Widget]:
        return [self.weather_row()]

    def details(self, path: Path, summary: Summary) -> Details:
        return animal_details(summary)
