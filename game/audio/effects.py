"""Chimes, knocks and the other short sounds. The chimes are all in C major."""

import numpy as np

from components.values.spaces import Floats
from game.audio.outdoors import bubbles
from game.audio.synthesis import (
    Sound,
    arranged,
    band_pass,
    enveloped,
    noise,
    one_shot,
    phase_of,
    times,
)

C5 = 523.25
BAR = (1, 1.0), (2, 0.2), (4, 0.07)  # a wooden bar's partials, and their strengths


def _struck(semitones: int, seconds: float) -> Floats:
    age, hertz = times(seconds), C5 * 2 ** (semitones / 12)
    partials = [
        strength * np.sin(2 * np.pi * number * hertz * age) * np.exp(-(3 + number) * age / seconds)
        for number, strength in BAR
    ]
    return enveloped(np.sum(partials, axis=0), 0.004, 0.3 * seconds)


def chime(notes: tuple[int, ...], apart: float, ring: float, peak: float, start: float = 0.0) -> Sound:
    """Notes are semitones above the C over middle C."""
    return one_shot(arranged((start + apart * n, _struck(note, ring)) for n, note in enumerate(notes)), peak)


def _burst(seconds: float, low: float, high: float, seed: int, attack: float = 0.002) -> Floats:
    hiss = noise(seconds, seed, lambda hertz: band_pass(hertz, low, high, 3))
    return enveloped(hiss * np.exp(-5 * times(seconds) / seconds), attack, 0.3 * seconds)


def thump() -> Sound:
    """A falling drum note, and a few parts that rattle after it."""
    age = times(0.5)
    drum = enveloped(np.sin(phase_of(52 + 120 * np.exp(-age / 0.05))) * np.exp(-age / 0.12), 0.003, 0.1)
    rattles = [
        (0.1 + 0.09 * n + 0.01 * n * n, 0.1 * 0.7**n * _burst(0.08, 400, 1400, 41 + n)) for n in range(4)
    ]
    return one_shot(arranged([(0, drum), (0, 0.4 * _burst(0.3, 110, 700, 40)), *rattles]), 0.7)


def clang() -> Sound:
    """A rail's partials, which are not in tune with each other."""
    age = times(0.45)
    hertz = np.array([[310], [497], [742], [1130]])
    ring = (np.sin(2 * np.pi * hertz * age) * np.exp(-age * hertz / 45)).sum(axis=0)
    return one_shot(arranged([(0, enveloped(ring, 0.002, 0.1)), (0, _burst(0.12, 300, 2400, 51))]), 0.4)


def knock() -> Sound:
    """Two fairings meet: a hollow note, and a chirp of rubber."""
    age = times(0.25)
    shell = enveloped(np.sin(phase_of(170 + 160 * np.exp(-age / 0.02))) * np.exp(-age / 0.05), 0.002, 0.05)
    rubber = 0.3 * _burst(0.2, 1100, 1700, 53, 0.02)
    return one_shot(arranged([(0, shell), (0, 0.5 * _burst(0.05, 500, 2600, 52)), (0.03, rubber)]), 0.6)


def splash() -> Sound:
    drops = [(0.1 + start, 1.5 * ring) for start, ring in bubbles(40, 0.7, 46)]
    return one_shot(arranged([(0, _burst(0.8, 250, 2200, 45, 0.03)), *drops]), 0.45)


def put_back() -> Sound:
    return one_shot(enveloped(noise(0.4, 47, lambda hertz: band_pass(hertz, 300, 900, 3)), 0.15, 0.25), 0.16)


def shutter() -> Sound:
    """The mirror goes up, and comes down."""
    up, down = _burst(0.04, 900, 3200, 48, 0.001), _burst(0.07, 500, 2200, 49, 0.001)
    return one_shot(arranged([(0, up), (0, 0.5 * _burst(0.06, 150, 400, 50)), (0.085, 0.8 * down)]), 0.4)
