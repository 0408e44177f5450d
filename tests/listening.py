"""Measurements of samples."""

import numpy as np

from game.audio.mixer import Mix, Mixer
from game.audio.synthesis import RATE
from game.tools.soundtracks import Recorder

BLOCK = 480


def played(*stretches, mixer=None):
    """The samples for some (seconds, Mix or list of voices), one after another."""
    mixer, blocks = mixer or Mixer(), []
    for seconds, mix in stretches:
        mixer.play(mix if isinstance(mix, Mix) else Mix(mix))
        blocks += [mixer.mix(BLOCK) for _ in range(round(seconds * RATE / BLOCK))]
    return np.concatenate(blocks)


def recorded(ride, steps):
    recorder, blocks = Recorder(ride), []
    for step in steps:
        ride.seek(step)
        blocks.append(recorder.sound_of_step(step == steps[-1]))
    return np.concatenate(blocks)


def level(samples):
    return float(np.sqrt(np.mean(np.square(samples, dtype=float))))


def loudness(samples):
    """In LUFS."""
    import pyloudnorm

    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples.astype(float)))


def pitch(samples, low=40, high=2000):
    """The strongest frequency in that range."""
    mono = samples.mean(axis=1)
    spectrum = np.abs(np.fft.rfft(mono * np.hanning(len(mono)), 4 * RATE))
    return low + spectrum[4 * low : 4 * high].argmax() / 4


def clicks(samples):
    """The largest part of any sample that is far above the sounds' own range. A jump of 0.01 gives 0.005."""
    return float(np.abs(np.diff(samples.astype(float), 6, axis=0)).max() / 20)
