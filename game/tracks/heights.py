"""The heights that a track recorded, less the recorder's dropouts, spikes and noise."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from components.values.spaces import Floats, Mask
from game.level.schema import MAX_SLOPE

LOWEST, HIGHEST = -450.0, 9000.0  # no land is outside these
JUMP = 8.0  # metres by which a change of height has to exceed the distance covered, to be no slope
NOISE_ALLOWANCE = 2.0  # and this many times the usual change of rise from fix to fix
LONGEST_FAULT, MAX_FAULT_SHARE = 300.0, 0.15  # of a run between two jumps: metres, and share of all fixes
SPIKE, SPIKE_WINDOW = 3.0, 7  # metres from the median of this many fixes, on top of what a slope explains
SPACING = 5.0  # metres of track whose heights are averaged
MIN_SMOOTHING, MAX_SMOOTHING = 15.0, 60.0  # metres: the standard deviation of the Gaussian
SMOOTHING_PER_NOISE = 20.0  # metres more of it for each metre of noise


class Heights(NamedTuple):
    along: Floats
    """Metres along the track."""
    heights: Floats
    dropped: int
    """How many recorded heights were left out as faults."""

    def at(self, sources: Floats) -> Floats:
        heights: Floats = np.interp(sources, self.along, self.heights)
        return heights


def _is_settling(along: Floats, heights: Floats) -> Mask:
    """An altimeter that starts out wrong jumps toward the truth, in ever smaller steps."""
    rises, runs = np.abs(np.diff(heights)), np.diff(along)
    shrinks = (rises < np.append(0, rises[:-1])) & (rises > 0.3 + MAX_SLOPE * runs)
    count = np.append((rises > JUMP + runs) | shrinks, False).argmin()
    settling: Mask = np.arange(len(heights)) < (count if count < MAX_FAULT_SHARE * len(heights) else 0)
    return settling


def _is_between_jumps(along: Floats, heights: Floats) -> Mask:
    """A short run is a fault, and so is a run of zeros. Two long ones are an altimeter that was reset."""
    jump = JUMP + NOISE_ALLOWANCE * (np.median(np.abs(np.diff(heights, 2))) if len(heights) > 20 else 0)
    runs = np.append(0, (np.abs(np.diff(heights)) > jump + np.diff(along)).cumsum())
    counts = np.bincount(runs)
    firsts, lasts = counts.cumsum() - counts, counts.cumsum() - 1
    is_short = (along[lasts] - along[firsts] < LONGEST_FAULT) & (counts < max(MAX_FAULT_SHARE * len(runs), 2))
    is_zero = np.bincount(runs, heights != 0) == 0
    sound = np.flatnonzero(~(is_short | is_zero)[runs])
    if not len(sound):
        return np.zeros(len(runs), bool)
    # What lies between two faults is short too, but carries on from the sound heights nearest to it.
    before, after = (sound.take(sound.searchsorted(firsts) + way, mode="clip") for way in (-1, 0))
    is_nearer = np.abs(along[firsts] - along[before]) < np.abs(along[after] - along[lasts])
    is_first = np.where(before == after, before < firsts, is_nearer)
    own, other = np.where(is_first, firsts, lasts), np.where(is_first, before, after)
    carries_on = np.abs(heights[own] - heights[other]) < jump + MAX_SLOPE * np.abs(along[own] - along[other])
    faults: Mask = (is_zero | (is_short & ~carries_on))[runs]
    return faults


def _is_spike(along: Floats, heights: Floats) -> Mask:
    medians = ndimage.median_filter(heights, SPIKE_WINDOW, mode="mirror")
    padded = np.pad(along, 2, "reflect", reflect_type="odd")
    spikes: Mask = np.abs(heights - medians) > SPIKE + MAX_SLOPE * (padded[4:] - padded[:-4]) / 2
    return spikes & ~spikes.all()


def _regressed(values: Floats, sigma: float) -> Floats:
    """Local linear regression with Gaussian weights. A plain average would flatten the slope at each end."""
    reach = int(3 * sigma) + 1
    offsets = np.arange(-reach, reach + 1)
    weights = np.exp(-0.5 * (offsets / max(sigma, 0.5)) ** 2)

    def moment(of: Floats, power: int) -> Floats:
        sums: Floats = ndimage.correlate1d(of, weights * offsets**power, mode="constant")
        return sums

    s0, s1, s2 = (moment(np.ones(len(values)), power) for power in range(3))
    return (s2 * moment(values, 0) - s1 * moment(values, 1)) / (s0 * s2 - s1 * s1)


def cleaned_heights(along: Floats, recorded: Floats) -> Heights | None:
    """None if there are none. Files write that as zeros, too."""
    known = (recorded >= LOWEST) & (recorded <= HIGHEST)
    along, heights = along[known], recorded[known]
    if not heights.any():
        return None
    for is_fault in _is_settling, _is_between_jumps, _is_spike:
        kept = ~is_fault(along, heights)
        along, heights = along[kept], heights[kept]

    _, bins, counts = np.unique(along // SPACING, return_inverse=True, return_counts=True)
    dropped = int(np.isfinite(recorded).sum()) - len(heights)
    return Heights(np.bincount(bins, along) / counts, np.bincount(bins, heights) / counts, dropped)


def smoothed(heights: Floats, spacing: float, loop: bool) -> Floats:
    """Evenly spaced heights, smoothed over a distance that grows with their noise."""
    pad = int(3 * MAX_SMOOTHING / spacing) + 1 if loop else 0
    padded = np.pad(heights[:-1], (pad, pad + 1), "wrap") if loop else heights
    residuals = padded
    for _ in range(2):  # the second pass takes out what the first leaves of real crests and dips
        residuals = residuals - _regressed(residuals, 2 * MIN_SMOOTHING / spacing)
    noise = 1.48 * np.median(np.abs(residuals))  # the standard deviation, if it is normal
    sigma = min(MIN_SMOOTHING + SMOOTHING_PER_NOISE * noise, MAX_SMOOTHING)
    return _regressed(padded, sigma / spacing)[pad : pad + len(heights)].clip(heights.min(), heights.max())
