"""Take out what the receiver and the traveller added to the road: wild fixes, jitter, stops and detours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.values.spaces import Points
from game.tracks import globe
from game.tracks.lines import ahead, resampled, unit

MIN_SPIKE, LONGEST_SPIKE = 30.0, 4  # metres; points
DRAWN_STEP = 50.0  # metres; points further apart were placed on purpose, and their zigzags are the road's
MAX_JITTER = 8.0
STOP_SPREAD = 10.0  # metres that a receiver at rest may wander
LONGEST_DETOUR, DETOUR_MOUTH = 90.0, 7.0  # metres round it, and across its mouth


def without_repeats(places: Points) -> Points:
    moved: Points = places[np.append(True, places[1:] != places[:-1])]
    return moved


def without_spikes(places: Points) -> Points:
    """Drop the few points at a time that leap far off the track, and leap straight back."""
    strides, kept = globe.strides(places), np.ones(len(places), bool)
    if len(strides) < 4:
        return places
    around = np.pad(strides, 1)
    for count in range(1, min(LONGEST_SPIKE + 1, len(strides) - 2)):
        leap = np.minimum(strides[:-count], strides[count:])
        usual = np.maximum(around[: -count - 2], around[count + 2 :])
        across = np.abs(globe.steps(places[: -count - 1], places[count + 1 :]))
        for before in np.flatnonzero((leap > MIN_SPIKE) & (leap > 5 * usual) & (leap > 3 * across)):
            kept[before + 1 : before + 1 + count] = False
    # A receiver with no fix yet reports 0°, 0°.
    if np.median(np.abs(places)) > 1:
        kept &= places != 0
    tame: Points = places[kept]
    return tame


def jitter_of(line: Points) -> float:
    """The usual error of a fix, in metres: how much the line's bending changes from point to point."""
    chords = line[2:] - line[:-2]
    bulges = ((line[1:-1] - line[:-2]) / unit(chords)).imag
    changes = np.abs(np.diff(bulges, 2))[np.abs(chords[1:-1]) < 2 * DRAWN_STEP]
    # For independent errors, the median change is 2.8 of their standard deviations.
    return min(float(np.median(changes)) / 2.8, MAX_JITTER) if len(changes) > 30 else 0.0


def _neighbours(values: NDArray[Any], reach: int) -> tuple[NDArray[Any], NDArray[Any]]:
    padded = np.pad(values, reach, "reflect")
    return padded[: -2 * reach], padded[2 * reach :]


def _blurred(values: NDArray[Any], reach: int) -> NDArray[Any]:
    before, after = _neighbours(values, reach)
    blurred: NDArray[Any] = (before + 2 * values + after) / 4
    return blurred


def steadied(line: Points, jitter: float) -> Points:
    """Average each point with as many neighbours as lie close round it: all of a stop, and none at speed."""
    steady, means, variances = line.copy(), line, np.zeros(len(line))
    strides = np.abs(ahead(line, 1, False) - line)
    for reach in (2**power for power in range(min(len(line).bit_length() - 2, 12))):
        wider, (before, after) = _blurred(means, reach), _neighbours(means, reach)
        scatter = (abs(before - wider) ** 2 + 2 * abs(means - wider) ** 2 + abs(after - wider) ** 2) / 4
        means, variances, strides = wider, _blurred(variances, reach) + scatter, _blurred(strides, reach)
        spread = np.sqrt(variances)
        at_rest = (spread < STOP_SPREAD) & (strides * reach > 3 * spread)
        close = spread < 1.5 + 5 * jitter
        close[[0, -1]] = False  # or the line would shrink
        steady[close | at_rest] = means[close | at_rest]
    return steady


def without_detours(line: Points, spacing: float) -> Points:
    """Cut short loops, spurs and steps back from an evenly spaced line. A real turn-back is left whole."""
    kept, mouth = np.ones(len(line), bool), max(round(DETOUR_MOUTH / spacing), 1)
    beyond = 4 * mouth
    before, after = ahead(line, -beyond, False), ahead(line, beyond, False)
    for count in range(3 * mouth, min(int(LONGEST_DETOUR / spacing), len(line) - 2)):
        returns = np.abs(line[count:] - line[:-count]) < DETOUR_MOUTH
        goes_on = np.abs(after[count:] - before[:-count]) > 1.3 * beyond * spacing
        for start in np.flatnonzero(returns & goes_on):
            kept[start + 1 : start + count] = False
    return line[kept]


def with_clean_join(lap: Points, spacing: float) -> Points:
    """A lap that ends a little past its start has a step back at the join."""
    whole = resampled(lap, spacing, True)
    clean = without_detours(np.roll(whole, len(whole) // 2), spacing)
    return np.roll(clean, -int(np.abs(clean - lap[0]).argmin()))
