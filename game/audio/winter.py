"""Wind over snow, and the singing of ice."""

import numpy as np

from components.values.spaces import Floats
from game.audio.synthesis import (
    Sound,
    arranged,
    at_level,
    band_pass,
    enveloped,
    loop,
    noise,
    phase_of,
    resonance,
    times,
    wander,
)


def frost() -> Sound:
    """A low moan that comes and goes, under the hiss of drifting snow."""
    moan = noise(8, 80, lambda hertz: resonance(hertz, 190, 14) + 0.5 * resonance(hertz, 285, 16))
    drift = noise(8, 81, lambda hertz: band_pass(hertz, 1400, 3200, 2))
    return loop(moan * (1 + 0.9 * wander(8, 82, 0.35)) + 0.16 * drift * (1 + wander(8, 83, 0.5)), 0.04)


def _crack(seconds: float, hertz: float) -> Floats:
    """Ice carries high notes faster than low ones, so a far crack arrives as a falling whistle."""
    age = times(seconds) / seconds
    return enveloped(np.sin(phase_of(hertz / (1 + 3.2 * age) ** 2 + 70)) * np.exp(-2 * age), 0.01, 0.2)


def ice() -> Sound:
    cracks = [
        (start + 0.21 * echo, 0.4**echo * loud * _crack(seconds, hertz))
        for start, loud, seconds, hertz in ((0.4, 1, 0.9, 2400), (3.1, 0.5, 1.3, 1500), (5.6, 0.7, 0.6, 2900))
        for echo in range(3)
    ]
    groan = noise(8, 84, lambda hertz: resonance(hertz, 85, 12)) * (1 + wander(8, 85, 0.4))
    return loop(at_level(arranged(cracks, 8), 1) + 0.35 * groan, 0.045, 700)
