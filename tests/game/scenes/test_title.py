"""The title and the level cards, by keys, pad and mouse."""

import json
import shutil
from pathlib import Path

import pytest

from components.camera_mode import CameraMode
from components.frame import View
from components.ride import Handling
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.medals import Medal
from game.photo.exposure import expose
from game.profile.recent import MAX_RECENT, recent_levels, remember
from game.profile.settings import Settings
from game.scenes.help.scene import HelpScene
from game.scenes.title.scene import TITLE_LEVEL
from game.support.units import clock_time
from game.ui import icons
from game.ui.primitives import Icon
from tests.game.scenes.conftest import QUITS, SPRINT, STAYS

SAMPLES = Path(__file__).parents[2] / "samples"
HILL = 'format = 2\nname = "{}"\n[[segment]]\nlength = 1500\nclimb = 90\n'


@pytest.fixture
def door(play):
    def start(**more):
        player = play(SPRINT, **more)
        player.show_free_ride()
        return player

    return start


@pytest.fixture
def own(user_folders):
    def add(name, text=HILL):
        (user_folders / "levels").mkdir(exist_ok=True)
        (user_folders / "levels" / f"{name}.toml").write_text(text.format(name))

    return add


def test_the_ride_runs_behind_the_title_and_its_keys_do_not_move_it(door):
    (player := door()).show_title()
    for key in ("right", "backspace", "down"):
        player.hold(key, 1)
    assert (player.ride.now, player.ride.history.has_manual_steps) == (90, False)
    assert "Tour map | Today's road | Free ride | The original ride | Album | Create" in player.reads()


def test_the_title_opens_on_giraffes_in_a_low_sun(play):
    player = play(load_level(TITLE_LEVEL))
    player.show_title()
    for _ in range(2):
        sitters = expose(player.ride, player.frame()).sitters
        assert sum(each.kind == "giraffe" and each.distance < 60 for each in sitters) >= 2
        player.wait(10, rate=10)
    assert player.focus == "Start the tour"


def test_the_original_ride_is_one_choice_away_and_starts_as_play_does(door):
    (player := door()).show_title()
    player.click("The original ride")
    assert (player.ride.level.path.name, player.session.manual, player.menu) == ("safari.toml", False, None)


@pytest.mark.parametrize(
    "keys", ["down enter enter", "pad-down pad-a pad-a", "pad-stick-down pad-a pad-a", "s space space"]
)
def test_time_trial_is_sport_on_a_classic_level_with_the_player_riding(door, keys):
    player = door()
    player.tap(*keys.split())
    assert (player.ride.level.handling, player.ride.handling) == (Handling.CLASSIC, Handling.SPORT)
    assert player.session.manual
    assert player.menu is None


def test_the_mouse_switches_the_handling_and_opens_a_card(door):
    player = door()
    player.click("Time trial")
    player.click("Gold")
    player.click("level")
    assert (player.ride.handling, player.session.trial.ghost.name) == (Handling.SPORT, "Gold")
    player.tap("escape")
    player.click("Title")
    player.click("Free ride")
    player.click("Time trial")
    player.tap("down")  # round from the last row to the switches
    while player.focus != "Classic":
        player.tap("right")
    player.tap("enter")
    player.click("level")
    assert (player.ride.handling, player.session.trial.ghost) == (Handling.CLASSIC, None)


def test_the_focus_follows_the_pointer(door):
    (player := door()).show_title()
    assert player.hover(100, 182)
    assert player.focus == "Free ride"
    assert not player.hover(800, 168)


def test_ride_keeps_the_levels_own_handling(door):
    player = door()
    player.tap("enter", "enter")
    assert (player.ride.handling, player.session.manual) == (Handling.CLASSIC, True)


def test_a_card_has_length_climb_and_where_it_came_from(door, own):
    own("Col")
    own("broken", "format = 2\n[[segment]]\nlength = -1")
    own("trees", "format = 2\n")
    player = door()
    player.tap("enter")
    player.read_levels()
    assert "Yours | Col | 1.5 km · 90 m climb" in player.reads()
    assert "broken | This level has errors" in player.reads()
    assert "trees" not in player.reads().lower()
    player.click("broken")
    assert "length" in player.notice
    assert player.at_title


def test_a_card_is_in_miles_for_one_who_rides_in_them(door, own):
    own("Col")
    player = door(settings=Settings(mph=True))
    player.tap("enter")
    player.read_levels()
    assert "0.9 mi · 295 ft climb" in player.reads()


def test_a_card_shows_both_bests_and_the_medal(door):
    player, times = door(), []
    for keys in ("down enter enter", "enter enter"):
        player.tap(*keys.split())
        player.hold("up", 9)
        times.append(clock_time(player.ride.now))
        player.tap("escape")
        player.click("Free ride")
    later = door()
    later.tap("down", "enter")
    later.read_levels()
    assert times[0] != times[1]
    assert "Sport | {} | Classic | {}".format(*times) in later.reads()
    drawn = [primitive.svg for primitive in later.primitives(960, 600) if isinstance(primitive, Icon)]
    assert icons.medal(Medal.PLATINUM) in drawn


