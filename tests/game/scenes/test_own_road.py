import threading
import time

import numpy as np
import pytest

from game.profile.real_places import remembered_map
from game.shell.waiting import WaitingScene
from game.ui.events import Typed
from tests.game.tracks.samples import WIGGLE, fixes, gpx, recorded, track
from tests.game.tracks.tiles.made import HILLS, VILLAGE, pmtiles

LINE = np.arange(0, 1801, 20) + 0j
BOUNDS = 6.99, 44.99, 7.01, 45.03


@pytest.fixture
def player(play, downloads):
    (folder := downloads / "old").mkdir(parents=True)
    (folder / "ride.gpx").write_text(recorded(fixes(LINE, 500, LINE.real / 9), name="Mill"))
    (folder.parent / "notes.txt").touch()
    (player := play()).show_title()
    player.file = folder / "ride.gpx"
    return player


def settle(player):
    while isinstance(top := player.app.scenes.top, WaitingScene):
        top.job.wait(None)
        player.wait(1 / 30)
    return player.reads()


def paste(player, field, text):
    player.menu.gui.focus = field
    player.tap("enter")
    player.app.handle(Typed(text))
    player.tap("enter")


def at_real_landscape(player):
    player.drop([player.file])
    settle(player)
    player.click("Real landscape…")


def test_a_gamepad_alone_chooses_trims_and_rides_a_track(player, user_folders):
    player.tap(*[*["pad-down"] * 3, "pad-a"] * 2)
    assert "old | Folder" in player.reads() and "notes" not in player.reads()
    player.tap("pad-a", "pad-x", "pad-a", "pad-a")
    assert "Mill | 1.80 of 1.80 km" in settle(player)
    player.tap("pad-up", "pad-up", *["pad-left"] * 25, "pad-up", *["pad-right"] * 5)
    assert "From 0.18 km | To 0.90 km" in player.reads()
    player.menu.gui.focus = "Invented landscape"
    player.tap("pad-a")
    settle(player)
    assert player.ride.level.road.route.length == pytest.approx(720, abs=2)
    assert [player.ride.level.path] == list((user_folders / "levels").iterdir())


def test_the_chooser_takes_a_path_or_part_of_a_name_and_says_why_a_folder_is_closed(player):
    player.click("Free ride")
    player.click("Ride your own road")
    paste(player, "Search, or a path", "zz")
    assert "There is no such file here" in player.reads()
    player.click("Downloads")
    paste(player, "Search, or a path", str(player.file.parent / "gone" / "a"))
    assert "Cannot open this folder" in player.reads()
    player.click("Downloads")
    paste(player, "Search, or a path", f'"{player.file}"')
    assert "1.80 km" in settle(player)


def test_a_dropped_track_is_kept_once_under_a_name_that_gives_nothing_away(player, tmp_path, user_folders):
    lines = track(WIGGLE[:80], name="Mill / Lane?"), track(WIGGLE + 5000, name="Longer")
    (path := tmp_path / "2024-07-01 08.30.gpx").write_text(gpx(*lines))
    for _ in range(2):
        player.drop([path])
        assert "Longer" in settle(player)
        player.click("Track")
        player.click("Invented landscape")
        settle(player)
    assert player.notice.startswith("Kept among your levels: a road of 4")
    assert [player.ride.level.path] == list((user_folders / "levels").iterdir())
    assert (player.ride.level.path.name, player.session.manual) == ("mill-lane.toml", True)


@pytest.mark.parametrize("text", [gpx(), gpx(track([0, 1])), gpx(track([0, 0]))])
def test_a_bad_track_says_why(player, text):
    player.file.write_text(text)
    player.drop([player.file])
    if "Invented" in settle(player):
        player.click("Invented landscape")
        settle(player)
    assert player.notice.startswith("ride.gpx: ")


def test_it_says_who_will_see_before_it_asks_and_remembers_the_map_unseen(player, serve, user_folders):
    hills, village = serve(HILLS, minzoom=10, maxzoom=10), serve(VILLAGE)
    at_real_landscape(player)
    assert (
        "s3.amazonaws.com, which will see roughly where" in player.reads() and "Planetiler" in player.reads()
    )
    paste(player, "Terrain", f"http://{hills.host}/wrong")
    paste(player, "Map", f"{village.template}?key=Hush1234")
    assert f"from {hills.host} and {village.host}" in player.reads() and not hills.requests
    player.click("Build it")
    assert "there is nothing at that address" in settle(player)
    paste(player, "Terrain", ".json")
    player.click("Build it")
    assert "Kept among your levels" in settle(player)
    player.tap("enter")
    level = player.ride.level
    assert (600 < level.road.route.length < 1200, level.credit in player.reads()) == (True, True)
    assert {path.parent for path in level.files} == {user_folders / "levels"}
    at_real_landscape(player)
    assert f"{village.host}, as before" in player.reads() and "Hush" not in player.reads()
    player.click("Forget")
    assert remembered_map() is None


@pytest.mark.parametrize(("hides", "shortest", "longest"), [(True, 600, 1200), (False, 1760, 1768)])
def test_dropped_tiles_find_their_fields_and_a_nudged_slider_shows_no_door(
    player, tmp_path, hides, shortest, longest
):
    player.drop([player.file])
    settle(player)
    player.menu.gui.focus = "From"
    player.tap("right")
    paths = tmp_path / "a.pmtiles", tmp_path / "b.pmtiles"
    pmtiles(paths[0], VILLAGE, BOUNDS, [14])
    pmtiles(paths[1], HILLS, BOUNDS, [10])
    player.drop(paths)
    assert "nothing goes to the network" in player.reads()
    if not hides:
        player.click("Hide where I started and ended")
    player.click("Build it")
    settle(player)
    player.tap("enter")
    assert shortest < player.ride.level.road.route.length < longest


def test_cancelling_leaves_nothing(player, serve, user_folders):
    over = threading.Event()
    service = serve(lambda *tile: over.wait(60) and HILLS(*tile))
    at_real_landscape(player)
    paste(player, "Terrain", service.template)
    player.click("Build it")
    job = player.menu.job
    while not service.requests:
        time.sleep(0.01)
    player.click("Cancel")
    assert job.wait(30) and "Build it" in player.reads()
    over.set()
    assert not (user_folders / "levels").exists()
