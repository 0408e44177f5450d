import json
import sys
import wave

import av
import numpy as np
import pytest
from PIL import Image

from tests.listening import level


def wav(name):
    with wave.open(name) as file:
        assert file.getparams()[:3] == (2, 2, 48000)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2) / 32768


def test_a_wav_has_every_step_and_needs_no_opengl(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "game.display.start", None)
    run("record lane.toml --from 10 --to 39 --out a.WAV")
    samples = wav("a.WAV")
    assert len(samples) == 48000 and level(samples) > 0.02
    assert np.abs(samples[[0, -1]]).max() == 0


@pytest.mark.parametrize("flag", ["--mute", "--every 2"])
def test_a_wav_cannot_be_muted_or_thinned(run, flag):
    assert "every step" in run(f"record lane.toml --out a.wav {flag}", 2)


@pytest.mark.parametrize("every", [1, 3])
def test_an_mp4_has_the_same_sound_at_the_same_time(run, every):
    run("record lane.toml --from 9 --to 39 --out a.wav")
    run(f"record lane.toml --from 9 --to 39 --size 64x40 --every {every} --out a.mp4")
    with av.open("a.mp4") as clip:
        frames = list(clip.decode(audio=0))
        assert clip.streams.video[0].start_time == frames[0].pts == 0
    expected = wav("a.wav")
    heard = np.concatenate([frame.to_ndarray().T for frame in frames])[: len(expected)]
    assert level(heard - expected) < 0.2 * level(expected)


def test_a_muted_mp4_has_no_sound_and_its_colours_are_tagged_and_true(run):
    run("record lane.toml --to 1 --size 160x100 --mute --out a.mp4")
    run("shot lane.toml --at 0 --size 160x100 --out a.png")
    with av.open("a.mp4") as clip:
        tags, frame = clip.streams.video[0].codec_context, next(clip.decode(video=0))
        assert not clip.streams.audio
        assert (tags.colorspace, tags.color_primaries, tags.color_trc, tags.color_range) == (1, 1, 1, 1)
    pixels = frame.to_ndarray(format="rgb24", src_colorspace="ITU709").astype(int)
    with Image.open("a.png") as shot:
        assert np.median(np.abs(pixels - np.asarray(shot.convert("RGB"))).max(axis=2)) <= 3


def test_bench_times_the_sound(run):
    assert json.loads(run("bench lane.toml --at 9 --frames 1 --size 64x40 --json"))["sound_ms"] > 0
