"""Every honest ride passes its audit, and each kind of forged one is refused with its reason."""

from dataclasses import replace
from pathlib import Path

import pytest

from components.race import Race
from components.ride import Bike, Handling, Hands, Incidents
from game.challenges.reruns import ride_again
from game.level.conditions import Conditions
from game.level.loading import load_level
from game.level.weather_choices import WeatherChoice
from game.support.chore import to_the_end
from game.support.errors import UserError
from game.timeline.control_log import MANUAL, PUT_BACK
from game.timeline.replay import checked_replay, open_replay, replay_of
from systems.common.forces import AIR
from tests.game.challenges.rides import FILE, audit, wild_replay
from tests.riding.races import random_race_level

SAMPLES = Path(__file__).parents[2] / "samples"
WIDE = "[road]\nwidth = 20\n[[segment]]\nlength = 900\n"
SPORT, CLASSIC = Handling.SPORT, Handling.CLASSIC


@pytest.mark.parametrize("seed", range(6))
def test_a_wild_ride_passes(tmp_path, seed):
    (tmp_path / "level.toml").write_text(random_race_level(seed))
    level = load_level(tmp_path / "level.toml")
    replay = wild_replay(level, seed, 400)
    assert len(audit(level, replay).trail) == len(replay.controls) + 1


@pytest.mark.parametrize(
    ("level", "replay"),
    [
        ("circuit", "release-1/circuit.replay.json"),
        ("safari", "release-1/safari-shortcut.replay.json"),
        (SAMPLES / "release-2/busy.toml", "release-2/busy.replay.json"),
        (SAMPLES / "release-2-river/river.toml", "release-2-river/river.replay.json"),
    ],
)
def test_an_earlier_releases_ride_passes(level, replay):
    level = load_level(level)
    assert len(to_the_end(ride_again(level, open_replay(SAMPLES / replay, level), FILE)).trail) > 100


def replay_for(ride, steps, hands):
    for _ in range(steps):
        ride.step(hands)
    return checked_replay(replay_of(ride), FILE, ride.level)


def forged(replay, step, lean=0.0, acceleration=0.0, flags=None, rivals=lambda rivals: rivals):
    """With these added to one step, which is its last."""
    old = replay.controls[step]
    new = old[0] + lean, old[1] + acceleration, old[2] if flags is None else flags, *old[3:7], rivals(old[7])
    return replay._replace(controls=[*replay.controls[:step], new])


def refusal(level, replay):
    with pytest.raises(UserError) as refused:
        to_the_end(ride_again(level, replay, FILE))
    return str(refused.value)


@pytest.mark.parametrize(
    ("handling", "hands", "change", "reason"),
    [
        (SPORT, Hands(throttle=1), {"acceleration": 1e-4}, "speeds up harder"),
        (SPORT, Hands(brake=1), {"acceleration": -1e-4}, "brakes harder"),
        (SPORT, Hands(), {"lean": 1.0}, "leans further"),
        (SPORT, Hands(), {"lean": 0.15}, "changes its lean faster"),
        (SPORT, Hands(brake=1), {"lean": 0.8}, "more of its tyres"),
        (SPORT, None, {"acceleration": 0.02}, "speeds up harder"),
        (CLASSIC, Hands(throttle=1), {"acceleration": 1e-4}, "speeds up harder"),
        (CLASSIC, Hands(brake=1), {"acceleration": -1e-4}, "brakes harder"),
        (CLASSIC, Hands(), {"lean": 0.08}, "leans further or faster"),
        (CLASSIC, None, {"acceleration": -0.1}, "brakes harder"),
        (CLASSIC, None, {"lean": 0.08}, "leans further or faster"),
    ],
)
def test_one_impossible_step_is_refused(ride_of, handling, hands, change, reason):
    ride = ride_of(WIDE, handling=handling)
    replay_for(ride, 40, Hands(throttle=1))
    replay = replay_for(ride, 1, hands)
    words = refusal(ride.level, forged(replay, 40, **change))
    assert words.startswith("ride.json: no bike could ride this under rules 2: at 0:01.33 (step 40) the bike")
    assert reason in words


def test_a_dry_roads_braking_is_refused_in_the_rain(ride_of):
    replay = replay_for(ride := ride_of(WIDE, handling=SPORT), 5, Hands(brake=1))
    wet = replay._replace(conditions=replace(replay.conditions, weather=WeatherChoice.RAIN))
    assert "brakes harder" in refusal(ride.level, wet)


def test_a_slipstream_needs_a_bike_ahead(ride_of):
    replay = replay_for(ride := ride_of(WIDE, handling=SPORT), 150, Hands(throttle=1))
    tow = 0.1 * AIR * ride.the(Bike).speed ** 2
    assert "speeds up harder" in refusal(ride.level, forged(replay, 149, acceleration=tow))


def test_a_rival_is_held_to_the_same_limits(ride_of):
    replay = replay_for(ride := ride_of(WIDE, conditions=Conditions(race=Race(1))), 60, Hands(throttle=1))
    stopped = forged(replay, 59, rivals=lambda rivals: ((0.0, -0.2, *rivals[0][2:]),))
    assert "Zuri Okello's bike brakes harder" in refusal(ride.level, stopped)


def test_a_crash_costs_its_put_back_and_its_wait(ride_of):
    wall = '[[segment]]\nlength = 200\nscenery = [{ kind = "cow", along = 30, across = 0 }]'
    replay = replay_for(ride := ride_of(wall), 150, Hands(throttle=1))
    assert ride.the(Incidents).count
    back = next(step for step, controls in enumerate(replay.controls) if controls[2] & PUT_BACK)
    assert "has to be put back" in refusal(ride.level, forged(replay, back, flags=MANUAL))
    assert "without its wait" in refusal(ride.level, forged(replay, back + 5, acceleration=0.005))


def test_a_ride_that_misses_its_checkpoints_is_refused(ride_of):
    replay = replay_for(ride := ride_of(WIDE, handling=SPORT), 60, Hands(throttle=1))
    slower = [(lean, acceleration / 2, *rest) for lean, acceleration, *rest in replay.controls]
    assert "does not ride as it did" in refusal(ride.level, replay._replace(controls=slower))
