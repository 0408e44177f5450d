"""Wind, water, birdsong and crickets."""

from collections.abc import Iterator

import numpy as np

from components.values.spaces import Floats
from game.audio.synthesis import (
    RATE,
    Sound,
    arranged,
    at_level,
    band_pass,
    enveloped,
    glide,
    loop,
    low_pass,
    noise,
    one_shot,
    phase_of,
    times,
    wander,
)

Note = tuple[float, float, tuple[float, ...]]
"""Its start, its length, and the kilohertz that it glides through."""


def _repeated(count: int, apart: float, length: float, *pitches: float, fall: float = 0.0) -> list[Note]:
    return [(apart * n, length, tuple(each * (1 - fall * n) for each in pitches)) for n in range(count)]


SONGS: tuple[list[Note], ...] = (
    # A blackbird's two phrases, a great tit, a chaffinch's falling trill, and a willow warbler.
    [(0, 0.2, (1.7, 2.1, 2)), (0.26, 0.12, (2.6, 2.3)), (0.44, 0.25, (1.8, 2.5, 1.9)), (0.78, 0.1, (3, 3.4))],
    [(0, 0.12, (2.4, 2)), (0.17, 0.12, (2.4, 2)), (0.38, 0.3, (1.6, 1.7, 2.6)), (0.76, 0.2, (2.9, 2.2, 2.4))],
    _repeated(4, 0.36, 0.09, 3.5, 3.6) + [(0.14 + 0.36 * n, 0.14, (2.7, 2.6)) for n in range(4)],
    [*_repeated(9, 0.085, 0.055, 3.8, 3, fall=0.03), (0.82, 0.2, (2.2, 3.4, 2.3))],
    _repeated(7, 0.2, 0.14, 3, 3.7, 3.2, fall=0.05),
    # A dove, an oriole and a sparrow.
    [(0, 0.22, (0.52, 0.6, 0.56)), (0.32, 0.5, (0.54, 0.63, 0.6, 0.53)), (1, 0.24, (0.55, 0.5))],
    [(0, 0.12, (1.2, 1.5)), (0.16, 0.1, (1.8, 1.6)), (0.3, 0.34, (1.3, 2, 1.9, 1.3))],
    [(start, 0.08, (2.6, 3.6, 2.8)) for start in (0, 0.22, 0.7, 0.88, 1.06)],
)


def whistle(seconds: float, kilohertz: tuple[float, ...]) -> Floats:
    phase = phase_of(
        1000 * glide(kilohertz, round(seconds * RATE)) * (1 + 0.008 * np.sin(190 * times(seconds)))
    )
    return enveloped(np.sin(phase) + 0.06 * np.sin(2 * phase), 0.3 * seconds, 0.5 * seconds)


def song(number: int, peak: float = 0.14) -> Sound:
    dry = arranged((start, whistle(length, pitches)) for start, length, pitches in SONGS[number])
    return one_shot(arranged([(0, dry), (0.07, 0.2 * dry), (0.16, 0.09 * dry)]), peak, 2000)


def wind() -> Sound:
    air = noise(8, 30, lambda hertz: band_pass(hertz, 70, 420, 1) * low_pass(hertz, 1800) * (hertz > 25))
    return loop(air * (1 + 0.2 * wander(8, 31, 1.5)), 0.07, 380)


def bubbles(count: int, seconds: float, seed: int) -> Iterator[tuple[float, Floats]]:
    """Each rings briefly, and rises in pitch as it nears the surface."""
    for start, size, strength in np.random.default_rng(seed).random((count, 3)):
        hertz = 380 * 4**size
        age = times(24 / hertz)
        ring = np.sin(2 * np.pi * hertz * age * (1 + 0.2 * age / age[-1])) * np.exp(-3.5 * age / age[-1])
        yield start * seconds, strength**2 * enveloped(ring, 0.003, 0.005)


def water() -> Sound:
    lapping = noise(8, 32, lambda hertz: band_pass(hertz, 250, 1700)) * (1 + 0.6 * wander(8, 33, 0.7))
    return loop(0.6 * lapping + at_level(arranged(bubbles(500, 8, 34), 8), 1), 0.075, 800)


def crickets() -> Sound:
    """Three, each with its own note and pace, that rest now and then."""
    chance, chirps = np.random.default_rng(35), []
    for hertz, count, pulses, strength in ((3700, 17, 3, 1.0), (4150, 23, 4, 0.5), (3200, 11, 5, 0.4)):
        pulse = enveloped(np.sin(2 * np.pi * hertz * times(0.024)), 0.01, 0.014)
        chirp = arranged((0.032 * number, pulse) for number in range(pulses))
        for number, (late, loud, rests) in enumerate(chance.random((count, 3))):
            if rests > 0.15:
                chirps.append((8 * (number + 0.15 * late) / count, strength * (0.6 + 0.4 * loud) * chirp))
    return loop(arranged(chirps, 8), 0.035, 2500)
