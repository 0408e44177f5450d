"""Choose a level to ride, or a level, a handling and a ghost for a time trial."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from components.ride import Handling
from game.level.conditions import Conditions
from game.level.level import Level
from game.level.weather_choices import WeatherChoice
from game.medals import Medal
from game.profile.catalog import Catalog, Summary
from game.profile.records import best_medal, quickest, read_records
from game.scenes.levels.cards import Details
from game.scenes.levels.scene import LevelsScene
from game.scenes.ride.trial import GhostChoice, ghost_name
from game.shell.app import App
from game.support.units import clock_time
from game.ui import icons
from game.ui.buttons import Button
from game.ui.containers import Row
from game.ui.labels import Label
from game.ui.theme import AMBER, DIM, WHITE
from game.ui.widget import Widget

HANDLINGS = Handling.SPORT, Handling.CLASSIC
Play = Callable[[App, Path, Handling | None, GhostChoice, Conditions], object]


class Bests(NamedTuple):
    """How the player has done on a level."""

    medal: Medal | None
    bests: dict[Handling, str]


def _standing(catalog: Catalog, path: Path, weather: WeatherChoice | None) -> Bests:
    summary = catalog.summaries[path]
    records = {
        each: list(read_records(summary.keys_in(each, weather), each, summary.length).sound.values())
        for each in HANDLINGS
    }
    bests = {}
    for handling, kept in records.items():
        standing, flying = quickest(kept, False), quickest(kept, True)
        bests[handling] = clock_time(standing.steps) if standing else "–"
        if flying:
            bests[handling] += f" · flying {clock_time(flying.steps)}"
    return Bests(best_medal(records[Handling.SPORT]), bests)


class PlayLevelsScene(LevelsScene):
    def __init__(
        self,
        app: App,
        level: Level,
        play: Play,
        handling: Handling | None = None,
        ghost: GhostChoice = "best",
        links: Sequence[Button] = (),
    ) -> None:
        """With a `handling` it is for a time trial, and has switches. Without, each level has its own."""
        super().__init__(app, level, links)
        self._play, self._handling = play, handling
        self._ghost: GhostChoice = ghost if handling and isinstance(ghost, Medal) else "best"
        self._standing = cache(partial(_standing, app.catalog))
        if handling:
            self.heading, self.caption_height = "Time trial", 96

    def choose(self, path: Path) -> None:
        self._play(self.app, path, self._handling, self._ghost, Conditions(weather=self.weather))

    def _switch(self, label: str, name: str, value: object) -> Button:
        is_on = getattr(self, name) == value
        return Button(label, partial(setattr, self, name, value), is_on=is_on, text_size=13, width=80)

    def above_cards(self) -> list[Widget]:
        if not self._handling:
            return [self.weather_row()]
        parts: list[Widget] = [Label("Handling ", 13, DIM, width=62)]
        parts += [self._switch(each.title(), "_handling", each) for each in HANDLINGS]
        if self._handling is Handling.SPORT:
            ghosts: list[GhostChoice] = ["best", *Medal]
            parts += [Widget(width=14), Label("Ghost ", 13, DIM)]
            parts += [self._switch(ghost_name(each), "_ghost", each) for each in ghosts]
        return [Row(parts, gap=6, height=28), self.weather_row()]

    def details(self, path: Path, summary: Summary) -> Details:
        (medal, bests), chosen = self._standing(path, self.weather), self._handling or summary.handling
        lines = [
            Row(
                [
                    Label(each.title(), 12, AMBER if each is chosen else DIM, "bold", width=50),
                    Label(bests[each], 12, WHITE if each is chosen else DIM, grow=1),
                ]
            )
            for each in (HANDLINGS if self._handling else [chosen])
        ]
        return lines, icons.medal(medal)
