"""Sound's budgets: python -m tests.benchmarks.sound levels|sync|latency|dropouts [SECONDS]

The last two need Debian's pulseaudio, pulseaudio-utils, xvfb and xdotool.
It exits with 1 if a budget is missed.
"""

import os
import random
import subprocess
import sys
import time
import wave
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from scipy.signal import correlate

from components.sound import Voice
from game.audio.mixer import Mix, Mixer
from game.audio.speakers import Speakers
from game.audio.synthesis import RATE
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.ride import Ride
from game.tools.soundtracks import BLOCKS, STEP_FRAMES
from tests.benchmarks.sound_server import SCRIPT, Keyboard, rig, until
from tests.listening import clicks, loudness, recorded


def costs(ride, steps):
    """Each step's CPU seconds: in the sound systems, and in the mixer."""
    mixer, times = Mixer(), []
    for step in steps:
        ride.seek(step)
        began = time.thread_time()
        voices = ride.voices()
        heard = time.thread_time()
        mixer.play(Mix(voices))
        blocks = [mixer.mix(STEP_FRAMES // BLOCKS) for _ in range(BLOCKS)]
        times.append((heard - began, time.thread_time() - heard, hash(b"".join(blocks)) % 2**40))
    return np.array(times).T


def levels(seconds=3600):
    """A whole lap of each, on autopilot."""
    print("level      seconds   LUFS  peak       DC   click  seams  same  systems ms (p99)  mixing")
    is_within = True
    for name in shipped_levels():
        level = load_level(name)
        with Ride(level) as first, Ride(level) as second:
            steps = range(first.ride_lap(30 * seconds) + 1)
            samples = recorded(first, steps)
            systems, mixing, hashes = costs(second, steps)
        blocks = samples.reshape(len(steps), -1)[:-1]
        is_same = [hash(block.tobytes()) % 2**40 for block in blocks] == hashes[:-1].tolist()
        # How much sharper the wave bends where two blocks meet than it does anywhere else.
        bends = np.abs(np.diff(samples[:, 0], 2, prepend=0, append=0)).reshape(-1, STEP_FRAMES // BLOCKS)
        seams = bends[:, [0, -1]].mean() / bends.mean()
        lufs, peak, offset = loudness(samples), np.abs(samples).max(), np.abs(samples.mean(0, float)).max()
        click, share = clicks(samples), 30 * mixing.mean()
        print(
            f"{name:<10}{len(steps) / 30:8.0f}{lufs:7.1f}{peak:6.2f}{offset:9.6f}{click:8.4f}{seams:7.2f}"
            f"{is_same!s:>6}"
            f"{1000 * systems[1:].mean():11.2f} ({1000 * np.percentile(systems, 99):.2f}){share:8.1%}"
        )
        is_within &= -26 < lufs < -14 and peak < 0.9 and offset < 1e-3 and click < 0.01 and seams < 1.05
        is_within &= is_same and share < 0.05
    return is_within


def sync(seconds=300):
    """Where each tenth of the WAV is found in the MP4, against when that step's picture is shown."""
    with TemporaryDirectory() as folder:
        for name in ("a.wav", "a.mp4"):
            options = "--to", str(30 * seconds), "--size", "64x40", "--out", Path(folder, name)
            subprocess.run([SCRIPT, "record", "circuit", *options], check=True)
        with wave.open(f"{folder}/a.wav") as file:
            expected = np.frombuffer(file.readframes(file.getnframes()), "<i2")[::2] / 32768
        with av.open(f"{folder}/a.mp4") as clip:
            shown = [frame.time for frame in clip.decode(video=0)]
        with av.open(f"{folder}/a.mp4") as clip:
            frames = [(frame.time, frame.to_ndarray()[0]) for frame in clip.decode(audio=0)]
    heard = np.concatenate([samples for _, samples in frames])
    times = np.concatenate([start + np.arange(len(samples)) / RATE for start, samples in frames])
    gaps = []
    for step in np.linspace(30, 30 * seconds - 60, 11).astype(int):
        at = step * STEP_FRAMES
        found = correlate(heard[at - RATE : at + 2 * RATE], expected[at : at + RATE], "valid").argmax()
        gaps.append(times[at - RATE + found] - shown[step])
    worst = 1000 * np.abs(gaps).max()
    print(f"{len(shown):,} pictures; sound and picture are {worst:.2f} ms apart at the most")
    return worst < 1000 / 30


def time_horn(label, monitor, set_horn, presses):
    """Until the sink's monitor has its first sample. Gives the 95th percentile."""
    delays = []
    for _ in range(presses + 1):
        pressed = time.monotonic()
        set_horn(True)
        until(lambda pressed=pressed: monitor.last_sound > pressed)
        delays.append(1000 * (time.monotonic() - pressed))
        set_horn(False)
        until(lambda: time.monotonic() - monitor.last_sound > 0.15)
        time.sleep(random.uniform(0, 0.05))
    median, high, worst = np.percentile(delays[1:], (50, 95, 100))  # the first waited for the player to start
    print(f"{label}: median {median:.0f} ms, 95th percentile {high:.0f}, worst {worst:.0f}")
    return high


def latency(seconds=30):
    """The horn, with no window and then on reserve, where a key also waits for the frame being drawn."""
    with rig() as room:
        os.environ |= room.environment
        with closing(Speakers()) as speakers:
            mixes = Mix(), Mix([Voice("horn")])
            time_horn("From the game", room.monitor, lambda is_on: speakers.play(mixes[is_on]), seconds)
        (room.folder / "settings.toml").write_text("format = 2\n[sound]\nengine = 0\nnature = 0\n")
        room.play("reserve", "--manual", "--at", "600")
        keyboard = Keyboard(room.environment["DISPLAY"])
        return time_horn("From the key", room.monitor, partial(keyboard.set, "t"), 2 * seconds) < 80


def dropouts(seconds=300):
    """Reserve on autopilot, saved twice meanwhile. The sink plays zeros for whatever comes too late."""
    with rig() as room:
        text, level = shipped_levels()["reserve"].read_text(encoding="utf-8"), room.folder / "mine.toml"
        level.write_text(text, encoding="utf-8")
        room.play(level)
        began = until(lambda: room.monitor.last_sound)
        for save in (1, 2):
            time.sleep(max(began + seconds * save / 3 - time.monotonic(), 0))
            edited = text.replace('name = "', f'name = "Save {save} ', 1).replace(
                "length = ", f"length = {save}", 1
            )
            level.write_text(edited, encoding="utf-8")
            until(lambda save=save: time.sleep(1) or room.xdotool("search", "--name", f"Save {save}"))
        time.sleep(max(began + seconds - time.monotonic(), 0))
        samples = room.monitor.samples()
    samples = samples[samples.any(axis=1).argmax() :]
    edges = np.flatnonzero(np.diff(~samples.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    gaps = [
        f"{1000 * (end - start) / RATE:.0f} ms at {start / RATE:.1f} s"
        for start, end in edges
        if end > start + 4
    ]
    print(f"{len(samples) / RATE:.0f} s and two reloads: {len(gaps)} dropouts", *gaps[:20], sep="\n  ")
    print(f"{loudness(samples):.1f} LUFS; the largest click is {clicks(samples):.4f}")
    return not gaps


if __name__ == "__main__":
    measure = {each.__name__: each for each in (levels, sync, latency, dropouts)}[sys.argv[1]]
    sys.exit(not measure(*map(int, sys.argv[2:])))