def test_many_levels_scroll(door, own):
    for number in range(12):
        own(f"own{number:02}")
    player = door()
    player.tap("enter")
    assert "Safari" not in player.reads()
    for _ in range(20):
        player.scroll(1)
    assert "Safari" in player.reads()


@pytest.mark.parametrize(
    ("turns", "rows"),
    [
        ([-0.1] * 9, 0),
        ([-0.1] * 10, 1),
        ([-0.3] * 8, 2),
        ([-3], 3),
        ([-1.9, 0.5, -0.5], 1),
        ([-2, 0.6, 0.6], 1),
    ],
)
def test_a_trackpads_fractions_of_a_notch_add_up(door, turns, rows):
    player = door()
    for turn in turns:
        player.scroll(turn)
    assert player.focus == ("Ride", "Time trial", "Race", "Ride your own road")[rows]


def test_next_opens_the_following_level_in_the_same_handling(door):
    player = door()
    player.tap("down", "enter", "enter")
    player.hold("up", 9)
    player.click("Next")
    assert (player.ride.level.path.name, player.ride.handling) == ("safari.toml", Handling.SPORT)
    assert player.session.is_counting_down


def test_a_pad_alone_gets_from_a_ride_to_the_title_and_out(play):
    player = play(SPRINT)
    player.tap("pad-back", "pad-down")
    for _ in range(["Title", "Settings", "Race"].index(player.focus)):
        player.tap("pad-right")
    player.tap("pad-a")
    assert player.at_title
    assert [player.tap(key) for key in ("pad-b", "pad-up", "pad-right", "pad-a")] == [*[STAYS] * 3, QUITS]


def test_recent_levels_are_the_latest_that_still_exist(tmp_path):
    paths = [tmp_path / f"{number}.toml" for number in range(MAX_RECENT + 3)]
    for path in (*paths, paths[5], shipped_levels()["safari"]):
        path.exists() or path.touch()
        remember(path)
    paths[-1].unlink()
    assert recent_levels()[:2] == [paths[5], paths[-2]]
    assert len(recent_levels()) == MAX_RECENT - 1


def test_the_format_1_sample_of_recent_levels_opens(user_folders, door, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    shutil.copy("recent-1.json", user_folders / "recent.json")
    player = door()
    player.tap("enter")
    player.read_levels()
    for _ in range(9):
        player.scroll(-1)
    assert "Recent | Sprint" in player.reads()


@pytest.mark.parametrize("text", ["{", json.dumps({"safari_ride": "recent", "format": 2, "levels": []})])
def test_a_list_of_recent_levels_that_cannot_be_read_is_left_alone(user_folders, text):
    (user_folders / "recent.json").write_text(text)
    remember(SAMPLES / "sprint.toml")
    assert (recent_levels(), (user_folders / "recent.json").read_text()) == ([], text)


@pytest.mark.parametrize(("replay", "more"), [(None, []), ([(0.0, 0.0, 0)], [CameraMode.TRACKSIDE])])
def test_a_key_cycles_the_camera_and_a_replay_adds_trackside(play, replay, more):
    player, seen = play(SPRINT, replay=replay), []
    for _ in range(4 + len(more)):
        player.reads()
        seen.append(player.ride.the(View).camera)
        player.tap("c")
    assert seen == ["saddle", "chase", "bare", *more, "saddle"]


def test_a_key_shows_the_braking_line(play):
    player = play(SPRINT)
    for wanted in (True, False):
        player.tap("l")
        player.reads()
        assert player.ride.the(View).braking_line is wanted


def test_a_card_names_its_author_and_with_the_focus_describes_its_level(door, own):
    own("Col", 'format = 2\nauthor = "Ann"\ndescription = "Up and over."\n[[segment]]\nlength = 90')
    player = door()
    player.tap("enter")
    player.read_levels()
    assert "by Ann" in player.reads()
    assert "Up and over." not in player.reads()
    player.tap("left")
    assert "Up and over." in player.reads()


def test_the_title_follows_a_save_of_its_level(play):
    player = play('name = "Dale"\n[[segment]]\nlength = 400')
    player.show_title()
    player.ride.level.path.write_text('format = 1\nname = "Long dale"\n[[segment]]\nlength = 900')
    player.wait(0.5)
    player.click("Free ride")
    player.tap("enter")
    assert "Long dale | 0.9 km" in player.reads()


def test_only_the_cards_in_view_are_made(play, user_folders):
    (user_folders / "levels").mkdir()
    for number in range(40):
        (user_folders / "levels" / f"{number}.toml").write_text("format = 1\n[[segment]]\nlength = 50")
    player = play()
    player.show_free_ride()
    player.tap("enter")
    player.read_levels()
    details, asked = player.menu.details, []
    player.menu.details = lambda path, summary: asked.append(path) or details(path, summary)
    player.reads()
    assert 0 < len(asked) <= 6


def test_a_scroll_bar_is_not_held_on_coming_back_to_its_menu(play):
    player = play()
    player.tap("m")
    (bar,) = player.menu.gui.lay_out(player.app.viewport).bars
    player.click_at(bar.box.middle_x, bar.box.middle_y)
    assert player.menu.gui.is_dragging
    player.app.scenes.push(HelpScene(player.app))
    player.let_go()
    player.tap("escape")
    assert not player.menu.gui.is_dragging
