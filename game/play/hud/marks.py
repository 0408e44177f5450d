"""Panels, text and pictures, in whole pixels from the bottom left. They are painted in order."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from components.values.lens import HEIGHT
from game.play.hud.typeface import Weight, fitted, text_width
from game.support.errors import plain

Ink = tuple[int, int, int, int]
Align = Literal["left", "center", "right"]

WHITE: Ink = 255, 255, 255, 255
DIM: Ink = 196, 206, 222, 255
FAINT: Ink = 255, 255, 255, 70
NIGHT: Ink = 14, 20, 34, 255
GLASS: Ink = 14, 20, 34, 170
CARD: Ink = 14, 20, 34, 228
SLATE: Ink = 40, 52, 78, 255
AMBER: Ink = 255, 200, 74, 255
GREEN: Ink = 126, 226, 140, 255
RED: Ink = 255, 128, 112, 255
ALARM: Ink = 186, 36, 36, 232

NARROWEST = 720  # units; a tall window shrinks the HUD until this many fit across it
LETTER = 0.56  # the width of an average letter, in text sizes


class Panel(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    ink: Ink
    radius: int


class Shade(NamedTuple):
    """A panel that fades out towards its right."""

    x: int
    y: int
    width: int
    height: int
    ink: Ink


class Text(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    ink: Ink
    align: Align
    weight: Weight
    shadow: int


class Icon(NamedTuple):
    svg: str
    x: int
    y: int
    size: int


class Photo(NamedTuple):
    """Cropped to fill its box, with its top corners rounded."""

    png: bytes
    x: int
    y: int
    width: int
    height: int
    radius: int


Mark = Panel | Shade | Text | Icon | Photo


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def has(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height


class Target(NamedTuple):
    """A place that answers the mouse."""

    box: Box
    hover: Callable[[], object]
    click: Callable[[], object]
    name: str = ""


class HudCanvas:
    """Takes places in units that scale with the window: a 960x600 one is 960 by 600 of them."""

    def __init__(self, width: int, height: int) -> None:
        self.unit = max(min(width / NARROWEST, height / HEIGHT), 0.1)
        self.width, self.height = width / self.unit, height / self.unit
        self.marks: list[Mark] = []
        self.targets: list[Target] = []

    def _pixels(self, units: float) -> int:
        return round(units * self.unit)

    def _size(self, units: float) -> int:
        return max(round(units * self.unit), 2)

    def _box(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
        unit = self.unit
        left, bottom = round(x * unit), round(y * unit)
        return left, bottom, round((x + width) * unit) - left, round((y + height) * unit) - bottom

    def panel(self, x: float, y: float, width: float, height: float, ink: Ink, radius: float = 10) -> None:
        left, bottom, wide, tall = self._box(x, y, width, height)
        if wide > 0 and tall > 0:
            self.marks.append(
                Panel(left, bottom, wide, tall, ink, min(self._pixels(radius), wide // 2, tall // 2))
            )

    def shade(self, box: Box, ink: Ink) -> None:
        self.marks.append(Shade(*self._box(*box), ink))

    def photo(self, png: bytes, box: Box, radius: float) -> None:
        self.marks.append(Photo(png, *self._box(*box), self._pixels(radius)))

    def measure(self, text: str, size: float, weight: Weight = "plain") -> float:
        return text_width(text, self._size(size), weight) / self.unit

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        ink: Ink = WHITE,
        align: Align = "left",
        weight: Weight = "plain",
        room: float | None = None,
        shadow: float = 0,
    ) -> None:
        """`y` is its baseline. It is cut short to fit the `room`."""
        shown, pixels = text if text.isprintable() else plain(text, 400), self._size(size)
        if room is not None:
            shown = fitted(shown, pixels, weight, self._pixels(room))
        if shown:
            place = self._pixels(x), self._pixels(y)
            self.marks.append(Text(shown, *place, pixels, ink, align, weight, self._pixels(shadow)))

    def icon(self, svg: str, x: float, y: float, size: float) -> None:
        """Centred on that place."""
        self.marks.append(Icon(svg, self._pixels(x), self._pixels(y), self._size(size)))

    def pill(self, text: str, y: float, size: float = 14, ground: Ink = GLASS) -> None:
        """One line on a panel of its own, in the middle."""
        width = min(self.measure(text, size) + 2 * size, self.width - 16)
        self.panel((self.width - width) / 2, y - 0.65 * size, width, 2 * size, ground, size)
        self.text(text, self.width / 2, y, size, WHITE, "center", room=self.width - 30)

    def target_at(self, x: float, y: float) -> Target | None:
        """The topmost at a pixel."""
        return next(
            (each for each in reversed(self.targets) if each.box.has(x / self.unit, y / self.unit)), None
        )
