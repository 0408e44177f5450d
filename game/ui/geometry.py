"""Places and sizes, in units that scale with the window, from its bottom left."""

from typing import NamedTuple

from components.values.lens import HEIGHT
from game.ui.typeface import Weight, text_width

NARROWEST = 720  # units; a tall window shrinks the interface until this many fit across it


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def middle_x(self) -> float:
        return self.x + self.width / 2

    @property
    def middle_y(self) -> float:
        return self.y + self.height / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.top and other.y < self.top

    def has(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.top


class Viewport:
    """A window of so many pixels. One of 960x600, or of any size in that shape, is 960 by 600 units."""

    def __init__(self, width: int, height: int) -> None:
        self.unit = max(min(width / NARROWEST, height / HEIGHT), 0.1)
        """Pixels."""
        self.width, self.height = width / self.unit, height / self.unit

    def font_size(self, size: float) -> int:
        return max(round(size * self.unit), 2)

    def measure(self, text: str, size: float, weight: Weight = "plain") -> float:
        return text_width(text, self.font_size(size), weight) / self.unit

    def wrap(self, text: str, size: float, room: float, max_lines: int) -> list[str]:
        """A word that is longer than a line, such as a path, is broken. The last line takes what is left."""
        lines = [""]
        for word in text.split():
            if lines[-1] and len(lines) < max_lines and self.measure(f"{lines[-1]} {word}", size) > room:
                lines.append("")
            for letter in f" {word}" if lines[-1] else word:
                if len(lines) < max_lines and self.measure(lines[-1] + letter, size) > room:
                    lines.append("")
                lines[-1] += letter
        return lines
