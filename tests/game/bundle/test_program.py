"""The bundle's parts. Building it takes minutes, so no test does."""

import os
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from game.bundle import crashes
from game.bundle.program import as_command, opens_window
from game.display.icon import icon_picture
from game.profile.folders import logs_folder
from game.support.processes import desktop_environment
from scripts.bundling import contents
from scripts.bundling.build import write_zip
from scripts.bundling.licences import licences


@pytest.fixture
def watch(monkeypatch):
    """Gives the exit code, the messages and the logs of a game that is this line of Python."""
    monkeypatch.setattr(crashes.signal, "signal", lambda *_: None)

    def run(line, has_terminal=False):
        monkeypatch.setattr(crashes, "show_message", (messages := []).append)
        monkeypatch.setattr(crashes, "has_terminal", lambda: has_terminal)
        code = crashes.watch([sys.executable, "-X", "faulthandler", "-c", line])
        return code, messages, list(logs_folder().glob("*.log"))

    return run


@pytest.mark.parametrize(
    ("line", "logged"), [("1 / 0", "ZeroDivisionError"), ("import os; os.abort()", "Fatal Python error")]
)
def test_a_crash_leaves_a_log_and_a_message_that_names_it(watch, line, logged):
    code, [message], [log] = watch(line, has_terminal=True)
    assert code
    assert logged in log.read_text()
    assert message == f"Sorry, Safari Ride has crashed.\n\nThe details are in {log}"


def test_an_error_is_shown_only_where_no_terminal_has_shown_it(watch):
    assert watch("pass") == (0, [], [])
    assert watch("raise SystemExit('No OpenGL')", has_terminal=True) == (1, [], [])
    assert "No OpenGL" in watch("raise SystemExit('No OpenGL')")[1][0]


def test_a_file_dropped_on_the_program_is_played(tmp_path):
    (file := tmp_path / "ana.zip").touch()
    assert [as_command(each) for each in ([str(file)], ["levels"])] == [["play", str(file)], ["levels"]]
    assert [*map(opens_window, ([], ["edit", "a"], ["play", "-h"], ["shot"]))] == [True, True, False, False]


def test_the_desktops_programs_get_the_library_path_that_the_player_had(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/bundle:/own", "LD_LIBRARY_PATH_ORIG": "/own"})
    assert desktop_environment() == {"LD_LIBRARY_PATH": "/own"}


def test_what_is_found_by_name_is_listed():
    helpers = {"game.audio.live_mixer", "game.cli.clip_maker", "game.display.alert", "game.bundle.window"}
    assert {*helpers, "game.scenery.kinds.barn", "pyglet.window.win32", "csv"} <= {*contents.hidden_imports()}
    files = {Path(folder, Path(path).name).as_posix() for path, folder in contents.data_files()}
    assert {"levels/safari.toml", "game/display/icon.svg", "game/display/shaders/things.vert"} <= files


def test_the_licences_are_those_of_what_went_in():
    text = licences([np.__file__], [])
    assert all(each in text for each in ("NumPy Developers", "PYTHON SOFTWARE FOUNDATION", "x264"))
    assert "\nshapely " not in text


def test_the_zip_keeps_the_program_runnable(tmp_path):
    (folder := tmp_path / "safari-ride").mkdir()
    (folder / "safari-ride").touch(0o755)
    write_zip(folder, tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.getinfo("safari-ride/safari-ride").external_attr >> 16 & 0o100 or os.name == "nt"


def test_the_icon_is_a_rounded_tile():
    alpha = np.asarray(icon_picture(32))[..., 3]
    assert (alpha.shape, alpha[0, 0], alpha[16, 16]) == ((32, 32), 0, 255)
