"""The tour's screens, on a tour of three small events."""

import pytest

from components.frame import View
from components.values.livery import OWN_LIVERY
from game.level.loading import load_whole
from game.profile.folders import tour_file
from game.profile.tour_progress import TourProgress
from game.scenes.tour.ending import EndingScene
from game.scenes.tour.scene import TourScene
from game.tour.loading import load_tour, shipped_tour
from game.ui.primitives import Icon, Photo
from tests.game.scenes.conftest import SPRINT

PLAIN = """format = 3
[[segment]]
length = 90
scenery = [{ kind = "giraffe", along = 45, across = 22, herd = 2 }]
"""
GIRAFFE = (
    'assignment = { subject = "giraffe", at = 45, start = 25, film = 1, two_stars = 99, nerves = "steady" }'
)
TOUR = f"""format = 1
editor = "Ed"
farewell = "Well done."
lens = [{{ name = "Short", zoom = 3 }}, {{ name = "Long", zoom = 9, stars = 4 }}]
paint = [
  {{ name = "Red", bodywork = "#E0392B", leathers = "#27508F", helmet = "#F7F1E1" }},
  {{ name = "Lime", stars = 1, bodywork = "#00FF00", leathers = "#000000", helmet = "#000000" }},
]
[[region]]
name = "Home"
words = "Here."
place = [0.2, 0.5]
color = "#D9B04A"
event = [
  {{ id = "one", title = "One", words = "Go.", level = "reserve", place = [0.1, 0.7], {GIRAFFE} }},
  {{ id = "two", title = "Two", words = "Hurry.", level = "reserve", place = [0.3, 0.7], trial = {{}} }},
]
[[region]]
name = "Away"
words = "There."
place = [0.7, 0.9]
color = "#7DB85C"
stars = 2
event = [
  {{ id = "three", title = "Three", words = "Last.", level = "reserve", place = [0.6, 0.7], {GIRAFFE} }},
]
"""


@pytest.fixture
def tourist(play, tmp_path, monkeypatch):
    (level := tmp_path / "plain.toml").write_text(PLAIN)
    (tmp_path / "tour.toml").write_text(TOUR)
    monkeypatch.setattr("game.tour.events.shipped_levels", lambda: {"reserve": level})
    tour = load_tour(tmp_path / "tour.toml")

    def start(*stars):
        player = play(SPRINT)
        player.app.progress = player.progress = TourProgress(tour_file(), tour)
        for event, won in zip(tour.events, stars, strict=False):
            player.progress.record(event, won)
        player.show_title()
        return player

    return start


def photograph(player):
    player.tap("enter")
    player.wait(0.2)
    player.reads()
    player.tap("v", "enter")
    player.wait(2.5)


def choose(player, *labels):
    for label in labels:
        player.click(label)
        player.wait(0.2)


def test_the_first_event_is_one_key_away_and_what_it_opens_is_shown_on_the_way_to_the_next(tourist):
    player = tourist()
    player.tap("enter")
    photograph(player)
    assert "That opens Lime paint!" in player.reads()
    choose(player, "Next")
    assert "New paint | Lime" in player.reads()
    choose(player, "Paint the bike")
    assert "Two | “Hurry.” Ed | Finish | A silver medal | A gold medal | Press any key" in player.reads()
    assert player.ride.the(View).livery.bodywork.hex == "#00FF00"
    assert "Continue | Two · 1 of 9 stars" in tourist().reads()


def test_a_trial_waits_for_its_rules_to_be_read_and_next_stops_at_the_map_before_a_new_region(tourist):
    player = tourist(1)
    player.tap("enter")
    player.wait(5)
    assert player.ride.now == 0
    player.tap("enter", "enter")
    player.hold("up", 10)
    assert (
        "Two | Finish | A silver medal | A gold medal | That opens Away and a longer lens!" in player.reads()
    )
    assert player.progress.stars == 4
    player.tap("enter")
    player.wait(0.2)
    assert "The road is open to | Away" in player.reads()
    choose(player, "Go on", "Go on")
    assert (type(player.menu), player.focus) == (TourScene, "three")


