"""Whole rides, measured on their samples."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from components.ride import Bike
from components.sound import Bus
from game.audio.mixer import Mix
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.tools.reports import trace_row
from game.tools.soundtracks import STEP_FRAMES
from systems.common.engine import engine
from tests.listening import clicks, level, loudness, pitch, played, recorded


@pytest.fixture
def sport_ride(tmp_path, ride_of):
    def start(text):
        (tmp_path / "a.toml").write_text(f'format = 2\nhandling = "sport"\n{text}', encoding="utf-8")
        return ride_of(load_level(tmp_path / "a.toml"))

    return start


def test_pitch_rises_within_a_gear_and_falls_at_a_change_and_fast_is_louder(sport_ride):
    ride = sport_ride("[[segment]]\nlength = 3000")
    samples, heard = recorded(ride, range(330)), []
    for step in range(44, 320, 12):
        ride.seek(step - 3)
        before = engine(30 * ride.the(Bike).speed, 1)[0]
        ride.seek(step + 5)
        if before == engine(30 * ride.the(Bike).speed, 1)[0]:
            heard.append((before, pitch(samples[step * STEP_FRAMES :][: 5 * STEP_FRAMES], 95, 190)))
    changes = [(next_gear > gear, higher > hertz) for (gear, hertz), (next_gear, higher) in pairwise(heard)]
    assert changes.count((True, False)) >= 2 and changes.count((False, True)) >= 12
    assert all(is_change != rises for is_change, rises in changes)
    assert loudness(samples[-48000:]) > loudness(samples[:24000]) + 4


@pytest.mark.parametrize("across", [-8, 8])
def test_a_cow_is_louder_on_its_own_side(ride_of, across):
    cows = f'{{ kind = "cow", along = 20, across = {across}, every = 8 }}'
    ride = ride_of(f"[[segment]]\nlength = 400\nscenery = [{cows}]")
    stretches = []
    for step in range(200):
        ride.seek(step)
        stretches.append((0.03, [voice for voice in ride.voices() if voice.sound == "cow call"]))
    left, right = map(level, played(*stretches).T)
    assert max(left, right) > 0.01 and (left > 1.3 * right if across < 0 else right > 1.3 * left)


def test_an_oncoming_car_drops_in_pitch_as_it_passes(sport_ride):
    ride, heard = sport_ride("road = { width = 8 }\ntraffic = { per_km = 3 }\n[[segment]]\nlength = 4000"), {}
    for step in range(900):
        ride.seek(step)
        for voice in ride.voices():
            if voice.sound == "car":
                heard.setdefault(voice.source, []).append(voice)
    voices = max(heard.values(), key=lambda each: each[0].pitch - each[-1].pitch)
    samples = played(*[(0.03, Mix([voice], volumes=(1,) * len(Bus))) for voice in voices])
    coming, going = (
        pitch(samples[: len(samples) * 2 // 5], 80, 170),
        pitch(samples[len(samples) * 3 // 5 :], 80, 170),
    )
    assert coming > 1.15 * going


@pytest.mark.parametrize("name", shipped_levels())
def test_a_shipped_level_sounds_clean(ride_of, name):
    """Its first twelve seconds. tests/benchmarks/sound.py measures whole laps."""
    samples = recorded(ride_of(load_level(name)), range(360))
    assert np.abs(samples).max() < 0.9 and np.abs(samples.mean(axis=0)).max() < 1e-3
    assert clicks(np.pad(samples, ((9, 9), (0, 0)))) < 0.003
    assert -26 < loudness(samples) < -14


def test_it_is_the_same_every_time_and_changes_nothing(ride_of):
    level = load_level("savanna")
    first, second, silent = ride_of(level), ride_of(level), ride_of(level)
    assert np.array_equal(recorded(first, range(200)), recorded(second, range(200)))
    silent.seek(199)
    assert trace_row(first) == trace_row(silent)
    assert np.array_equal(first.frame().things, silent.frame().things)


def test_a_release_1_replay_opens_and_shuts_the_throttle(ride_of):
    from game.timeline.replay import open_replay

    samples = Path(__file__).parents[1] / "samples"
    level = load_level("safari")
    _, controls, _ = open_replay(samples / "release-1" / "safari.replay.json", level, None)
    ride, dullness = ride_of(level), set()
    ride.restart(controls)
    for step in range(min(len(controls), 600)):
        ride.seek(step)
        dullness.add(round(ride.voices()[0].dullness))
    assert dullness == {0, 1}
