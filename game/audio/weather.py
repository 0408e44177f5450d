"""Rain, a wind that carries snow, and tyres in the wet."""

import numpy as np

from components.values.spaces import Floats
from game.audio.outdoors import bubbles
from game.audio.synthesis import (
    RATE,
    Response,
    Sound,
    arranged,
    at_level,
    band_pass,
    filtered,
    loop,
    noise,
    resonance,
    wander,
)


def taps(seconds: float, rate: float, seed: int, response: Response) -> Floats:
    """So many a second, at random, each ringing as that filter does. Their level is 1."""
    chance, count = np.random.default_rng(seed), round(seconds * RATE)
    strikes = chance.uniform(0.3, 1, count) ** 3 * (chance.random(count) < rate / RATE)
    return at_level(filtered(strikes, response), 1)


def rain() -> Sound:
    """A far wash, nearer drops on leaves, and a few in puddles."""
    wash = noise(8, 60, lambda hertz: band_pass(hertz, 450, 2600, 1)) * (1 + 0.2 * wander(8, 61, 0.6))
    leaves = taps(8, 420, 62, lambda hertz: band_pass(hertz, 1200, 3400, 3))
    puddles = at_level(arranged(bubbles(70, 8, 63), 8), 0.22)
    return loop(3 * np.tanh((0.7 * wash + 0.8 * leaves + puddles) / 3), 0.06, 900)


def patter() -> Sound:
    """On a helmet and its visor."""
    shell = taps(6, 15, 64, lambda hertz: resonance(hertz, 520, 90) + 0.5 * resonance(hertz, 1150, 160))
    visor = taps(6, 26, 65, lambda hertz: resonance(hertz, 2300, 420))
    return loop(7 * np.tanh((shell + 0.7 * visor) / 7), 0.04, 1100)


def blizzard() -> Sound:
    """Two hollow notes that swell in turn, and the brush of flakes."""
    low = noise(8, 66, lambda hertz: resonance(hertz, 310, 25)) * (1 + 0.9 * wander(8, 67, 0.4))
    high = noise(8, 68, lambda hertz: resonance(hertz, 470, 30)) * (1 + 0.9 * wander(8, 69, 0.5))
    return loop(low + 0.6 * high + 0.2 * taps(8, 300, 70, lambda hertz: band_pass(hertz, 2000, 4000)), 0.05)


def swish() -> Sound:
    sheet = noise(4, 71, lambda hertz: band_pass(hertz, 1000, 3000, 3)) * (1 + 0.3 * wander(4, 72, 2.5))
    return loop(sheet + 0.35 * taps(4, 700, 73, lambda hertz: band_pass(hertz, 700, 2500)), 0.055, 1200)


def slush() -> Sound:
    crunch = taps(4, 500, 74, lambda hertz: band_pass(hertz, 350, 1400, 3)) * (1 + 0.6 * wander(4, 75, 9))
    return loop(
        2.5 * np.tanh(crunch / 2.5) + 0.5 * noise(4, 76, lambda hertz: band_pass(hertz, 90, 400)), 0.06
    )
