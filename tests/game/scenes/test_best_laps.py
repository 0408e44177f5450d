"""Every best lap is kept as a replay, to watch or to race."""

import numpy as np
import pytest

from components.ride import Handling, Timing
from game.profile.folders import records_folder, replays_folder
from game.timeline.replay import open_replay
from game.tools.reports import trace_row
from tests.game.scenes.conftest import RING, SPRINT
from tests.game.scenes.test_sport_trial import ride_laps


def sprint(player, dawdle=0.0):
    player.tap("r")
    player.wait(1.2 + dawdle)
    player.hold("up", 8)
    assert player.ride.over
    return trace_row(player.ride)


@pytest.fixture
def racer(play):
    player = play(SPRINT, handling=Handling.SPORT)
    player.tap("enter")
    return player


def test_a_platinum_lap_can_be_watched_after_a_retry(racer):
    finish = sprint(racer)
    assert racer.session.trial.result.medal == "platinum"
    racer.click("Retry")
    racer.hold("up", 2)
    racer.tap("escape")
    racer.click("Best laps")
    racer.click("Watch")
    assert (racer.ride.now, racer.session.manual) == (0, False)
    racer.wait(8)
    assert trace_row(racer.ride) == finish
    assert "Replay" in racer.reads()


def test_a_beaten_best_keeps_its_replay_and_a_slower_lap_has_none(racer):
    steps = [sprint(racer, dawdle)["step"] for dawdle in (0.5, 1, 0)]
    kept = [open_replay(path, racer.ride.level) for path in replays_folder().iterdir()]
    assert sorted(len(replay.controls) for replay in kept) == [steps[2], steps[0]]
    assert len(list(records_folder().iterdir())) == 1


def test_a_flying_best_is_watched_from_the_start_of_its_lap(play):
    player = play(RING)
    player.tap("enter")
    ride_laps(player, 2)
    lap = player.ride.the(Timing).last_lap
    began = player.ride.now - lap.splits[-1]
    player.tap("m")
    player.click("Best laps")
    player.tap("enter")  # the quickest comes first
    while player.session.is_travelling:
        player.wait(1 / 30)
    assert (player.ride.now, player.ride.the(Timing).laps) == (began, 1)
    player.wait(30)
    assert player.ride.the(Timing).last_lap == lap


def test_a_best_can_be_raced_even_where_a_recorded_pace_is_quicker(play, level_2):
    player = play(level_2(f"{SPRINT}seconds = 2\n"))
    player.sprint()
    session = player.session
    assert session.trial.ghost.name == "Recorded"
    player.click("Best laps")
    player.click("Race")
    assert (session.manual, session.ride.now, player.menu) == (True, 0, None)
    assert session.trial.ghost_trail == pytest.approx(np.array(session.trial.records[0].trail))


def test_a_record_with_no_replay_can_only_be_raced(racer):
    sprint(racer)
    for path in replays_folder().iterdir():
        path.unlink()
    racer.click("Best laps")
    assert "Standing start | Race" in racer.reads()


def test_a_replay_that_cannot_be_saved_says_why(racer):
    replays_folder().write_text("in the way")
    sprint(racer)
    assert "cannot make the folder" in racer.reads()
    assert len(list(records_folder().iterdir())) == 1
