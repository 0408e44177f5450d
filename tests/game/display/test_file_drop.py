import sys
import zipfile
from pathlib import Path

from tests.game.display.conftest import PATIENCE


def test_a_pack_dropped_on_the_window_is_kept_and_other_drags_do_no_harm(desktop, tmp_path, user_folders):
    with zipfile.ZipFile(pack := tmp_path / "Café lane.zip", "w") as archive:
        archive.writestr("lane.toml", "format = 1\n[[segment]]\nlength = 100")
    desktop.play("--paused")

    def drop(offered):
        script = Path(__file__).with_name("file_manager.py")
        return desktop.run("timeout", PATIENCE, sys.executable, script, desktop.window, offered, pack)

    assert drop("text/plain") == "refused"
    assert drop("text/uri-list") == "taken"
    desktop.leave()
    assert (user_folders / "levels" / pack.name).read_bytes() == pack.read_bytes()
