"""Each shipped animal's call: a throat's harmonics and breath, shaped by the resonances of a mouth."""

from typing import NamedTuple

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
    low_pass,
    noise,
    one_shot,
    phase_of,
    resonance,
    times,
    wander,
)

PEAK = 0.62
HIGHEST = 4000  # hertz; no harmonic is made above this
COARSE = 64  # samples between workings-out of each harmonic's strength


class Syllable(NamedTuple):
    seconds: float
    pitch: tuple[float, ...]
    mouth: tuple[float, ...]
    """The hertz that the pitch, and the mouth's first resonance, glide through."""
    nasal: float = 0.25
    """The strength of the second resonance."""
    rough: float = 0.1
    breath: float = 0.05
    quaver: tuple[float, float] = (0, 0)
    """Its rate, and its depth from 0 to 1."""


def _spoken(syllable: Syllable, seed: int) -> Floats:
    seconds, count = syllable.seconds, round(syllable.seconds * RATE)
    quaver = syllable.quaver[1] * np.sin(2 * np.pi * syllable.quaver[0] * times(seconds))
    jitter = 0.008 * wander(seconds, seed, 9) + 0.07 * syllable.rough * wander(seconds, seed + 1, 70)
    pitch = glide(syllable.pitch, count) * (1 + 0.06 * quaver + jitter)
    phase, mouth = phase_of(pitch).astype(np.float32), glide(syllable.mouth, count)[::COARSE]
    voice, every = np.zeros(count), np.arange(count)
    for harmonic in range(1, min(int(HIGHEST / max(syllable.pitch)), 28) + 1):
        hertz = harmonic * pitch[::COARSE]
        shape = resonance(hertz, mouth, 0.3 * mouth) + syllable.nasal * resonance(hertz, 2.2 * mouth, 260)
        strength = (shape + 0.25 / harmonic**2) * low_pass(hertz, 2400) / harmonic**0.4
        voice += np.interp(every, every[::COARSE], strength) * np.sin(harmonic * phase + 0.3 * harmonic**2)
    middle = float(mouth.mean())
    breath = noise(seconds, seed, lambda hertz: band_pass(hertz, 0.6 * middle, 1.8 * middle, 3))
    sound = (1 - syllable.breath) * at_level(voice, 1) + syllable.breath * breath
    sound *= (1 + 0.7 * syllable.rough * wander(seconds, seed + 2, 35)) * (1 + 0.6 * quaver)
    return enveloped(sound, min(0.25 * seconds, 0.16), 0.45 * seconds)


Phrase = list[tuple[float, float, Syllable]]
"""Each syllable, after its start and its loudness."""


def _series(syllable: Syllable, count: int, apart: float, start: float = 0.0, fall: float = 0.03) -> Phrase:
    """Each is a little lower and softer than the last."""
    lowered = (tuple(hertz * (1 - fall * n) for hertz in syllable.pitch) for n in range(count))
    return [(start + apart * n, 0.86**n, syllable._replace(pitch=pitch)) for n, pitch in enumerate(lowered)]


