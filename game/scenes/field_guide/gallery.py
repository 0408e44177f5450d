"""Photographs in a grid, with a line under them about the one that has the focus."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.buttons import Tile
from game.ui.containers import Column, Row, grid_rows
from game.ui.labels import Label, Thumbnail, Tip
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, DIM, GREEN, RED, WHITE, Ink
from game.ui.widget import Widget

GAP, CAPTION = 12, 26
GREAT, FAIR = 70, 35  # scores


def score_ink(score: int) -> Ink:
    return GREEN if score >= GREAT else AMBER if score >= FAIR else RED


class Exhibit(NamedTuple):
    label: str
    picture: Callable[[], bytes]
    score: int | None = None
    about: str = ""
    choose: Callable[[], object] = lambda: None


def _tile(exhibit: Exhibit, number: int) -> Tile:
    label, picture, score, about, choose = exhibit
    caption = [Label(label, 13, DIM if score is None else WHITE, "bold", grow=1)]
    if score is not None:
        caption.append(Label(str(score), 16, score_ink(score), "heavy"))
    content = Column([Thumbnail(picture, grow=1), Row(caption, gap=6, height=CAPTION, padding=(9, 0))])
    return Tile(label, choose, about, number, content=content)


def gallery(exhibits: Sequence[Exhibit], columns: int, tile_height: float) -> Widget:
    rows = grid_rows([_tile(each, number) for number, each in enumerate(exhibits)], columns, GAP)
    about = Tip("", align="center", height=CAPTION - 6)
    return Column([ScrollList(rows, tile_height, gap=GAP, fills=True, grow=1), about], gap=6, grow=1)
