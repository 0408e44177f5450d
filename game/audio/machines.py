"""Engines, tyres and the horn."""

from typing import NamedTuple

import numpy as np

from components.sound import ENGINE_LAYERS
from components.values.spaces import Floats
from game.audio.synthesis import (
    RATE,
    Response,
    Sound,
    at_level,
    band_pass,
    both,
    enveloped,
    filtered,
    glide,
    loop,
    low_pass,
    noise,
    one_shot,
    phase_of,
    resonance,
    times,
    wander,
)

BIKE_CYCLES = 70  # of two revolutions each; at every layer's revs that is a whole number of samples
BIKE_LEVEL = 0.15
TWIN = 0.0, 0.47  # when each cylinder fires, in cycles; it is the unevenness that makes an engine throb
PULSE_GRID = 512  # points in a cycle
DISPERSION = 0.03  # radians for each order squared: it spreads each pulse out, so that none is a click


class Motor(NamedTuple):
    firings: tuple[float, ...]
    cycles: int
    cycles_a_second: float
    unevenness: float
    """How much one firing's strength differs from the next's."""
    pops: float = 0.0
    """The share of firings that are far stronger, as fuel burns in the exhaust."""


def exhaust(motor: Motor, response: Response) -> Floats:
    """A pulse for each firing, through the pipe's response.

    The pulses depend only on the cycle, so two of these at different speeds are in phase when played at one.
    """
    chance, count = np.random.default_rng(1), motor.cycles * len(motor.firings)
    strengths = 1 + motor.unevenness * chance.standard_normal(count).clip(-2, 2)
    strengths += 0.9 * (chance.random(count) < motor.pops)
    at = np.add.outer(np.arange(motor.cycles), motor.firings).ravel() + 0.003 * chance.standard_normal(count)
    pulses = np.zeros(motor.cycles * PULSE_GRID)
    pulses[(at * PULSE_GRID).round().astype(int)] = strengths
    spectrum = np.fft.rfft(pulses)
    orders = np.arange(len(spectrum)) / motor.cycles
    spectrum *= response(orders * motor.cycles_a_second) * np.exp(
        -1j * DISPERSION * np.minimum(orders, 40) ** 2
    )
    return at_level(np.fft.irfft(spectrum, round(motor.cycles / motor.cycles_a_second * RATE)), 1)


def _pulling(hertz: Floats) -> Floats:
    pipe = 0.3 + resonance(hertz, 150, 80) + 0.4 * resonance(hertz, 380, 130)
    return pipe * band_pass(hertz, 60, 800) * low_pass(hertz, 2200)


def _coasting(hertz: Floats) -> Floats:
    return (0.4 + resonance(hertz, 130, 70)) * band_pass(hertz, 55, 380) * low_pass(hertz, 1200)


def bike_engine(layer: int) -> Sound:
    """Its bright version pulls, and its dull one burbles off the throttle."""
    motor = Motor(TWIN, BIKE_CYCLES, ENGINE_LAYERS[layer] * 1000 / 120, 0.09)
    pulling = exhaust(motor, _pulling)
    intake = noise(len(pulling) / RATE, 2, lambda hertz: band_pass(hertz, 300, 1300))
    pulling += 0.07 * intake * (0.8 + 0.3 * pulling**2)
    coasting = exhaust(motor._replace(unevenness=0.28, pops=0.06), _coasting)
    return both(at_level(pulling, BIKE_LEVEL), at_level(coasting, BIKE_LEVEL), loops=True)


def rev() -> Sound:
    """A blip of the throttle."""
    engine = bike_engine(2).samples.real
    positions = np.cumsum(glide((0.5, 1.2, 1.0, 0.6), round(0.7 * RATE)))
    return one_shot(enveloped(np.interp(positions, np.arange(len(engine)), engine), 0.05, 0.35), 0.3)


def vehicle(cylinders: int, cycles_a_second: int, brightness: float, roar: float, level: float) -> Sound:
    """Four seconds of an engine, and of tyres that are `roar` times as loud."""
    firings = tuple((number + 0.04 * (number % 2)) / cylinders for number in range(cylinders))
    motor = Motor(firings, 4 * cycles_a_second, cycles_a_second, 0.1)
    engine = exhaust(motor, lambda hertz: band_pass(hertz, 70, brightness) * low_pass(hertz, 2000))
    tyres = noise(4, cylinders, lambda hertz: band_pass(hertz, 350, 1100))
    return loop(engine + roar * tyres, level, 350)


def asphalt() -> Sound:
    hum = noise(4, 10, lambda hertz: band_pass(hertz, 120, 900) * (1 + resonance(hertz, 650, 200)))
    return loop(hum * (1 + 0.12 * wander(4, 11, 3)), 0.05, 350)


def gravel() -> Sound:
    """Many small stones, and a few large ones."""
    chance, count = np.random.default_rng(12), 4 * RATE
    small, large = (
        chance.standard_normal(count) * (chance.random(count) < rate / RATE) for rate in (900, 60)
    )
    crunch = at_level(filtered(small, lambda hertz: band_pass(hertz, 700, 2400, 3)), 1)
    knocks = at_level(filtered(large, lambda hertz: band_pass(hertz, 140, 600, 3)), 0.8)
    return loop(2.5 * np.tanh((crunch * (1 + 0.4 * wander(4, 13, 7)) + knocks) / 2.5), 0.055, 900)


def grass() -> Sound:
    swish = noise(4, 14, lambda hertz: band_pass(hertz, 900, 2600)) * (1 + 0.6 * wander(4, 15, 5))
    bumps = noise(4, 16, lambda hertz: band_pass(hertz, 55, 170)) * (1 + 0.8 * wander(4, 17, 6))
    return loop(0.5 * swish + bumps, 0.07, 900)


def squeal() -> Sound:
    """A wavering note, well above the engine's, so that it is heard without being loud."""
    phase = phase_of(1050 * (1 + 0.02 * wander(3, 18, 6) + 0.012 * wander(3, 19, 45)))
    phase *= 2 * np.pi * round(phase[-1] / (2 * np.pi)) / phase[-1]  # whole cycles, so that it loops
    note = (np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.05 * np.sin(3 * phase)) * (1 + 0.3 * wander(3, 20, 9))
    return loop(note + 0.3 * noise(3, 21, lambda hertz: band_pass(hertz, 800, 1500, 3)), 0.1, 1100)


def scrape() -> Sound:
    """Metal dragged along metal: a rasp that catches and slips, and two thin rings."""
    rasp = noise(2, 22, lambda hertz: band_pass(hertz, 700, 3200, 3)) * (1 + 0.6 * wander(2, 23, 70))
    rings = noise(2, 24, lambda hertz: band_pass(hertz, 1480, 1540, 8) + band_pass(hertz, 2310, 2390, 8))
    return loop(rasp + 0.6 * rings, 0.11, 1500)


def horn() -> Sound:
    """A major third, with few overtones."""
    turn = 2 * np.pi * times(0.5)
    partials = [
        strength * np.sin(number * hertz * turn + number**2)
        for hertz in (392, 494)
        for number, strength in enumerate((1, 0.55, 0.3, 0.12, 0.04), 1)
    ]
    return loop(np.sum(partials, axis=0), 0.13)
