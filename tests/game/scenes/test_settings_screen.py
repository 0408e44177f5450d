"""Settings that are changed in the window, and what that does to the file."""

import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.camera_mode import CameraMode
from components.frame import Camera, View
from components.values.quality import Quality
from game.profile.actions import Action
from game.profile.key_changes import bindings_after, rebound
from game.profile.settings import Settings, read_settings
from game.profile.settings_writer import save_settings
from game.scenes.settings.options import OPTIONS
from tests.game.scenes.conftest import SPRINT

SAMPLES = Path(__file__).parents[2] / "samples"
COMMENTED = """# Mine. Hands off.
format = 1  # so far

[camera]
# I get seasick
roll = 0.3   # very

[keys]  # left-handed
Brake = "k"  # not s
"""


@pytest.fixture
def file(user_folders):
    return user_folders / "settings.toml"


@pytest.fixture
def screen(play):
    def start(path=None):
        player = play(SPRINT, read_settings(path))
        player.show_title()
        player.click("Settings")
        return player

    return start


def test_changes_show_at_once_and_are_there_at_the_next_start(screen):
    player = screen()
    player.reads()
    focal = player.ride.the(Camera).focal
    player.tap("right", "down", "right", "right")
    for label in ("Speed", "Full screen", "Braking line"):
        player.click(label)
    player.reads()
    assert player.ride.the(Camera).focal < 0.9 * focal
    assert player.ride.the(View).miles
    assert player.app.toggles.full_screen
    wanted = Settings(view=CameraMode.CHASE, field_of_view=80, mph=True, full_screen=True, braking_line=True)
    assert read_settings() == player.app.settings == wanted


def test_every_setting_survives_the_file_at_each_of_its_values(screen):
    player = screen()
    for _ in OPTIONS:
        for _ in range(3):
            player.tap("enter")
            assert (read_settings(), player.notice) == (player.app.settings, "")
        player.tap("down")


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")], ids=["plain", "notepad"])
def test_saving_keeps_every_comment_and_the_line_endings(screen, file, start, newline):
    file.write_bytes((start + COMMENTED.replace("\n", newline)).encode())
    player = screen()
    player.click("Camera roll")
    player.click("Keys")
    player.click("Brake")
    player.tap("9")
    wanted = (
        COMMENTED.replace("format = 1", "format = 3")
        .replace("0.3   # very\n", "0.5   # very\nmotion = 0.3\n")
        .replace('"k"', '["9", "pad-down"]')
    )
    assert file.read_bytes().decode() == start + wanted.replace("\n", newline)


@pytest.mark.parametrize(
    "text", ["camera.roll = 0 # a\n", "camera = { roll = 0 } # a\n", "# a", "[camera] # a\nroll=0"]
)
def test_any_way_of_writing_a_table_can_be_added_to(screen, file, text):
    file.write_text(text)
    player = screen()
    player.tap("right", "down", "down", "right")
    assert read_settings() == player.app.settings
    assert read_settings().mph
    assert "# a" in file.read_text()


def test_a_named_settings_file_is_the_one_that_is_saved(screen, file, tmp_path):
    (tmp_path / "other.toml").write_text("")
    screen(tmp_path / "other.toml").click("Speed")
    assert read_settings(tmp_path / "other.toml").mph
    assert not file.exists()


def test_a_file_that_was_broken_meanwhile_is_left_alone(screen, file):
    player = screen()
    file.write_text("[camera]\nroll = ")
    player.click("Speed")
    assert "Not saved" in player.reads()
    assert player.app.settings.mph
    assert file.read_text() == "[camera]\nroll = "


def test_taking_an_actions_only_key_swaps_the_two_and_the_usual_keys_can_be_had_back(screen):
    player = screen()
    player.click("Keys")
    player.click("Brake")
    player.tap("space")
    assert "Pause had Space, and now has Down" in player.reads()
    assert (read_settings().bindings["space"], read_settings().bindings["down"]) == (
        Action.BRAKE,
        Action.PAUSE,
    )
    player.click("Put the usual keys back")
    assert read_settings() == player.app.settings == Settings()


def test_escape_leaves_a_key_as_it_was(screen, file):
    player = screen()
    player.click("Keys")
    player.tap("enter", "escape")
    assert "Up  W  Z" in player.reads()
    assert not file.exists()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(Action), st.sampled_from(["up", "w", "space", "r", "x", "f", "pad-a", "pad-b"])
        )
    )
)
def test_any_rebinding_leaves_every_action_a_key_and_reads_back(file, presses):
    file.unlink(missing_ok=True)
    chosen = Settings()
    for action, key in presses:
        changes = rebound(chosen, action, key)
        save_settings(chosen, "keys", {each.name.lower(): keys for each, keys in changes.items()})
        chosen = Settings(bindings=bindings_after(chosen, changes))
        assert chosen.bindings[key] is action
    assert {action for key, action in chosen.bindings.items() if "pad-" not in key} == set(Action)
    assert chosen.bindings.items() <= read_settings().bindings.items()


def test_taking_pauses_only_key_in_the_file_gets_a_warning(file, play):
    file.write_text('[keys]\nbrake = "space"')
    (warning,) = read_settings().warnings
    assert 'brake takes "space", which leaves pause with no key' in str(warning)
    assert ":2:" in str(warning)
    assert "leaves pause with no key" in play(settings=read_settings()).reads()


def test_a_new_usual_key_never_takes_one_that_an_old_file_binds(file):
    file.write_text('format = 1\n[keys]\nleft = ["c", "g"]\nright = ["l", "n", "pad-rightshoulder"]')
    bindings = read_settings().bindings
    assert {bindings[key] for key in ("c", "g", "l", "n", "pad-rightshoulder")} == {Action.LEFT, Action.RIGHT}


def test_a_format_1_file_that_stilled_the_camera_stills_the_new_motion_too(file):
    shutil.copy(SAMPLES / "settings-1.toml", file)
    assert read_settings().motion == 0


def test_the_format_2_sample_opens_whole():
    chosen = read_settings(SAMPLES / "settings-2.toml")
    assert (chosen.view, chosen.field_of_view, chosen.motion) == (CameraMode.CHASE, 85, 0.25)
    assert (chosen.mph, chosen.full_screen, chosen.braking_line, chosen.minimap) == (True, True, True, False)
    assert chosen.bindings["v"] is Action.CAMERA


def test_the_format_3_sample_opens_whole():
    assert read_settings(SAMPLES / "settings-3.toml") == Settings(quality=Quality.HIGH, volume=0.6)


def test_the_quality_suits_the_renderer_until_the_player_chooses_one(screen):
    player = screen()
    player.app.default_quality = Quality.HIGH
    drawn = []
    for _ in range(3):
        player.click("Quality")
        player.frame()
        drawn.append((read_settings().quality, player.ride.the(View).quality))
    assert drawn == [("low", "low"), ("high", "high"), (None, "high")]
