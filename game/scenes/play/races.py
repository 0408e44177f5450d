"""Set up a race, and choose its level. The settings remember the set-up."""

import random
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from components.race import MOST_RIVALS, Race, Strength
from components.ride import Handling
from game.level.conditions import Conditions
from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.profile.catalog import Summary
from game.scenes.levels.cards import Details
from game.scenes.levels.scene import LevelsScene
from game.scenes.play.levels import Play
from game.scenes.settings.changes import change_setting
from game.shell.app import App
from game.ui.buttons import Button
from game.ui.containers import Row
from game.ui.labels import Label
from game.ui.theme import AMBER, DIM
from game.ui.widget import Widget

LAPS = 1, 2, 3, 5, 10


class RaceLevelsScene(LevelsScene):
    heading, verb = "Race", "races"

    def __init__(self, app: App, level: Level, play: Play, links: Sequence[Button] = ()) -> None:
        super().__init__(app, level, links)
        self._play, self.weather = play, app.settings.weather

    def choose(self, path: Path) -> None:
        """Each race draws its own riders and grid, which a retry keeps."""
        settings = self.app.settings
        race = Race(settings.rivals, settings.strength, settings.laps, random.getrandbits(32))
        self._play(self.app, path, Handling.SPORT, "none", Conditions(weather=self.weather, race=race))

    def choose_weather(self, weather: WeatherChoice | None) -> None:
        super().choose_weather(weather)
        change_setting(self.app, "weather", weather)

    def _switches(self, setting: str, labels: Mapping[object, str], width: float) -> list[Widget]:
        return [
            Button(
                label,
                partial(change_setting, self.app, setting, value),
                key=(setting, value),
                is_on=getattr(self.app.settings, setting) == value,
                text_size=13,
                width=width,
            )
            for value, label in labels.items()
        ]

    def above_cards(self) -> list[Widget]:
        parts = [
            Label("Rivals ", 13, DIM, width=62),
            *self._switches("rivals", {each: str(each) for each in range(1, MOST_RIVALS + 1)}, 28),
            Widget(width=6),
            *self._switches("strength", {each: each.title() for each in Strength}, 72),
            Label("Laps of a loop ", 13, DIM, align="right", width=110),
            *self._switches(
                "laps", {each: str(each) for each in sorted({*LAPS, self.app.settings.laps})}, 28
            ),
        ]
        return [Row(parts, gap=6, height=28), self.weather_row()]

    def details(self, path: Path, summary: Summary) -> Details:
        laps = self.app.settings.laps
        words = f"{laps} lap{'s' * (laps > 1)}" if summary.loop else "From start to finish"
        return [Label(words, 12, AMBER, "bold")], None
