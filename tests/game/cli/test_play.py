"""What `play` hands to the window."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from components.ride import Handling
from game.api import open_ride
from game.play.recent import recent_levels


@pytest.fixture
def opened(run, monkeypatch):
    Path("lane.toml").write_text("format = 1\n[[segment]]\nlength = 60\n")
    games = []

    def open_window(game, *_, **__):
        games.append(game)
        return SimpleNamespace(run=lambda on_leaving: None)

    monkeypatch.setattr("game.display.start.open_window", open_window)
    with open_ride("lane.toml", handling="sport") as ride:
        ride.save_replay("empty.json")
        for _ in range(50):
            ride.drive(throttle=1)
        ride.save_replay("friend.json")
    return games


def test_the_bare_command_opens_the_title_and_play_goes_straight_in(run, opened):
    run("")
    run("play lane.toml")
    assert [game.at_title for game in opened] == [True, False]
    assert recent_levels() == [Path("lane.toml").resolve()]


def test_handling_and_camera_are_as_asked(run, opened):
    for flags in ("", "--handling sport --camera chase", "--replay friend.json", "--screensaver"):
        run(f"play lane.toml {flags}")
    assert [(game.session.ride.handling, game.camera) for game in opened] == [
        ("classic", "saddle"),
        ("sport", "chase"),
        ("sport", "saddle"),
        ("classic", "bare"),
    ]


def test_a_friends_ghost_is_raced_in_its_own_handling(run, opened):
    run("play lane.toml --ghost friend.json")
    session = opened[0].session
    assert (session.ride.handling, session.manual) == (Handling.SPORT, True)
    assert (session.trial.rival.name, len(session.trial.ghost)) == ("Friend", 51)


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
