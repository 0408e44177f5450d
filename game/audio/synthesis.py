"""The parts that sounds are made of. Times are seconds and frequencies hertz, and all noise is seeded."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.values.spaces import Floats

RATE = 48_000
SOFTEST = 5500  # hertz; shipped sounds fall away steeply above this, so that none hisses
Response = Callable[[Floats], Floats]
"""A filter: its gain at each frequency."""


class Sound(NamedTuple):
    samples: NDArray[np.complex64]
    """The real part is its bright version and the imaginary part its dull one, so one look-up reads both."""
    loops: bool


def times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE)) / RATE


def frequencies(count: int) -> Floats:
    """Of the spectrum of so many samples."""
    return np.arange(count // 2 + 1, dtype=np.float64) * (RATE / count)


def low_pass(hertz: Floats, corner: float, order: int = 2) -> Floats:
    return np.asarray(1 / np.sqrt(1 + (hertz / corner) ** (2 * order)))


def band_pass(hertz: Floats, low: float, high: float, order: int = 2) -> Floats:
    return low_pass(hertz, high, order) * np.sqrt(1 - low_pass(hertz, low, order) ** 2)


def resonance(hertz: Floats, centre: float | Floats, width: float | Floats) -> Floats:
    return 1 / (1 + ((hertz - centre) / width) ** 2)


def filtered(samples: Floats, response: Response) -> Floats:
    """The end runs on into the start, so a loop stays seamless."""
    spectrum = np.fft.rfft(samples) * response(frequencies(len(samples)))
    return np.fft.irfft(spectrum, len(samples))


def at_level(samples: Floats, level: float) -> Floats:
    """With this root mean square."""
    return samples * (level / max(float(np.sqrt(np.mean(samples**2))), 1e-12))


def noise(seconds: float, seed: int, response: Response) -> Floats:
    """It loops, and its level is 1."""
    count = round(seconds * RATE)
    hertz = frequencies(count)
    white = np.random.default_rng(seed).standard_normal(2 * len(hertz)).view(complex)
    white[0] = 0
    return at_level(np.fft.irfft(white * response(hertz) * low_pass(hertz, SOFTEST, 8), count), 1)


def wander(seconds: float, seed: int, hertz: float) -> Floats:
    """A smooth random curve that loops, is mostly within -1 and 1, and turns about so often."""
    count, points = round(seconds * RATE), max(round(2 * hertz * seconds), 3)
    spectrum = np.fft.rfft(np.random.default_rng(seed).uniform(-1, 1, points))
    spectrum[0] = 0
    curve = 8 * np.fft.irfft(spectrum, 8 * points)
    at = np.linspace(0, len(curve), count, endpoint=False)
    return np.asarray(np.interp(at, np.arange(len(curve) + 1), np.append(curve, curve[0])))


def glide(points: Sequence[float], count: int) -> Floats:
    """A smooth curve through evenly spaced values."""
    at = np.linspace(0, len(points) - 1, count)
    share = at % 1
    eased = at - share + (share + share * share * (3 - 2 * share)) / 2
    return np.interp(eased, np.arange(len(points)), points)


def phase_of(hertz: Floats) -> Floats:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def enveloped(samples: Floats, attack: float, release: float) -> Floats:
    """It starts and ends at zero."""
    shaped = samples.copy()
    for seconds, view in ((attack, shaped), (release, shaped[::-1])):
        count = min(round(seconds * RATE), len(shaped))
        view[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return shaped


def arranged(parts: Iterable[tuple[float, Floats]], loop_seconds: float | None = None) -> Floats:
    """Add up parts, each from its own start. In a loop, what passes the end comes round to the start."""
    placed = [(round(start * RATE), part) for start, part in parts]
    length = round(loop_seconds * RATE) if loop_seconds else max(at + len(part) for at, part in placed)
    whole = np.zeros(2 * length)
    for at, part in placed:
        whole[at : at + len(part)] += part
    return whole[:length] + whole[length:]


def both(bright: Floats, dull: Floats, loops: bool) -> Sound:
    samples = np.empty(len(bright), np.complex64)
    samples.real, samples.imag = bright, dull
    return Sound(samples, loops)


def loop(samples: Floats, level: float, dull_from: float = 700) -> Sound:
    bright = at_level(filtered(samples, lambda hertz: band_pass(hertz, 25, SOFTEST, 8)), level)
    return both(bright, filtered(bright, lambda hertz: low_pass(hertz, dull_from)), loops=True)


def one_shot(samples: Floats, peak: float, dull_from: float = 700, highest: float = SOFTEST) -> Sound:
    """Silence is added to make a length that is quick to transform, and to leave the filter room."""
    padded = np.pad(samples, (0, RATE // 100 + -(len(samples) + RATE // 100) % 4096))
    bright = filtered(padded, lambda hertz: band_pass(hertz, 30, RATE) * low_pass(hertz, highest, 8))
    bright *= peak / max(np.abs(bright).max(), 1e-12)
    dull = filtered(bright, lambda hertz: low_pass(hertz, dull_from))
    return both(enveloped(bright, 0.001, 0.01), enveloped(dull, 0.001, 0.01), loops=False)
