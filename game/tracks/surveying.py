"""From a track to the road that follows it."""

from dataclasses import dataclass

import numpy as np

from components.values.route import Route
from components.values.spaces import Points, RoadPoints
from game.support.errors import UserError
from game.tracks import cleaning, globe, laps
from game.tracks.fitting import fitted
from game.tracks.frame import MIN_STRAIGHT
from game.tracks.lanes import parted
from game.tracks.lines import distances, resampled, travelled
from game.tracks.segments import Layout, laid_out
from game.tracks.track import Track

SHORTEST, LONGEST = 10.0, 5_000_000.0
SPACING, MAX_SAMPLES = 2.5, 150_000  # a long track is sampled further apart
MAX_CORNERS = 17_000  # with the cuts in long straights, this stays within a level's segments
TIGHTEST_KERB = 2.0  # the radius of the inside edge of a hairpin
MEASURED = 5000  # points of the road


@dataclass(frozen=True)
class Survey:
    layout: Layout
    route: Route
    start: complex
    """Its latitude and longitude."""
    stray: float
    """The furthest that the road is from the track, in metres."""
    notes: list[str]


def centre_line(route: Route, count: int) -> Points:
    along = np.linspace(0, route.length, count)
    numbers = np.searchsorted(route.starts, along, "right") - 1
    return route.on_map(numbers, RoadPoints(along - np.array(route.starts)[numbers] + 0j))[0]


def _refuse_length(length: float) -> None:
    if length < SHORTEST:
        raise UserError(f"the track goes only {length:.1f} m, and a road needs {SHORTEST:g} m")
    if length > LONGEST:
        raise UserError(
            f"the track is {length / 1000:,.0f} km long, and the limit is {LONGEST / 1000:,.0f} km"
        )


def survey(track: Track, width: float, tolerance: float, loop: bool | None) -> Survey:
    """With no word on `loop`, the road is one if the track ends where it began."""
    notes = []
    moved = cleaning.without_repeats(track.places)
    places = cleaning.without_spikes(moved)
    if wild := len(moved) - len(places):
        notes.append(f"Left out {wild:,} wild {'point' if wild == 1 else 'points'}.")
    if track.widest_gap > laps.CLOSE:
        notes.append(f"Joined its pieces with straight road; the widest gap was {track.widest_gap:,.0f} m.")
    recorded = globe.flattened(places)
    jitter = cleaning.jitter_of(recorded)
    line = cleaning.steadied(recorded, jitter)
    _refuse_length(length := travelled(line)[-1])

    spacing = max(SPACING, length / MAX_SAMPLES)
    line = cleaning.without_detours(resampled(line, spacing, False), spacing)
    if loop is not False and (lap := laps.first_lap(line)) is not None:
        if (count := travelled(line)[-1] / travelled(lap)[-1]) > 1.05:
            notes.append(f"It goes round {count:.1f} times, so took one lap; --no-loop keeps them all.")
        line, loop = lap, True
    loop = laps.ends_meet(line) if loop is None else loop
    if loop:
        if (gap := abs(line[-1] - line[0])) > laps.CLOSE:
            notes.append(
                f"Its ends are {gap:,.0f} m apart, so added a straight road that is not in the track."
            )
        line = cleaning.with_clean_join(line, spacing)

    min_radius = width / 2 + TIGHTEST_KERB
    line = parted(resampled(line, spacing, loop), spacing, 2 * min_radius + 1.5 * MIN_STRAIGHT, loop)
    guide = resampled(line, spacing, loop)
    tolerance = wanted = max(tolerance + jitter / 2, spacing / 4)
    while (frame := fitted(guide, loop, min_radius, tolerance)) and len(frame.corners) > MAX_CORNERS:
        tolerance *= 2
    if tolerance > wanted:
        notes.append(f"It has more bends than a level can hold, so the tolerance became {tolerance:,.0f} m.")
    if frame is None:
        hint = "; try --no-loop, or a smaller --width" if loop else ""
        raise UserError(f"the track stays in too small a space for a road {width:g} m wide{hint}")

    layout = laid_out(frame, width)
    route = layout.route()
    road = centre_line(route, min(MEASURED, len(guide))) + layout.start
    source = np.append(recorded, recorded[0]) if loop else recorded
    return Survey(layout, route, complex(places[0]), float(distances(road, source).max()), notes)
