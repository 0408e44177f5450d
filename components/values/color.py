"""Colours, worked in 8-bit channels with halves rounded up."""

from typing import NamedTuple, Self


class Color(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, text: str) -> Self:
        """From `#RRGGBB`."""
        return cls(*bytes.fromhex(text[1:]))

    @property
    def hex(self) -> str:
        return f"#{bytes(self).hex().upper()}"

    def mix(self, other: "Color", share: float) -> "Color":
        red, green, blue = self
        return Color(
            int(red + (other.red - red) * share + 0.5),
            int(green + (other.green - green) * share + 0.5),
            int(blue + (other.blue - blue) * share + 0.5),
        )

    def times(self, light: float) -> "Color":
        return Color._make([min(255, int(channel * light + 0.5)) for channel in self])

    def paint(self, alpha: float = 1.0) -> tuple[float, float, float, float]:
        """Premultiplied RGBA that covers what lies under it."""
        scale = alpha / 255
        return self.red * scale, self.green * scale, self.blue * scale, alpha

    def light(self, strength: float = 1.0) -> tuple[float, float, float, float]:
        """Premultiplied RGBA that adds to what lies under it."""
        return *self.paint(strength)[:3], 0.0


WHITE = Color(255, 255, 255)
