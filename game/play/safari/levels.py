"""The levels, as places to go on a photo safari."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.level.shipped import DEFAULT_LEVEL, shipped_levels
from game.play.catalog import Summary, real
from game.play.game import Game
from game.play.hud.marks import AMBER, DIM, Box, HudCanvas
from game.play.menu import Item
from game.play.screens.levels import COLUMNS, LevelsScreen

BEST_LEVEL = "reserve"  # where a newcomer should start


class SafariLevelsScreen(LevelsScreen):
    def __init__(self, game: Game) -> None:
        super().__init__(game, False)
        self.heading = "Photo safari"
        if game.at_title and game.session.ride.level.path == shipped_levels()[DEFAULT_LEVEL]:
            row, column = divmod(self._catalog.paths.index(real(shipped_levels()[BEST_LEVEL])), COLUMNS)
            self.focus = row, column

    def rows(self) -> list[list[Item]]:
        paths = self._catalog.paths
        return [
            [
                replace(item, choose=partial(self._game.open_safari, paths[row * COLUMNS + column]))
                for column, item in enumerate(items)
            ]
            for row, items in enumerate(super().rows())
        ]

    def _draw_standing(self, canvas: HudCanvas, path: Path, summary: Summary, line: Box) -> None:
        kinds = summary.animal_kinds
        words = f"{kinds} kind{'s' * (kinds > 1)} of animal" if kinds else "No animals"
        canvas.text(words, line.x, line.y - 41, 12, AMBER if kinds else DIM, weight="bold")
