import base64
from threading import Event

import pytest
from PIL import Image
from typer.testing import CliRunner

from components.frame import Camera
from components.photographer import Photographer
from components.ride import Bike, Controls
from components.shown_bike import BikeArt
from game.cli.main import app
from game.mods import Mods
from game.photo.scores import judge
from game.profile.actions import Action
from game.profile.field_guide import FieldGuide, GuideEntry, small_print
from game.profile.folders import field_guide_file, records_folder, screenshots_folder, settings_file
from game.profile.settings import read_settings
from game.scenery.animals.notes import NOTES
from game.scenes.safari import darkroom
from game.scenes.safari.scene import go_on_safari
from game.ui.events import PointerDown
from tests.game.scenes.conftest import STAYS

PARK = '[[segment]]\nlength = 70\nscenery = [{ kind = "zebra", along = 30, across = 3 }]\n'


@pytest.fixture
def player(play):
    player = play(PARK)
    player.begin_safari()
    return player


def shoot(player):
    player.tap("enter")
    player.app.tick(0)


def aim_at_zebra(player):
    player.tap("v", "i")
    player.wait(2)
    player.hover(0, 0, 45)
    player.scroll(5)
    player.scroll(5)


def test_the_title_leads_to_a_safari_but_not_where_there_are_no_animals(play):
    for level, has_animals in ((PARK, True), ("[[segment]]\nlength = 70\n", False)):
        player = play(level)
        player.show_free_ride()
        player.click("Photo safari")
        player.tap("enter")
        assert ("Shot list" if has_animals else "has no animals") in player.reads()


def test_a_photograph_is_scored_saved_and_put_in_the_guide(player, play):
    aim_at_zebra(player)
    shoot(player)
    assert "New in the field guide" in player.reads()
    assert player.safari.photographs[0].appraisal.score > 30
    assert len(list(screenshots_folder().glob("*.png"))) == 1
    later = play(PARK)
    later.show_free_ride()
    later.click("Field guide")
    assert "1 of " in later.reads()
    later.hover(480, 300)
    later.scroll(-50)
    later.click("Zebra")
    assert "Running" in later.reads()


def test_the_guide_asks_only_for_what_a_kind_does_but_keeps_any_old_photograph(play):
    jpeg = base64.b64encode(small_print(Image.new("RGB", (96, 60)))).decode()
    old = GuideEntry(kind="lion", doing="grazing", score=94, level="Reserve", file="", picture=jpeg)
    FieldGuide(field_guide_file()).offer(old)
    player = play(PARK)
    player.show_free_ride()
    player.click("Field guide")
    player.click("Lion")
    page = player.reads()
    assert all(words in page for words in ("Stalking", "Grazing | 94", "Rare: roaring", "Its rare moment"))
    assert NOTES["lion"].facts[0][:15] in page
    player.tap("escape")
    player.click("Giraffe")
    assert ("Browsing" in player.reads(), "Grazing" in player.reads()) == (True, False)


def test_with_a_mod_the_photograph_is_saved_but_not_put_in_the_guide(play):
    player = play(PARK, mods=Mods(set_up=lambda: None))
    go_on_safari(player.app, player.ride.level.path)
    aim_at_zebra(player)
    shoot(player)
    assert player.safari.photographs[0].appraisal.subject
    assert len(list(screenshots_folder().glob("*.png"))) == 1
    assert not field_guide_file().exists()


def test_a_damaged_guide_loses_no_photograph(player):
    field_guide_file().write_text("{", encoding="utf-8")
    aim_at_zebra(player)
    shoot(player)
    assert "The field guide was not saved" in player.reads()
    assert field_guide_file().read_text(encoding="utf-8") == "{"
    assert list(screenshots_folder().glob("*.png"))


def test_keys_and_sticks_aim_the_raised_camera_and_do_not_ride(player):
    player.tap("v")
    for key in ("right", "up", "equal"):
        player.hold(key, 0.5)
    aim = player.scene.controls.aim
    assert min(aim.yaw, aim.pitch, aim.zoom - 1) > 0.2
    assert (player.session.manual, player.ride.now) == (False, 45)
    player.app.inputs.look = -1 + 0j
    player.wait(0.5)
    assert player.scene.controls.aim.yaw < aim.yaw


def test_the_bike_waits_and_goes_on_gently(player):
    player.hold("down", 4)
    assert player.ride.the(Bike).speed < 0.011
    player.wait(4)
    assert 0.1 < player.ride.the(Bike).speed < 0.16


def test_raising_the_camera_stops_a_rider(player):
    player.hold("up", 1)
    player.tap("v")
    player.hold("up", 2)
    assert (player.session.manual, player.ride.the(Bike).speed) == (True, 0)


def test_it_ends_on_a_contact_sheet_and_keeps_no_time(player):
    aim_at_zebra(player)
    shoot(player)
    player.tap("v")
    player.hold("up", 8)
    assert all(words in player.reads() for words in ("Contact sheet", "Zebra", "Ride again"))
    assert not list(records_folder().glob("*"))


def test_escape_shows_the_photographs_before_it_leaves(player):
    assert player.tap("v", "escape", "escape") == STAYS
    assert "Ride on" in player.reads()


def test_at_the_end_no_number_of_escapes_leaves_the_photographs(player):
    aim_at_zebra(player)
    shoot(player)
    player.tap("v")
    player.hold("up", 8)
    for words in ("Back to the photographs", "Contact sheet") * 2:
        player.tap("escape")
        assert words in player.reads()
    assert not player.app.is_quitting


