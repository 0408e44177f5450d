"""From one player's results to another's window."""

import time
from dataclasses import replace

import av
import numpy as np
import pytest

from components.race import Race, Strength
from components.ride import Handling
from components.values.color import Color
from game.level.conditions import Conditions
from game.level.weather_choices import WeatherChoice
from game.profile.folders import packs_folder, screenshots_folder
from game.profile.settings import read_settings
from game.profile.tour_progress import TourProgress
from game.scenes.play import sharing
from game.scenes.play.scene import play_level
from game.scenes.ride.captions import Captions
from game.support.units import clock_time
from game.ui.canvas import Canvas
from game.ui.primitives import Text
from tests.game.scenes.conftest import QUITS, RING, SPRINT, STAYS
from tests.game.scenes.test_race import DRAG, ride_home
from tests.game.scenes.test_sport_trial import ride_laps

NAME = "Ana <b>{0}%s"


def saved(player):
    player.menu.job.wait(None)
    player.wait(0.1)


def challenge_of(player):
    player.click("Challenge")
    player.write(NAME)
    player.tap("enter")
    saved(player)
    [file] = packs_folder().iterdir()
    return file


@pytest.fixture
def finisher(play):
    player = play(f'name = "Dale"\n{SPRINT}')
    player.sprint()
    return player


def test_a_challenge_outlives_its_level_and_ignores_a_namesake(play, finisher):
    steps, file = finisher.ride.now, challenge_of(finisher)
    assert "Challenge saved" in finisher.reads()
    finisher.ride.level.path.write_text("format = 1\n[[segment]]\nlength = 999")
    friend = play('name = "Dale"\n[[segment]]\nlength = 500')
    friend.drop([file])
    assert friend.notice == f"{NAME}'s challenge: {clock_time(steps)}"
    assert (friend.ride.level.road.route.length, friend.session.manual) == (60, True)
    friend.wait(1.5)
    assert "behind Ana <b>{0}" in friend.reads()
    tagged = len(friend.frame().overlay)
    friend.session.trial.ghost.tag = ""
    assert len(friend.frame().overlay) == tagged - 1
    friend.hold("up", 8)
    assert "Lost to Ana <b>" in friend.reads()


def test_the_name_is_asked_for_once_and_can_be_changed(finisher):
    challenge_of(finisher)
    assert read_settings().name == NAME
    finisher.click("Done")
    finisher.click("Challenge")
    saved(finisher)
    finisher.click("Change name")
    finisher.write("z")
    finisher.tap("enter")
    saved(finisher)
    names = sorted(path.name for path in packs_folder().iterdir())
    assert names == ["dale-ana-b-0-s-challenge.zip", "dale-ana-b-0-sz-challenge.zip"]


def test_a_race_keeps_its_weather_and_rivals(play):
    player, conditions = play(DRAG), Conditions(weather=WeatherChoice.RAIN, race=Race(2, Strength.EASY, 1, 7))
    play_level(player.app, player.ride.level.path, Handling.SPORT, conditions=conditions)
    ride_home(player)
    (friend := play()).drop([challenge_of(player)])
    assert friend.ride.conditions == conditions
    ride_home(friend)
    assert f"Level with {NAME}" in friend.reads()


def test_a_circuits_lap_is_shared_from_the_pause_menu(play):
    (player := play(RING)).tap("enter")
    ride_laps(player, 2)
    player.tap("escape")
    (friend := play()).drop([challenge_of(player)])
    assert "with a flying lap of" in friend.notice


def test_watch_shows_the_ride_again_and_comes_back_to_the_results(finisher):
    steps = finisher.ride.now
    finisher.click("Watch")
    assert (finisher.ride.now, finisher.session.is_replay) == (0, True)
    finisher.wait(8)
    assert finisher.ride.now == steps
    assert "Save clip" in finisher.reads()


def test_a_clip_has_every_step_and_sound(finisher, monkeypatch):
    monkeypatch.setattr(sharing, "CLIP_SIZES", dict.fromkeys(sharing.CLIP_SIZES, (96, 54)))
    finisher.click("Save clip")
    saved(finisher)
    with av.open(screenshots_folder() / "dale-ride.mp4") as clip:
        assert clip.streams.video[0].frames == finisher.ride.now + 1
        assert max(np.abs(each.to_ndarray()).max() for each in clip.decode(audio=0)) > 0.01
    assert "Clip saved" in finisher.reads()


def test_a_cancelled_clip_leaves_nothing(finisher):
    finisher.click("Save clip")
    while not any(screenshots_folder().iterdir()):
        time.sleep(0.01)
    finisher.click("Cancel")
    assert (finisher.menu, list(screenshots_folder().iterdir())) == (None, [])


def test_escape_from_watching_goes_back_to_the_results_and_only_then_leaves(finisher):
    steps = finisher.ride.now
    finisher.click("Watch")
    assert "Esc skips to the end" in finisher.reads()
    assert finisher.tap("escape") == STAYS
    finisher.wait(0.2)
    assert (finisher.ride.now, "Save clip" in finisher.reads()) == (steps, True)
    assert finisher.tap("escape") == QUITS


@pytest.mark.parametrize("has_hud", [True, False])
def test_a_clip_has_captions_unless_the_hud_is_hidden(finisher, has_hud):
    finisher.app.toggles.hud = has_hud
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sharing, "CLIP_SIZES", dict.fromkeys(sharing.CLIP_SIZES, (192, 108)))
        finisher.click("Save clip")
    saved(finisher)
    with av.open(screenshots_folder() / "dale-ride.mp4") as clip:
        corner = next(clip.decode(video=0)).to_ndarray(format="rgb24")[:16, :32]
    assert (corner.mean(axis=2).min() < 90) == has_hud


def test_a_clips_captions_give_the_place_the_time_and_every_name(play):
    player = play(f'name = "Dale"\n{SPRINT}')

    def captions(first):
        Captions("Ana Lee", False, first).draw(canvas := Canvas(960, 540), player.ride)
        return {each.text for each in canvas.primitives if isinstance(each, Text)}

    player.wait(2)
    assert {"Dale", "Ana Lee", "0:01.0"} <= captions(30)
    player = play(DRAG)
    play_level(player.app, player.ride.level.path, Handling.SPORT, conditions=Conditions(race=Race(2)))
    rivals = {each.name.split()[0] for each in player.session.standings if each.rival}
    assert {"3rd", "Ana Lee", "0:00.0", *rivals} <= captions(0)


def test_a_clip_and_the_grid_have_the_players_paint(play, monkeypatch):
    player, green = play(DRAG), Color.of("#00FF00")
    paint = player.app.progress.paint
    paint = replace(paint, livery=paint.livery._replace(bodywork=green))
    monkeypatch.setattr(TourProgress, "paint", paint)
    monkeypatch.setattr(sharing, "CLIP_SIZES", dict.fromkeys(sharing.CLIP_SIZES, (192, 108)))
    play_level(player.app, player.ride.level.path, Handling.SPORT, conditions=Conditions(race=Race(1)))
    assert player.session.standings[-1].livery.bodywork == green
    ride_home(player)
    player.click("Save clip")
    saved(player)
    with av.open(next(screenshots_folder().iterdir())) as clip:
        fairing = next(clip.decode(video=0)).to_ndarray(format="rgb24")[90:, 60:130].astype(int)
    assert (fairing[..., 1] - fairing[..., 0]).max() > 100