_SNORT = Syllable(0.24, (90, 70), (520, 380), rough=0.9, breath=0.6)
_BOOM = Syllable(0.3, (120, 135, 125), (170, 200), nasal=0.1, rough=0, breath=0.01)
_CLACK = Syllable(0.045, (240, 200), (950, 800), nasal=0.6, rough=0.5, breath=0.7)
CALLS: dict[str, Phrase] = {
    "bull": [(0, 1, Syllable(1.7, (72, 96, 104, 98, 68), (220, 430, 560, 480, 260), rough=0.35))],
    "capybara": [
        *_series(Syllable(0.17, (210, 260, 150), (620, 480), rough=0.7, breath=0.45), 2, 0.42),
        *_series(Syllable(0.12, (950, 1350, 1250), (1200, 1500), 0.1, 0.02, 0.02), 4, 0.17, 1.05)[1:],
    ],
    "cat": [
        (0, 0.6, Syllable(0.75, (520, 720, 760, 640, 470), (700, 1500, 1300, 900, 600), 0.4, 0.02, 0.01))
    ],
    "cow": [(0, 1, Syllable(1.6, (108, 132, 148, 146, 112), (220, 300, 640, 600, 320)))],
    "crow": _series(Syllable(0.3, (330, 400, 310), (1100, 1350, 1050), 0.2, 0.8, 0.2), 3, 0.46),
    "deer": _series(Syllable(0.24, (300, 390, 240), (700, 950, 600), rough=0.6, breath=0.3), 2, 0.8),
    "duck": _series(Syllable(0.19, (235, 265, 195), (800, 1250, 950), 0.8, 0.35), 5, 0.25),
    "egret": _series(Syllable(0.36, (150, 170, 120), (850, 700), 0.5, 0.9, 0.15), 2, 0.55),
    "elephant": [
        (0, 1, Syllable(1.3, (310, 500, 560, 545, 430), (700, 1200, 1300, 900), 0.5, 0.3, 0.08, (27, 0.3))),
        (0.9, 0.5, Syllable(1.5, (42, 50, 40), (130, 170, 120), rough=0.3)),
    ],
    "flamingo": _series(Syllable(0.13, (400, 500, 430), (950, 1200), 0.6, 0.25), 2, 0.17, fall=0.12)
    + _series(Syllable(0.13, (420, 520, 440), (950, 1200), 0.6, 0.25), 3, 0.17, 0.6, 0.08),
    "gazelle": _series(Syllable(0.15, (620, 700, 520), (1400, 1100), 0.5, 0.3, 0.45), 3, 0.42),
    "giraffe": [(0, 0.8, Syllable(1.8, (88, 98, 92, 100, 86), (190, 260, 190), 0.3, 0.03, 0.02))],
    "hippo": [
        (0, 0.6, Syllable(0.55, (190, 300, 260), (500, 750), rough=0.4, breath=0.3)),
        *_series(Syllable(0.22, (96, 108, 76), (330, 460, 300), rough=0.45), 5, 0.3, 0.62),
    ],
    "ibex": _series(Syllable(0.55, (370, 410, 360), (650, 1000, 900), 0.5, 0.2, quaver=(14, 0.8)), 2, 0.8),
    "jabiru": [*_series(_CLACK, 7, 0.1, fall=0.01), *_series(_CLACK, 9, 0.085, 0.8, 0.01)],
    "jaguar": _series(Syllable(0.27, (88, 112, 66), (430, 300), rough=1.0, breath=0.38), 6, 0.4, fall=0.02),
    "lion": [
        (0, 1, Syllable(1.4, (95, 175, 185, 130, 75), (280, 560, 600, 400, 240), rough=0.9, breath=0.28)),
        *_series(Syllable(0.32, (105, 120, 68), (380, 260), rough=0.8, breath=0.3), 4, 0.48, 1.15)[1:],
    ],
    "moose": [
        (0, 1, Syllable(1.5, (130, 185, 200, 170, 115), (300, 520, 480, 300), 0.8, 0.25, quaver=(5, 0.25))),
        (1.7, 0.7, Syllable(0.3, (120, 80), (420, 260), 0.6, 0.6, 0.2)),
    ],
    "ostrich": [*_series(_BOOM, 2, 0.42, fall=0), (0.9, 1, _BOOM._replace(seconds=1.1))],
    "pig": _series(Syllable(0.17, (85, 125, 75), (380, 620, 450), 0.7, 0.8, 0.15), 2, 0.25)
    + _series(Syllable(0.26, (90, 170, 210, 110), (420, 800, 520), 0.7, 0.6, 0.12), 1, 0, 0.68),
    "reindeer": _series(Syllable(0.2, (70, 92, 58), (420, 560, 380), 0.6, 0.75, 0.2), 4, 0.3),
    "rhino": [*_series(_SNORT, 2, 0.36), (0.85, 0.7, Syllable(0.7, (210, 290, 200), (380, 520, 340)))],
    "sheep": [(0, 1, Syllable(1.0, (250, 295, 285, 255), (420, 850, 880, 780), 0.6, 0.15, quaver=(9, 0.8)))],
    "wolf": _series(Syllable(0.16, (210, 300, 170), (520, 760, 450), rough=0.7, breath=0.35), 2, 0.3),
    "howling": [
        (
            0,
            1,
            Syllable(4.2, (270, 410, 455, 462, 455, 440, 372, 350, 290), (380, 520, 500, 360), 0.1, 0, 0.01),
        )
    ],
    "zebra": _series(Syllable(0.13, (430, 760, 700), (800, 1200), 0.3, 0.3, 0.15), 4, 0.36)
    + _series(Syllable(0.15, (560, 380), (1000, 700), 0.3, 0.5, 0.35), 4, 0.36, 0.15),
}


def call(name: str) -> Sound:
    phrase = CALLS[name]
    dry = arranged((start, loud * _spoken(each, 3 * n)) for n, (start, loud, each) in enumerate(phrase))
    # The land gives a faint echo. Peaks are rounded off, so that a rough call is as loud as a smooth one.
    sound = arranged([(0, dry), (0.13, 0.1 * dry)])
    return one_shot(3 * np.tanh(sound / 3), PEAK * max(loud for _, loud, _ in phrase), 650)
