import zipfile

import pytest

from game.play.dropping import drop_files
from game.play.screens.title import show_title


@pytest.fixture
def pack(tmp_path):
    def make(name="Dale", file="dale.zip", length=100):
        with zipfile.ZipFile(tmp_path / file, "w") as archive:
            text = f'format = 1\nname = "{name}"\n[[segment]]\nlength = {length}'
            archive.writestr(zipfile.ZipInfo("a.toml"), text)
        return tmp_path / file

    return make


def test_a_pack_dropped_on_the_title_is_one_key_from_being_ridden(play, pack, user_folders):
    player = play()
    show_title(player.game)
    drop_files(player.game, [dropped := pack()])
    dropped.unlink()
    assert player.game.notice == "Added Dale to your levels"
    player.tap("enter")
    assert (player.ride.level.name, player.ride.level.path.parent.name) == ("Dale", "levels")
    assert player.game.catalog.origins[player.ride.level.path] == "Yours"


def test_a_drop_overwrites_nothing_keeps_no_second_copy_and_leaves_the_ride(play, pack, user_folders):
    game = play().game
    first = pack().read_bytes()
    for name in ("Dale", "Other dale", "Dale"):
        drop_files(game, [pack(name)])
    assert game.notice == "Dale is already among your levels"
    assert sorted(path.name for path in (user_folders / "levels").iterdir()) == ["dale-2.zip", "dale.zip"]
    assert (user_folders / "levels" / "dale.zip").read_bytes() == first
    assert (game.menu, game.session.ride.level.name) == (None, "level")


def test_what_cannot_be_ridden_is_not_kept(play, pack, user_folders, tmp_path):
    game = play().game
    drop_files(game, [pack(), pack(file="bad.zip", length=-1), tmp_path / "notes.txt"])
    assert game.notice.startswith("bad.zip was not added: ")
    assert "notes.txt is not a .zip" in game.notice
    assert [path.name for path in (user_folders / "levels").iterdir()] == ["dale.zip"]
