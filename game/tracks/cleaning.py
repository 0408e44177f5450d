"""Take out what the receiver and the traveller added to the road: wild fixes, jitter, stops and detours."""

import numpy as np

from components.values.spaces import Points
from game.tracks import globe
from game.tracks.lines import ahead, unit

LEAST_SPIKE, LONGEST_SPIKE = 30.0, 4  # metres; points
DRAWN_STEP = 50.0  # metres; points further apart were placed on purpose, and their zigzags are the road's
MOST_JITTER = 8.0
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
        for before in np.flatnonzero((leap > LEAST_SPIKE) & (leap > 5 * usual) & (leap > 3 * across)):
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
    return min(float(np.median(changes)) / 2.8, MOST_JITTER) if len(changes) > 30 else 0.0


def steadied(line: Points, jitter: float) -> Points:
    """Average each point with as many neighbours as lie close round it: all of a stop, and none at speed."""
    steady, means, variances = line.copy(), line, np.zeros(len(line))
    strides = np.abs(ahead(line, 1, False) - line)
    for reach in (2**power for power in range(min(len(line).bit_length() - 2, 12))):
        before, after = ahead(means, -reach, False), ahead(means, reach, False)
        wider = (before + 2 * means + after) / 4
        variances, strides = (
            (ahead(values, -reach, False) + 2 * values + ahead(values, reach, False)) / 4
            for values in (variances, strides)
        )
        variances += (abs(before - wider) ** 2 + 2 * abs(means - wider) ** 2 + abs(after - wider) ** 2) / 4
        means, spread = wider, np.sqrt(variances)
        at_rest = (spread < STOP_SPREAD) & (strides * reach > 3 * spread)
        close = at_rest | (spread < 1.5 + 5 * jitter)
        steady[close] = means[close]
    return np.concatenate((line[:1], steady[1:-1], line[-1:]))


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
