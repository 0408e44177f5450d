"""The levels, as cards."""

import textwrap
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from components.ride import Handling
from game.medals import Medal
from game.play.catalog import Summary, real, summary_of
from game.play.game import Game
from game.play.hud import icons
from game.play.hud.marks import AMBER, CARD, DIM, LETTER, RED, SLATE, WHITE, Box, HudCanvas, Target
from game.play.hud.wording import ghost_name, length_and_climb, menu_hint
from game.play.menu import Item, Menu, Place
from game.play.records import best_medal, quickest, read_records
from game.play.screens.widgets import button, page
from game.play.trial import GhostChoice
from game.support.errors import plain
from game.support.units import clock_time

COLUMNS, ROWS_SHOWN, GAP = 3, 2, 14
SWITCH_HEIGHT = 28


class Standing(NamedTuple):
    """How the player has done on a level."""

    medal: Medal | None
    bests: dict[Handling, str]


def _standing(summary: Summary) -> Standing:
    records = {
        each: list(read_records(summary.keys[each], each, summary.length).sound.values())
        for each in (Handling.SPORT, Handling.CLASSIC)
    }
    bests = {}
    for handling, kept in records.items():
        standing, flying = quickest(kept, False), quickest(kept, True)
        bests[handling] = clock_time(standing.steps) if standing else "–"
        if flying:
            bests[handling] += f" · flying {clock_time(flying.steps)}"
    return Standing(best_medal(records[Handling.SPORT]), bests)


def _draw_credits(canvas: HudCanvas, summary: Summary, picture: Box, has_focus: bool) -> None:
    """Over the foot of the picture: the author, and the description of the card that has the focus."""
    room = picture.width - 24
    letters = max(int(room / (12 * LETTER)), 10)
    lines = textwrap.wrap(summary.description, letters, max_lines=3, placeholder="…") if has_focus else []
    inked = [(line, WHITE) for line in lines] + ([(f"by {summary.author}", AMBER)] if summary.author else [])
    if inked:
        canvas.panel(picture.x, picture.y, picture.width, 15 * len(inked) + 8, CARD, 0)
    for row, (line, ink) in enumerate(reversed(inked)):
        canvas.text(line, picture.x + 12, picture.y + 7 + 15 * row, 12, ink, room=room)


