"""The page, and where the land falls on it. A point on the page is `x + y * 1j` pixels, with y downward."""

from dataclasses import dataclass
from typing import Self
from xml.sax.saxutils import escape

import numpy as np

from components.values.spaces import MapPoints, Points

LONGEST_SIDE, MIN_WIDTH, MIN_HEIGHT = 1200, 720, 420
MARGIN = 64  # room for the segments' numbers
HEAD, FOOT = 84, 56  # the bands for the title and north, and for the scale bar
MIN_SPAN = 60.0  # metres
FONT = "Aileron"
INK, FAINT_INK, PAPER = "#23262B", "#666B62", "#FBF9F2"


@dataclass(frozen=True)
class MapPage:
    width: int
    height: int
    """Of the land, which starts HEAD down the page."""
    scale: float
    """Pixels a metre."""
    middle: complex

    @classmethod
    def around(cls, places: Points) -> Self:
        low = complex(places.real.min(), places.imag.min())
        span = complex(places.real.max(), places.imag.max()) - low
        scale = (LONGEST_SIDE - 2 * MARGIN) / max(span.real, span.imag, MIN_SPAN)
        width, height = (round(metres * scale) + 2 * MARGIN for metres in (span.imag, span.real))
        return cls(max(width, MIN_WIDTH), max(height, MIN_HEIGHT), scale, low + span / 2)

    def on_page(self, places: MapPoints) -> Points:
        """North is up."""
        points: Points = (places - self.middle) * -1j * self.scale
        return points + complex(self.width / 2, HEAD + self.height / 2)

    def on_map(self, points: Points) -> MapPoints:
        return MapPoints(
            (points - complex(self.width / 2, HEAD + self.height / 2)) * 1j / self.scale + self.middle
        )

    def shows(self, points: Points, inset: float = 0.0) -> np.ndarray:
        across = np.abs(points.real - self.width / 2) < self.width / 2 - inset
        shown: np.ndarray = across & (np.abs(points.imag - HEAD - self.height / 2) < self.height / 2 - inset)
        return shown


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def polyline(points: Points) -> str:
    return "M" + " ".join(map(xy, points.tolist()))


def stroke(path: str, color: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:.2f}" {more}/>'


def text(words: str, place: complex, size: float, anchor: str = "start", color: str = INK) -> str:
    position = f'x="{place.real:.1f}" y="{place.imag:.1f}"'
    return (
        f'<text {position} font-size="{size:g}" text-anchor="{anchor}" fill="{color}">{escape(words)}</text>'
    )
