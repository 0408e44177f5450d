"""Frogs and cicadas."""

from functools import partial

import numpy as np

from components.values.spaces import Floats
from game.audio.synthesis import (
    Sound,
    arranged,
    at_level,
    enveloped,
    glide,
    loop,
    noise,
    phase_of,
    resonance,
    times,
)

SECONDS = 12


def _croak(seconds: float, hertz: tuple[float, ...], pulses: float) -> Floats:
    """A throat that rings at that pitch, struck so many times a second. With none, it is a clear note."""
    ages = times(seconds)
    phase = phase_of(glide(hertz, len(ages)))
    strikes = np.exp(-4 * (ages * pulses % 1)) * np.minimum(12 * (ages * pulses % 1), 1) if pulses else 1
    return enveloped((np.sin(phase) + 0.3 * np.sin(2 * phase)) * strikes, 0.2 * seconds, 0.4 * seconds)


def frogs() -> Sound:
    """Four kinds, which call in bouts: a deep toad, a rattle, a rising whoop, and a tiny tree frog."""
    chance, calls = np.random.default_rng(36), []
    for seconds, hertz, pulses, apart, bouts, strength in (
        (0.5, (290, 330, 300), 24, 0.8, 3, 1.0),
        (0.2, (820, 960), 55, 0.34, 5, 0.8),
        (0.13, (480, 640, 1150), 0, 0.55, 4, 0.4),
        (0.05, (2300, 2550), 0, 0.21, 6, 0.2),
    ):
        for bout, (late, pitch, loud, length) in enumerate(chance.random((bouts, 4))):
            croak = (
                strength
                * (0.5 + loud)
                * _croak(seconds, tuple((0.88 + 0.24 * pitch) * np.array(hertz)), pulses)
            )
            start = SECONDS * (bout + 0.8 * late) / bouts
            calls += [(start + apart * number, croak) for number in range(3 + int(4 * length))]
    return loop(arranged(calls, SECONDS), 0.05, 1200)


def _drum(hertz: Floats, middle: float) -> Floats:
    return resonance(hertz, middle, 140) ** 2


def cicadas() -> Sound:
    """Two, whose buzzing swells and dies away in turn."""
    ages, sound = times(SECONDS), np.zeros(len(times(SECONDS)))
    for seed, hertz, buzz, swells in (37, 3300, 95, 1), (38, 4100, 130, 2):
        hiss = noise(SECONDS, seed, partial(_drum, middle=hertz))
        swell = 0.2 + np.sin(np.pi * swells * ages / SECONDS + seed) ** 4
        sound += at_level(hiss * (1 + 0.8 * np.sin(2 * np.pi * buzz * ages)) * swell, 1 / swells)
    return loop(sound, 0.022, 2500)
