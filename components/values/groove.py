"""A line that a rival can ride, with its speeds. It is read by the road's path, in metres a step."""

from bisect import bisect_right
from typing import NamedTuple

from components.values.racing_line import ByPath, RacingLine


class Fix(NamedTuple):
    """Where a place is, from a groove."""

    path: float
    aside: float
    """Metres to the right of it."""
    bearing: float
    stretch: float
    """Metres of path for each metre along it. There are more on the inside of a bend."""


class Groove:
    def __init__(self, line: RacingLine, limit: ByPath, speed: ByPath, elapsed: ByPath) -> None:
        self.offset, self.curvature = line.offset, line.curvature
        self.limit = limit
        """The most speed that leaves room to brake for whatever follows."""
        self.speed = speed
        """That, or what the engine has reached since the last bend."""
        self._elapsed, self._lap_steps = elapsed, float(elapsed.values[-1])
        self._last_speed = float(speed.values[-1])
        self._lap = float(line.paths[-1]) if line.loop else None
        # Lists, since numpy is slow to give one number at a time.
        self._paths: list[float] = line.paths.tolist()
        self._places: list[complex] = line.places.tolist()
        self._bearings: list[float] = line.bearing.values.tolist()

    def steps(self, start: float, end: float) -> float:
        """How long it takes between two paths. Past the end of an open road, it keeps its speed."""
        laps = end // self._lap - start // self._lap if self._lap else 0
        finish = self._paths[-1]
        beyond = 0.0 if self._lap else (max(end, finish) - max(start, finish)) / self._last_speed
        return self._elapsed.at(end) - self._elapsed.at(start) + laps * self._lap_steps + beyond

    def _seen_from(self, chord: int, place: complex) -> complex:
        """In lengths of that chord, along it and to its right."""
        start, end = self._places[chord : chord + 2]
        return (place - start) / (end - start)

    def fix(self, place: complex, path: float) -> Fix:
        """For a place that is at about that path. Inside a corner, a bike's own path jumps."""
        paths, chords = self._paths, len(self._paths) - 1
        chord = bisect_right(paths, path % self._lap if self._lap else path, 1, chords) - 1
        seen = self._seen_from(chord, place)
        onward = 1 if seen.real > 1 else -1
        for _ in range(chords):
            if onward * (seen.real - 0.5) <= 0.5 or not (self._lap or 0 <= chord + onward < chords):
                break
            chord = (chord + onward) % chords
            seen = self._seen_from(chord, place)
        share, (start, end) = min(max(seen.real, 0.0), 1.0), paths[chord : chord + 2]
        length = abs(self._places[chord + 1] - self._places[chord])
        before, after = self._bearings[chord : chord + 2]
        bulge = (after - before) * share * (1 - share) / 2  # the line is an arc, not its chord
        bearing = before + share * (after - before)
        return Fix(
            start + share * (end - start), (seen.imag + bulge) * length, bearing, (end - start) / length
        )
