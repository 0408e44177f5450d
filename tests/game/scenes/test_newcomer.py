"""Slips that a first-time player makes, none of which may cost them a run."""

import pytest

from components.ride import Bike, Handling
from game.profile.settings import Settings
from game.ui.primitives import Panel
from tests.game.scenes.conftest import QUITS, SPRINT, STAYS, best_record


@pytest.fixture
def racer(play):
    """A second into a clean run."""
    player = play(SPRINT)
    player.tap("enter")
    player.hold("up", 1)
    return player


def finishes_clean(player):
    player.hold("up", 9)
    return player.ride.over and best_record(player.ride.level) is not None


def test_escape_closes_help_first_and_then_quits_a_bare_play(racer):
    assert [racer.tap(key) for key in ("h", "escape")] == [STAYS, STAYS]
    assert finishes_clean(racer)
    assert racer.tap("escape") == QUITS


def test_escape_goes_back_to_the_title_from_the_finish_of_a_ride_begun_there(play):
    player = play(SPRINT)
    player.show_free_ride()
    player.tap("enter", "enter")
    player.hold("up", 8)
    assert player.tap("escape") == STAYS
    assert "SAFARI" in player.reads()
    assert not player.ride.history.has_manual_steps
    assert player.tap("escape") == QUITS


def test_help_pauses(racer):
    racer.tap("h")
    racer.wait(2)
    assert racer.ride.now == 30


def test_losing_the_focus_pauses_a_time_trial_and_not_the_autopilot(racer, play):
    watcher = play()
    for player in (racer, watcher):
        player.lose_focus()
        player.wait(2)
    assert (racer.ride.now, watcher.ride.now) == (30, 60)
    racer.tap("space")
    assert finishes_clean(racer)


def test_letting_go_of_rewind_gives_a_moment_to_get_ready(racer):
    racer.hold("backspace", 0.7)
    step = racer.ride.now
    racer.wait(0.9)
    assert 0 < racer.ride.now == step < 30
    assert "Get ready" in racer.reads()
    racer.wait(0.5)
    assert racer.ride.now > step


def test_steering_while_paused_does_not_void_a_run(racer):
    racer.tap("space")
    for key in ("left", "right", "right"):
        racer.hold(key, 0.5)
    assert racer.ride.now == 30
    racer.tap("space")
    assert finishes_clean(racer)


def test_a_stray_click_or_double_click_on_the_bar_only_warns(racer):
    for _ in range(2):
        racer.click_at(600, 575)
        racer.wait(0.1)
    assert "ends your clean run" in racer.reads()
    assert finishes_clean(racer)


def test_a_second_click_after_the_warning_jumps(racer):
    for _ in range(2):
        racer.click_at(690, 575)
        racer.wait(0.5)
    assert racer.ride.the(Bike).distance > 55
    assert "Free ride" in racer.reads()


@pytest.mark.parametrize("key", ["j", "enter"])
def test_a_key_that_ends_a_clean_run_says_so(play, key):
    player = play()
    player.tap("enter")
    player.hold("up", 1)
    player.tap(key)
    assert "ends your clean run" in player.reads()


def test_a_tap_of_backspace_spoils_neither_a_run_nor_its_result(racer):
    racer.hold("backspace", 0.2)
    assert finishes_clean(racer)
    racer.hold("backspace", 0.2)
    racer.wait(2)
    assert "New best!" in racer.reads()


def test_a_level_chosen_from_the_menu_is_ridden_by_the_player(play):
    player = play(SPRINT)
    player.tap("m")
    assert "Enter rides" in player.reads()
    player.tap("enter")
    assert finishes_clean(player)


def test_a_second_enter_in_the_countdown_does_not_call_the_autopilot(play):
    player = play(SPRINT, handling=Handling.SPORT)
    player.tap("enter", "enter")
    assert player.session.manual


@pytest.mark.parametrize("key", ["up", "pad-righttrigger"])
def test_the_throttle_takes_the_handlebars(play, key):
    player = play()
    player.wait(1)
    player.press(key)
    assert player.session.manual


def test_the_first_hints_name_the_menu_and_the_steering(play):
    player = play()
    assert "M for levels" in player.reads()
    player.tap("up")
    assert "Left and Right to steer" in player.reads()


@pytest.mark.parametrize("hud", [True, False])
def test_the_results_leave_the_middle_clear_and_u_hides_them(play, hud):
    player = play(SPRINT, Settings(hud=hud))
    player.sprint()
    panels = [primitive for primitive in player.primitives(960, 600) if isinstance(primitive, Panel)]
    assert max(panel.x + panel.width for panel in panels if panel.y < 560) < 960 / 3
    player.tap("u")
    assert player.primitives(960, 600) == []
    player.tap("u")
    assert "New best!" in player.reads()
