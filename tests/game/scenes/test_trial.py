import shutil
from pathlib import Path

import pytest

from components.movers import GhostRider
from components.ride import Bike, Timing
from game.level.loading import load_level
from game.mods import Mods
from systems.common.bike import turn_to
from tests.game.scenes.conftest import RING, SPRINT, best_record

SAMPLES = Path(__file__).parents[2] / "samples"


def kept(player, flying=False):
    record = best_record(player.ride.level, flying=flying)
    return record and record.steps


def test_a_clean_run_is_kept_and_classic_has_no_par(play):
    player = play(SPRINT)
    player.sprint()
    assert kept(player) == player.ride.now
    assert "New best!" in player.reads()
    assert "Par" not in player.reads()


def test_only_a_quicker_run_replaces_the_best(play, user_folders):
    player, times = play(SPRINT), []
    player.tap("enter")
    for dawdle in (1, 2, 0):
        player.tap("r")
        player.wait(dawdle)
        player.hold("up", 8)
        times.append((player.ride.now, kept(player)))
    (middling, _), _, (quick, _) = times
    assert [best for _, best in times] == [middling, middling, quick]
    assert len(list(user_folders.glob("records/*"))) == 1


@pytest.mark.parametrize("keys", [["backspace"], ["enter", "enter"], ["j"]])
def test_a_run_with_a_rewind_a_jump_or_the_autopilot_is_not_kept(play, keys):
    player = play(SPRINT)
    player.tap("enter")
    player.hold("up", 1)
    for key in keys:
        player.hold(key, 0.5)
    player.hold("up", 8)
    assert player.ride.over
    assert kept(player) is None


def test_a_pause_does_not_spoil_a_run(play):
    player = play(SPRINT)
    player.tap("enter")
    for key in ("up", "space", "space"):
        player.hold(key, 1)
    player.hold("up", 8)
    assert kept(player) == player.ride.now


def test_the_best_run_rides_as_a_ghost_on_a_later_day(play):
    first = play(SPRINT)
    first.sprint()
    first.ride.seek(60)
    later = play(SPRINT)
    later.wait(2)
    later.frame(96, 60)
    assert later.ride.the(GhostRider).distance == pytest.approx(first.ride.the(Bike).distance, abs=0.001)


def test_each_lap_of_a_loop_is_a_trial_of_its_own(play):
    player = play(RING)
    player.wait(1)
    player.tap("enter")
    while player.ride.the(Timing).laps < 2:
        assert kept(player, flying=True) is None
        bike = player.ride.the(Bike)
        aim = turn_to(bike, player.ride.level.road.route.centre(bike.distance + 12))
        player.app.inputs.pad = (1.0 if aim > 0.12 else -1.0 if aim < 0 else 0.0, bike.speed < 0.5, 0)
        player.app.tick(1 / 30)
        assert player.ride.now < 3000
    assert kept(player, flying=True) == player.ride.the(Timing).last_lap.splits[-1]
    assert "Lap 2" in player.reads()


def test_a_changed_level_has_records_of_its_own_and_keeps_the_old(play):
    old, new = play(SPRINT), play(SPRINT.replace("60", "50"))
    old.sprint()
    assert kept(new) is None
    new.sprint()
    assert (kept(old), kept(new)) == (old.ride.now, new.ride.now)
    assert kept(play(f'name = "Renamed"\n{SPRINT}')) == old.ride.now


def test_a_record_that_cannot_be_read_is_left_as_it_is(play, user_folders):
    play(SPRINT).sprint()
    (path,) = user_folders.glob("records/*")
    path.write_text('{"safari_ride": "record", "format": 2}')
    player = play(SPRINT)
    player.sprint()
    assert kept(player) == player.ride.now
    assert path.read_text() == '{"safari_ride": "record", "format": 2}'


def test_a_data_folder_that_cannot_be_written_costs_only_the_saving(play, user_folders):
    (user_folders / "records").write_text("in the way, even for root")
    player = play(SPRINT)
    player.sprint()
    assert "could not be saved" in player.reads()
    assert player.session.trial.best_of(False)[-1] == player.ride.now


def test_the_format_1_sample_record_opens_whole(play, user_folders):
    level = load_level(SAMPLES / "sprint.toml")
    (user_folders / "records").mkdir()
    shutil.copy(SAMPLES / "record-1.json", user_folders / "records" / f"{level.fingerprint}-84.json")
    trial = play(level).session.trial
    assert trial.best_of(False) == (33, 53, 70, 84)
    assert trial.ghost_trail.shape == (85, 5)
    assert trial.ghost_trail[-1].tolist() == [60, 0, 0, 0, 60]


def test_the_dial_does_not_call_a_spoilt_run_a_time_trial_at_the_finish(play):
    player = play(SPRINT)
    player.wait(0.2)
    player.tap("enter")
    player.hold("up", 8)
    assert player.ride.over
    assert "With the autopilot" in player.reads()
    assert "Time trial" not in player.reads()


def test_a_tie_is_no_new_best(play, user_folders):
    play(SPRINT).sprint()
    again = play(SPRINT)
    again.sprint()
    assert again.ride.now == kept(again)
    assert "New best" not in again.reads()
    assert len(list(user_folders.glob("records/*"))) == 1


def test_a_ride_with_a_programs_additions_keeps_no_record(play):
    player = play(SPRINT, mods=Mods(set_up=lambda: None))
    player.sprint()
    assert kept(player) is None
    assert "keeps no records" in player.reads()
    assert "Time trial" not in player.reads()
