"""A line from a file, whatever the file's format."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.values.spaces import Points
from game.support.errors import UserError, plain
from game.tracks import globe

MAX_POINTS, MAX_LINES = 500_000, 10_000


@dataclass(frozen=True, eq=False)
class Track:
    name: str
    places: Points
    """`latitude + longitude * 1j`."""
    widest_gap: float = 0.0
    """Metres between two of the pieces that it was joined from."""

    @cached_property
    def length(self) -> float:
        return float(globe.strides(self.places).sum())

    def __str__(self) -> str:
        name = f'"{plain(self.name, 60)}", ' if self.name else ""
        return f"{name}{len(self.places):,} points, {self.length / 1000:,.2f} km"


def refuse_too_many(points: int, lines: int) -> None:
    for count, most, what in (points, MAX_POINTS, "points"), (lines, MAX_LINES, "lines"):
        if count > most:
            raise UserError(f"the file has more than {most:,} {what}, which is the limit")


def _refuse_off_the_globe(name: str, places: Points) -> None:
    on_globe = (np.abs(places.real) <= 90) & (np.abs(places.imag) <= 180)  # false for NaN
    if not on_globe.all():
        number = int(on_globe.argmin())
        line = f'"{plain(name, 60)}"' if name else "a line"
        raise UserError(
            f"point {number + 1:,} of {line} has latitude {places[number].real:g} and longitude "
            f"{places[number].imag:g}; they have to be degrees, from -90 to 90 and from -180 to 180"
        )


def joined(name: str, pieces: list[Points], longest_bridge: float) -> list[Track]:
    """Join the pieces in order. One that starts too far from the last begins another track."""
    pieces = [piece for piece in pieces if len(piece)]
    if not pieces:
        return []
    places, name = np.concatenate(pieces), " ".join(name.split())
    _refuse_off_the_globe(name, places)
    starts = np.cumsum([len(piece) for piece in pieces])[:-1]
    gaps = np.zeros(len(places))
    gaps[starts] = np.abs(globe.steps(places[starts - 1], places[starts]))
    breaks = np.flatnonzero(gaps > longest_bridge)
    parts = zip(np.split(places, breaks), np.split(gaps, breaks), strict=True)
    tracks = [Track(name, part, bridges[1:].max(initial=0)) for part, bridges in parts]
    return [track for track in tracks if track.length]