@pytest.mark.parametrize("is_finished", [False, True])
def test_riding_again_goes_on_with_a_shot_list_until_it_is_finished(player, is_finished):
    aim_at_zebra(player)
    shoot(player)  # the guide changes, and with it the next list
    first = player.safari
    first.ticked = set(first.shots if is_finished else first.shots[:1])
    player.tap("v")
    player.hold("up", 8)
    player.click("Ride again")
    again = player.safari
    assert (player.ride.now, again.photographs) == (0, [])
    assert again.ticked == (set() if is_finished else set(first.shots[:1]))
    assert (again.shots == first.shots) != is_finished


def test_a_photograph_that_was_not_saved_is_not_called_saved(player):
    screenshots_folder().write_text("in the way")
    aim_at_zebra(player)
    shoot(player)
    player.tap("v", "escape")
    assert "1 could not be saved" in player.reads()
    assert "pictures folder" not in player.reads()
    screenshots_folder().unlink()
    player.tap("escape", "v")
    shoot(player)
    player.tap("v", "escape")
    assert "1 could not be saved | The rest are in your pictures folder:" in player.reads()


def test_the_horn_sounds_whoever_rides(player):
    player.press("t")
    for is_manual in (False, True):
        player.session.take_handlebars(is_manual)
        player.wait(0.1)
        assert player.ride.the(Controls).horn


@pytest.mark.parametrize(("more", "why"), [([], "no animals"), (["--screensaver"], "cannot have")])
def test_the_command_says_why_it_cannot_start_one(tmp_path, more, why):
    (tmp_path / "bare.toml").write_text("format = 1\n[[segment]]\nlength = 70\n", encoding="utf-8")
    result = CliRunner().invoke(app, ["play", str(tmp_path / "bare.toml"), "--photo", *more])
    assert result.exit_code
    assert why in f"{result.output} {result.exception}"


def test_the_new_keys_yield_to_the_settings():
    settings_file().write_text('[keys]\nbrake = ["t", "v"]\n', encoding="utf-8")
    assert {read_settings().bindings[key] for key in "tv"} == {Action.BRAKE}


def test_a_cut_engine_stops_the_bike_until_the_throttle_starts_it(player):
    player.tap("i")
    player.wait(3)
    assert (player.ride.the(Bike).speed, "Start engine" in player.reads()) == (0, True)
    player.hold("up", 0.5)
    assert player.ride.the(Bike).speed > 0


def step_off(player, key="k"):
    player.tap(key)
    player.wait(2.5)
    return player.ride.the(Photographer)


def test_keys_walk_where_the_player_looks_and_crouching_lowers_the_eye(player):
    person = step_off(player)
    player.hover(0, 0, 700)
    player.hold("w", 2)
    assert (person.place - player.ride.the(Bike).place).imag == pytest.approx(3.6, abs=0.1)
    player.hover(0, 0, 1400)
    assert [bike.model for bike in player.frame().bikes.values()] == [player.ride.the(BikeArt).riderless()]
    player.tap("x", "v")
    player.hold("w", 1)
    player.frame()
    assert (player.ride.the(Camera).place, player.ride.the(Camera).height) == (
        person.place,
        pytest.approx(0.6),
    )
    assert person.place.imag == pytest.approx(3.6, abs=0.1)
    player.tap("k")
    player.wait(1)
    assert (person.is_afoot, player.session.manual, player.ride.the(Bike).speed > 0) == (False, False, True)


def test_the_mouse_alone_does_it_all(player):
    player.click("Step off")
    player.wait(2.5)
    person = player.ride.the(Photographer)
    player.scroll(-1)
    player.click_at(0, 0)
    player.wait(1)
    player.let_go()
    player.wait(1)
    assert (abs(person.place - player.ride.the(Bike).place), person.crouch) == (pytest.approx(0.8), 1)
    player.app.handle(PointerDown(0, 0, "other"))
    player.wait(0.1)
    assert not person.is_afoot


def test_a_pad_alone_does_it_all(player):
    player.tap("pad-b", "pad-rightshoulder", "pad-rightstick")
    player.wait(1)
    assert (player.ride.the(Photographer).is_engine_cut, player.ride.the(Photographer).crouch) == (True, 1)
    person = step_off(player, "pad-y")
    player.app.inputs.look = 1j
    player.wait(1)
    assert abs(person.place - player.ride.the(Bike).place) == pytest.approx(0.8)


def test_a_rewind_puts_a_walker_back_on_the_bike_for_good(player):
    player.wait(1)
    step_off(player)
    player.hold("backspace", 1.6)
    player.wait(3)
    assert not player.ride.the(Photographer).is_afoot


def test_the_ride_goes_on_while_a_photograph_is_scored_and_leaving_loses_none(player, monkeypatch):
    scored = Event()
    monkeypatch.setattr(darkroom, "judge", lambda exposure: scored.wait(10) and judge(exposure))
    player.app.patience = 0.3
    aim_at_zebra(player)
    shoot(player)
    player.wait(0.5)
    assert (player.ride.now, player.safari.photographs) == (75, [])
    scored.set()
    player.show_free_ride()
    assert FieldGuide(field_guide_file()).best_of("zebra")
    assert list(screenshots_folder().glob("*.png"))


def test_the_contact_sheet_leads_to_the_rest_of_the_pause_menu(player):
    player.wait(1)
    player.tap("escape")
    player.click("More")
    assert all(words in player.reads() for words in ("Paused", "Settings", "Keys"))
    player.click("Restart")
    assert (player.menu, player.ride.now) == (None, 0)