def test_a_level_is_loaded_once_for_the_events_on_it(tourist, monkeypatch):
    loaded, player = [], tourist()
    monkeypatch.setattr(
        "game.scenes.tour.scene.load_whole", lambda path: loaded.append(path) or load_whole(path)
    )
    player.app.scenes.push(tour := TourScene(player.app))
    for event in player.progress.tour.events[:2]:
        tour.start(event)
        assert event.title in player.reads() and "Press any key" in player.reads()
        player.tap("escape")
    assert len(loaded) == 1


def test_a_rewound_trial_wins_nothing_and_says_why(tourist):
    player = tourist(1)
    player.tap("enter", "enter")
    player.hold("up", 5)
    player.hold("backspace", 0.7)
    player.hold("up", 10)
    assert "A rewind, a jump or the autopilot" in player.reads()
    assert "Next" not in player.reads()
    assert player.progress.stars == 1


def test_a_locked_event_says_what_opens_it_and_does_not_start(tourist):
    player = tourist(1)
    choose(player, "Tour map")
    player.tap("pad-right", "pad-a")
    assert "Win 1 more star to open it" in player.reads()
    assert isinstance(player.scene, TourScene)


def test_the_mouse_starts_an_event_from_its_pin_or_its_card(tourist):
    player = tourist(1)
    choose(player, "Tour map", "Start · Enter")
    assert "Two | “Hurry.”" in player.reads()
    player.tap("escape")
    player.click_at(96, 48 + 0.3 * 552)
    assert "One | Wanted" in player.reads()


def test_the_garage_gives_only_paint_that_is_open_and_a_free_ride_wears_it(tourist):
    for stars, is_lime in (0, False), (1, True):
        player = tourist(stars)
        choose(player, "Tour map", "Garage", "Lime")
        assert "Short · 3\N{MULTIPLICATION SIGN} | On your camera" in player.reads()
        player = tourist()
        player.reads()
        (bike,) = player.frame().bikes.values()
        assert (bike.livery != OWN_LIVERY) is is_lime


def test_the_last_event_ends_with_the_farewell_the_covers_and_the_credits(tourist):
    player = tourist(1, 3)
    player.tap("enter")
    photograph(player)
    choose(player, "Next")
    assert isinstance(player.scene, EndingScene)
    assert "“Well done.” | Ed" in player.reads()
    choose(player, "Next")
    assert sum(isinstance(each, Photo) for each in player.primitives()) == 1
    choose(player, "Next")
    assert "Steve Howell" in player.reads()
    choose(player, "Ride on")
    assert "5 of 9 | Credits" in player.reads()


def test_stars_that_cannot_be_saved_are_told_of_on_the_result_the_map_and_the_title(tourist):
    tour_file().write_text(newer := '{"safari_ride": "tour progress", "format": 2}')
    player = tourist()
    player.tap("enter")
    photograph(player)
    for way_on in (("Back", "Not now"), ("Title",), ()):
        assert "Your stars are not being saved" in player.reads()
        choose(player, *way_on)
    assert (player.progress.stars, tour_file().read_text()) == (1, newer)


@pytest.mark.parametrize("size", [(960, 600), (720, 600), (2560, 1080)])
def test_on_the_shipped_map_the_arrows_reach_everything_and_no_card_hides_a_pin(play, size):
    player = play(SPRINT)
    player.show_title()
    player.click("Tour map")
    player.app.size, gui, ids = size, player.menu.gui, [each.id for each in shipped_tour().events]
    reached = [player.focus]
    for key in reached:
        for arrow in "up", "down", "left", "right":
            gui.focus = key
            player.tap(arrow)
            reached += {player.focus} - set(reached)
        gui.focus = key
        layout = gui.lay_out(player.app.viewport)
        pins = [layout.controls[each] for each in ids]
        assert all(layout.slot_at(pin.box.middle_x, pin.box.middle_y) is pin for pin in pins), key
    assert set(reached) == {*ids, "Title", "Garage", "Album"}


def test_the_mist_lifts_from_a_region_that_opens(tourist):
    def mists(player):
        player.click("Tour map")
        return max((each.svg for each in player.primitives() if isinstance(each, Icon)), key=len).count(
            "#6F809C"
        )

    assert (mists(tourist(1)), mists(tourist(2))) == (1, 0)
