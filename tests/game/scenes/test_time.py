"""Pausing, stepping, rewinding and jumping."""

import pytest

from components.daylight import Daylight
from components.frame import Moment
from components.movers import Truck
from components.ride import Bike
from game.tools.reports import trace_row
from tests.game.scenes.conftest import RING, SPRINT
from tests.riding.staging import began


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_ride_is_the_same_at_any_refresh_rate(play, rate):
    player, steady = play(), play()
    for each, its_rate in ((player, rate), (steady, 30)):
        each.tap("enter")
        each.hold("up", 2, its_rate)
        each.hold("left", 0.5, its_rate)
    assert player.ride.now == 75
    assert trace_row(player.ride) == trace_row(steady.ride)


def test_frames_between_steps_move_on_evenly(play):
    player, shown = play(), []
    for _ in range(12):
        player.app.tick(1 / 120)
        player.frame(96, 60)
        shown.append(player.ride.the(Moment).step)
    assert shown == pytest.approx([frame / 4 for frame in range(1, 13)])


def test_a_stall_neither_leaps_nor_is_made_up_for(play):
    player = play()
    player.app.tick(20.0)
    assert player.ride.now == 3
    player.wait(1)
    assert player.ride.now == 33


def test_a_paused_game_has_nothing_new_to_draw(play):
    player = play()
    player.wait(1)
    player.tap("space")
    assert not player.wait(2)
    assert player.ride.now == 30


def test_a_tap_moves_one_step_while_paused_and_four_while_playing(play):
    player = play()
    player.tap("right", "right", "left")
    assert player.ride.now == 4
    player.tap("space")
    player.hold("right", 0.2)
    assert player.ride.now == 5


def test_held_arrows_skim_at_four_times_the_pace_and_stop_at_the_start(play):
    player = play()
    player.hold("right", 1)
    assert player.ride.now == 4 + 120
    player.hold("left", 3)
    assert player.ride.now == 0


def test_a_key_held_for_steering_outlasts_a_pause_and_does_not_move_time(play):
    player = play()
    player.tap("enter")
    player.press("left")
    player.wait(0.1)
    player.tap("space")
    player.wait(2)
    assert player.ride.now == 3
    player.tap("space")
    assert player.app.inputs.hands().steer == -1


def test_rewinding_takes_back_the_cat_the_truck_and_the_sun_and_rides_on_from_there(play):
    player = play()
    player.wait(1 / 30)  # so that it is no clean run, which would make the rewind wait
    player.tap("enter")
    player.hold("up", 29 / 30)
    player.frame(96, 60)
    before = player.ride.the(Truck).distance, player.ride.the(Daylight).sun_height
    player.hold("up", 121 / 30)
    assert began(player.ride)
    player.hold("backspace", 2)
    player.frame(96, 60)
    assert player.ride.now == 30
    assert (player.ride.the(Truck).distance, player.ride.the(Daylight).sun_height) == before
    assert not began(player.ride)
    player.hold("down", 2)  # the first second is for getting ready
    assert (player.ride.the(Bike).speed, player.ride.history.last) == (0, 60)


def test_rewinding_past_the_finish_undoes_it(play):
    player = play(SPRINT)
    player.sprint()
    assert "Finish" in player.reads()
    player.hold("backspace", 0.5)
    assert not player.ride.over
    assert "Finish" not in player.reads()


def test_a_watched_ride_starts_again_on_the_step_after_its_finish(play, ride_of):
    finish, player = ride_of(SPRINT).ride_lap(), play(SPRINT)
    player.wait(finish / 30)
    assert player.ride.over
    player.wait(1 / 30)
    assert player.ride.now == 0


def test_a_ride_that_the_player_had_a_hand_in_waits_at_the_finish(play):
    player = play(SPRINT)
    player.tap("enter")
    player.wait(0.5)
    player.tap("enter")
    player.wait(20)
    assert player.ride.over
    assert "With the autopilot" in player.reads()


def test_j_jumps_to_the_next_segment_and_r_to_the_start(play):
    player = play()
    player.tap("space", "j")
    player.wait(0.2)
    row = trace_row(player.ride)
    assert row["segment"] == 1
    assert 0 <= row["along"] < 2.5
    player.tap("r")
    assert player.ride.now == 0


def test_j_goes_on_round_a_loop(play):
    player = play(RING)
    player.tap("space")
    for _ in range(3):
        player.tap("j")
        player.wait(0.2)
    assert (player.ride.the(Bike).lap, trace_row(player.ride)["segment"]) == (1, 1)


def test_the_progress_bar_drags_both_ways_and_holds_the_ride(play):
    player = play()
    player.click_at(480, 575)
    player.wait(2)
    assert player.ride.the(Bike).distance == pytest.approx(250, abs=2.5)
    player.hover(370, 575)
    player.wait(2)
    assert player.ride.the(Bike).distance == pytest.approx(125, abs=2.5)


def test_a_full_history_starts_the_ride_again(play, monkeypatch):
    monkeypatch.setattr("game.timeline.history.MAX_STEPS", 50)
    player = play(RING)
    player.wait(2)
    assert player.ride.now == player.ride.history.last == 9


@pytest.mark.parametrize("share", [0, 1])
def test_a_drag_stays_on_its_lap_of_a_loop(play, share):
    player = play(RING)
    while player.ride.the(Bike).distance < 380:
        player.wait(1)
    for _ in range(4):
        player.playback.drag(share)
        player.wait(0.2)
    assert player.ride.the(Bike).distance == pytest.approx(253.3 * (1 + share), abs=2)


def test_each_j_reaches_the_next_segment_past_corners_and_curves(play):
    bends = ("turn = -60\nradius = 60", "turn = 45", "turn = -90", "turn = 0", "")
    player = play("".join(f"[[segment]]\nlength = 70\n{bend}\n" for bend in bends))
    player.tap("space")
    for segment in range(1, 5):
        player.tap("j")
        player.wait(0.2)
        assert trace_row(player.ride)["segment"] == segment