class LevelsScreen(Menu):
    """For a ride, each level has its own handling. For a time trial, switches choose that and the ghost."""

    def __init__(self, game: Game, is_trial: bool, links: Sequence[Item] = ()) -> None:
        super().__init__()
        self._game, self._catalog, self._is_trial, self._links = game, game.catalog, is_trial, list(links)
        self._handling = game.handling or Handling.SPORT
        choice = game.session.trial.choice
        self._ghost: GhostChoice = choice if isinstance(choice, Medal) else "best"
        self._standings: dict[Path, Standing] = {}
        self._first_shown = 0
        self.heading = "Time trial" if is_trial else "Ride"
        self._header_rows = bool(links) + is_trial
        level = game.session.ride.level
        self.show(level.path)
        self._catalog.summaries[real(level.path)] = summary_of(level)

    def show(self, level: Path) -> None:
        """List the levels afresh, with the focus on this one."""
        self._catalog.refresh()
        here, paths = real(level), self._catalog.paths
        row, column = divmod(paths.index(here) if here in paths else 0, COLUMNS)
        self.focus = self._header_rows + row, column

    def _switches(self) -> list[Item]:
        ghosts: list[GhostChoice] = ["best", *Medal] if self._handling is Handling.SPORT else []
        return [
            *(
                Item(each.title(), partial(setattr, self, "_handling", each), is_on=each is self._handling)
                for each in (Handling.SPORT, Handling.CLASSIC)
            ),
            *(
                Item(ghost_name(each), partial(setattr, self, "_ghost", each), is_on=each == self._ghost)
                for each in ghosts
            ),
        ]

    def rows(self) -> list[list[Item]]:
        how = (self._handling, self._ghost) if self._is_trial else (None, "best")
        cards = [Item(path.stem, partial(self._game.open_level, path, *how)) for path in self._catalog.paths]
        header = [row for row in (self._links, self._switches() if self._is_trial else []) if row]
        return [*header, *(cards[at : at + COLUMNS] for at in range(0, len(cards), COLUMNS))]

    def draw(self, canvas: HudCanvas) -> None:
        verb = "rides" if self.focus[0] >= self._header_rows else "chooses"
        room = page(canvas, self._game, self.heading, menu_hint(self._game, verb), 880)
        rows, top = self.rows(), room.y + room.height
        for number, item in enumerate(self._links):
            x = room.x + room.width - 100 * (len(self._links) - number) + 6
            button(canvas, self, (0, number), item, Box(x, top + 16, 94, 30), 14)
        if self._is_trial:
            self._draw_switches(canvas, rows[self._header_rows - 1], room.x, top - SWITCH_HEIGHT)
            top -= SWITCH_HEIGHT + GAP
        self._draw_cards(canvas, rows[self._header_rows :], room._replace(height=top - room.y))

    def _draw_switches(self, canvas: HudCanvas, items: list[Item], x: float, y: float) -> None:
        for number, item in enumerate(items):
            if label := {0: "Handling", 2: "Ghost"}.get(number):
                x += 20 if number else 0
                canvas.text(label, x, y + 9, 13, DIM)
                x += canvas.measure(label, 13) + 10
            button(canvas, self, (self._header_rows - 1, number), item, Box(x, y, 80, SWITCH_HEIGHT), 13)
            x += 86

    def _draw_cards(self, canvas: HudCanvas, rows: list[list[Item]], room: Box) -> None:
        if (row := self.focus[0] - self._header_rows) >= 0:
            self._first_shown = min(max(self._first_shown, row - ROWS_SHOWN + 1), row)
        first = self._first_shown
        width, height = (room.width + GAP) / COLUMNS - GAP, (room.height + GAP) / ROWS_SHOWN - GAP
        for row in range(first, min(first + ROWS_SHOWN, len(rows))):
            for column, item in enumerate(rows[row]):
                y = room.y + room.height - height - (height + GAP) * (row - first)
                box, path = (
                    Box(room.x + (width + GAP) * column, y, width, height),
                    self._catalog.paths[row * COLUMNS + column],
                )
                self._draw_card(canvas, (self._header_rows + row, column), item, path, box)
        if len(rows) > ROWS_SHOWN:
            x, share = room.x + room.width + 8, room.height / len(rows)
            canvas.panel(x, room.y, 5, room.height, SLATE, 2)
            canvas.panel(
                x, room.y + room.height - share * (first + ROWS_SHOWN), 5, share * ROWS_SHOWN, DIM, 2
            )
            for half, row in enumerate((min(first + ROWS_SHOWN, len(rows) - 1), max(first - 1, 0))):
                box = Box(x - 4, room.y + half * room.height / 2, 16, room.height / 2)
                go_there = partial(setattr, self, "focus", (self._header_rows + row, 0))
                canvas.targets.append(Target(box, lambda: None, go_there))

    def _draw_card(self, canvas: HudCanvas, place: Place, item: Item, path: Path, box: Box) -> None:
        summary, caption = self._catalog.summaries.get(path), 96 if self._is_trial else 80
        if has_focus := self.reach(canvas, box, place, item.choose):
            canvas.panel(*box.grown(4), AMBER, 16)
        canvas.panel(*box, SLATE, 12)
        picture = Box(box.x, box.y + caption, box.width, box.height - caption)
        if png := self._catalog.pictures.get(path):
            canvas.photo(png, picture, 12)
        if summary:
            _draw_credits(canvas, summary, picture, has_focus)
        if summary and summary.outline:
            canvas.icon(summary.outline, box.x + box.width - 36, box.y + box.height - 36, 60)
        if origin := self._catalog.origins[path]:
            canvas.panel(
                box.x + 8, box.y + box.height - 28, canvas.measure(origin, 11, "bold") + 16, 20, CARD
            )
            canvas.text(origin, box.x + 16, box.y + box.height - 22, 11, weight="bold")

        x, y, room = box.x + 12, picture.y - 26, box.width - 24
        name = summary.name if summary else plain(path.stem.title())
        canvas.text(name, x, y, 20, weight="heavy", room=room - 40)
        if summary is None:
            canvas.text("Reading…", x, y - 20, 13, DIM)
        elif summary.error:
            canvas.text("This level has errors", x, y - 20, 13, RED)
        else:
            canvas.text(length_and_climb(self._game, summary.length, summary.climb), x, y - 20, 13, DIM)
            self._draw_standing(canvas, path, summary, Box(x, y, room, 0))

    def _draw_standing(self, canvas: HudCanvas, path: Path, summary: Summary, line: Box) -> None:
        if path not in self._standings:
            self._standings[path] = _standing(summary)
        medal, bests = self._standings[path]
        canvas.icon(icons.medal(medal), line.x + line.width - 16, line.y - 2, 40)
        chosen = self._handling if self._is_trial else summary.handling
        for number, handling in enumerate(bests if self._is_trial else [chosen]):
            y, ink = line.y - 41 - 17 * number, WHITE if handling is chosen else DIM
            canvas.text(handling.title(), line.x, y, 12, AMBER if handling is chosen else DIM, weight="bold")
            canvas.text(bests[handling], line.x + 50, y, 12, ink, room=line.width - 46)
