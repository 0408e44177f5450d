"""A page of photographs, under a row of buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.hud.marks import AMBER, DIM, SLATE, WHITE, Box, HudCanvas, Target
from game.play.menu import Item, Menu
from game.play.safari.viewfinder import score_ink
from game.play.screens.widgets import button

GAP, CAPTION = 12, 26


class Tile(NamedTuple):
    label: str
    picture: Callable[[], bytes]
    """It is made only if it is in view."""
    score: int | None = None
    about: str = ""
    choose: Callable[[], object] = lambda: None


class Gallery(Menu):
    columns, rows_shown = 4, 3

    def __init__(self, tiles: list[Tile], buttons: list[Item]) -> None:
        super().__init__()
        self._tiles, self._buttons, self._first_shown = tiles, buttons, 0
        self._header_rows = int(bool(buttons))

    def rows(self) -> list[list[Item]]:
        items = [Item(tile.label, tile.choose, value=tile.about) for tile in self._tiles]
        grid = [items[at : at + self.columns] for at in range(0, len(items), self.columns)]
        return [self._buttons, *grid] if self._buttons else grid

    def draw_buttons(self, canvas: HudCanvas, room: Box) -> None:
        """On the heading's line, at its right."""
        widths = [canvas.measure(item.label, 14, "bold") + 24 for item in self._buttons]
        x = room.x + room.width - sum(widths) - 6 * (len(widths) - 1)
        for number, (item, width) in enumerate(zip(self._buttons, widths, strict=True)):
            button(canvas, self, (0, number), item, Box(x, room.y + room.height + 16, width, 30), 14)
            x += width + 6

    def draw_tiles(self, canvas: HudCanvas, room: Box) -> None:
        """With a line under them about the one that has the focus."""
        canvas.text(self.item.value, room.x + room.width / 2, room.y, 14, WHITE, "center", room=room.width)
        room = room._replace(y=room.y + CAPTION, height=room.height - CAPTION)
        if (row := self.focus[0] - self._header_rows) >= 0:
            self._first_shown = min(max(self._first_shown, row - self.rows_shown + 1), row)
        width, height = (room.width + GAP) / self.columns, (room.height + GAP) / self.rows_shown
        first = self._first_shown
        for number, tile in enumerate(self._tiles[first * self.columns :][: self.columns * self.rows_shown]):
            row, column = divmod(number, self.columns)
            y = room.y + room.height + GAP - height * (row + 1)
            box = Box(room.x + width * column, y, width - GAP, height - GAP)
            if self.reach(canvas, box, (self._header_rows + first + row, column), tile.choose):
                canvas.panel(*box.grown(4), AMBER, 12)
            _draw_tile(canvas, tile, box)
        self._draw_scroll_bar(canvas, room)

    def _draw_scroll_bar(self, canvas: HudCanvas, room: Box) -> None:
        rows, first = len(self.rows()) - self._header_rows, self._first_shown
        if rows <= self.rows_shown:
            return
        x, share = room.x + room.width + 8, room.height / rows
        canvas.panel(x, room.y, 5, room.height, SLATE, 2)
        canvas.panel(x, room.y + share * (rows - first - self.rows_shown), 5, share * self.rows_shown, DIM, 2)
        for half, row in enumerate((min(first + self.rows_shown, rows - 1), max(first - 1, 0))):
            box = Box(x - 4, room.y + half * room.height / 2, 16, room.height / 2)
            go_there = partial(setattr, self, "focus", (self._header_rows + row, 0))
            canvas.targets.append(Target(box, lambda: None, go_there))


def _draw_tile(canvas: HudCanvas, tile: Tile, box: Box) -> None:
    canvas.panel(*box, SLATE, 8)
    canvas.photo(tile.picture(), Box(box.x, box.y + CAPTION, box.width, box.height - CAPTION), 8)
    ink = DIM if tile.score is None else WHITE
    canvas.text(tile.label, box.x + 9, box.y + 8, 13, ink, weight="bold", room=box.width - 46)
    if tile.score is not None:
        canvas.text(
            str(tile.score), box.x + box.width - 9, box.y + 7, 16, score_ink(tile.score), "right", "heavy"
        )
