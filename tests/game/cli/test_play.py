"""What `play` hands to the window."""

import json
from pathlib import Path
from types import SimpleNamespace

import esper
import pytest

from components.ride import Bike, Clock, Handling
from components.world import the
from game.api import open_ride
from game.profile.recent import recent_levels
from game.scenes.loading.scene import LoadingScene
from game.scenes.play.scene import PlayScene
from game.scenes.title.scene import TitleScene
from game.ui.events import KeyDown
from systems.common.riders import of_player
from tests.game.tracks.samples import WIGGLE, gpx, track


@pytest.fixture
def opened(run, monkeypatch):
    Path("lane.toml").write_text("format = 1\n[[segment]]\nlength = 60\n")
    scenes = []

    def open_window(app, _):
        scenes.append(app.scenes.top)
        return SimpleNamespace(run=app.close)

    monkeypatch.setattr("game.display.launcher.open_window", open_window)
    with open_ride("lane.toml", handling="sport") as ride:
        ride.save_replay("empty.json")
        for _ in range(50):
            ride.drive(throttle=1)
        ride.save_replay("friend.json")
    return scenes


def test_the_bare_command_opens_its_window_at_once_and_then_the_title(run, monkeypatch):
    shown = []

    def open_window(app, _):
        shown.append(type(app.scenes.top))
        assert app.scenes.top.job.wait(None)
        app.tick(0.1)
        shown.append(type(app.scenes.top))
        return SimpleNamespace(run=app.close)

    monkeypatch.setattr("game.display.launcher.open_window", open_window)
    run("")
    assert (shown, recent_levels()) == ([LoadingScene, TitleScene], [])


def test_play_goes_straight_in(run, opened):
    run("play lane.toml")
    assert [type(scene) for scene in opened] == [PlayScene]
    assert recent_levels() == [Path("lane.toml").resolve()]


def test_handling_and_camera_are_as_asked(run, opened):
    for flags in ("", "--handling sport --camera chase", "--replay friend.json", "--screensaver"):
        run(f"play lane.toml {flags}")
    assert [(scene.ride.handling, scene.app.toggles.view) for scene in opened] == [
        ("classic", "saddle"),
        ("sport", "chase"),
        ("sport", "saddle"),
        ("classic", "bare"),
    ]


def test_a_friends_ghost_is_raced_in_its_own_handling(run, opened):
    run("play lane.toml --ghost friend.json")
    session = opened[0].session
    assert (session.ride.handling, session.manual) == (Handling.SPORT, True)
    assert (session.trial.ghost.name, len(session.trial.ghost_trail)) == ("Friend", 51)


def test_a_ride_that_was_left_for_the_title_is_the_one_that_is_saved(run, opened, monkeypatch):
    def open_window(app, _):
        app.scenes.top.ride.seek(20)
        return SimpleNamespace(run=lambda: (app.scenes.pop_to_first(), app.tick(0.1), app.close()))

    monkeypatch.setattr("game.display.launcher.open_window", open_window)
    run("play lane.toml --save-replay mine.json")
    assert len(json.loads(Path("mine.json").read_bytes())["controls"]) == 20


class Shove(esper.Processor):
    def process(self):
        of_player(Bike).y += 0.01 * (the(Clock).step > 35)


def test_a_replay_that_rides_otherwise_says_so_wherever_it_is_used(run, opened):
    with open_ride("lane.toml", step_systems=[Shove()]) as ride:
        ride.seek(50)
        ride.save_replay("shoved.json")
    assert run("trace lane.toml --replay friend.json", stream="err") == ""
    assert run("sightings lane.toml --replay shoved.json --at 30", stream="err") == ""
    for command in ("trace", "sightings --at 50", "record --out a.wav"):
        said = run(f"{command} lane.toml --replay shoved.json", stream="err")
        assert "shoved.json: warning: this replay does not ride as it did when it was saved" in said
        assert "(step 50)" in said
    run("play lane.toml --ghost shoved.json")
    assert "The ghost's replay does not ride as it did" in opened[0].session.take_remarks()[0]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("lane.toml --ghost friend.json --handling classic", "for sport handling, not classic"),
        ("lane.toml --ghost empty.json", "no ghost to race"),
        ("lane.toml --ghost lane.toml", "damaged or cut short"),
        ("safari --ghost friend.json", "for another level"),
    ],
)
def test_a_ghost_that_cannot_be_raced_is_refused(run, opened, flags, cause):
    assert cause in run(f"play {flags}", 1, stream="err")
    assert opened == []


def test_a_tracks_level_is_still_temporary_when_it_is_chosen_again(run, monkeypatch):
    """Or the editor would save it in a folder that is deleted on leaving."""
    Path("lane.gpx").write_text(gpx(track(WIGGLE)))
    seen = []

    def open_window(app, _):
        for key in ("m", "enter", "e"):
            app.handle(KeyDown(key))
        seen.append(app.scenes.top.editor.file.is_temporary)
        return SimpleNamespace(run=app.close)

    monkeypatch.setattr("game.display.launcher.open_window", open_window)
    run("play lane.gpx")
    assert seen == [True]


def test_the_quality_flag_overrides_the_setting_and_leaves_its_file_alone(run, opened, user_folders):
    (settings := user_folders / "settings.toml").write_text(text := 'format = 3\ndisplay.quality = "high"')
    run("play lane.toml")
    run("play lane.toml --quality low")
    assert [scene.app.quality for scene in opened] == ["high", "low"]
    assert settings.read_text() == text
