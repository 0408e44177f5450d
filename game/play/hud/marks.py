"""Panels, text and icons, in whole pixels from the bottom left."""

from typing import Literal, NamedTuple

from components.values.lens import HEIGHT
from game.support.errors import plain

Ink = tuple[int, int, int, int]
Align = Literal["left", "center", "right"]

WHITE: Ink = 255, 255, 255, 255
DIM: Ink = 196, 206, 222, 255
FAINT: Ink = 255, 255, 255, 70
GLASS: Ink = 14, 20, 34, 150
CARD: Ink = 14, 20, 34, 228
AMBER: Ink = 255, 200, 74, 255
GREEN: Ink = 126, 226, 140, 255
RED: Ink = 255, 128, 112, 255
ALARM: Ink = 186, 36, 36, 232

NARROWEST = 720  # units; a tall window shrinks the HUD until this many fit across it
LETTER = 0.6  # the width of an average letter, in text sizes, in the widest font that we may get


class Panel(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    ink: Ink
    radius: int
    layer: int


class Text(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    ink: Ink
    align: Align
    bold: bool


class Icon(NamedTuple):
    svg: str
    x: int
    y: int
    size: int


Mark = Panel | Text | Icon


class HudCanvas:
    """Takes places in units that scale with the window: a 960x600 one is 960 by 600 of them."""

    def __init__(self, width: int, height: int) -> None:
        self.unit = max(min(width / NARROWEST, height / HEIGHT), 0.1)
        self.width, self.height = width / self.unit, height / self.unit
        self.marks: list[Mark] = []

    def _pixels(self, units: float) -> int:
        return round(units * self.unit)

    def panel(
        self, x: float, y: float, width: float, height: float, ink: Ink, radius: float = 10, layer: int = 0
    ) -> None:
        left, bottom, wide, tall, rounding = map(self._pixels, (x, y, width, height, radius))
        if wide > 0 and tall > 0:
            self.marks.append(
                Panel(left, bottom, wide, tall, ink, min(rounding, wide // 2, tall // 2), layer)
            )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        ink: Ink = WHITE,
        align: Align = "left",
        bold: bool = False,
        room: float = 2000,
    ) -> None:
        """`y` is its baseline. It is cut short to fit the `room`."""
        shown = plain(text, max(int(room / (size * LETTER)), 1))
        self.marks.append(
            Text(shown, self._pixels(x), self._pixels(y), max(self._pixels(size), 2), ink, align, bold)
        )

    def icon(self, svg: str, x: float, y: float, size: float) -> None:
        """Centred on that place."""
        self.marks.append(Icon(svg, self._pixels(x), self._pixels(y), max(self._pixels(size), 2)))

    def pill(self, text: str, y: float, size: float = 14, ground: Ink = GLASS) -> None:
        """One line on a panel of its own, in the middle."""
        width = min(len(text) * size * LETTER * 0.92 + 2.4 * size, self.width - 16)
        self.panel((self.width - width) / 2, y - 0.65 * size, width, 2 * size, ground, size)
        self.text(text, self.width / 2, y, size, WHITE, "center", room=self.width - 30)
