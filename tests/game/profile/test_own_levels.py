from game.profile.folders import levels_folder
from game.profile.own_levels import keep_level


def test_the_draft_that_a_kill_leaves_is_not_taken_for_the_level():
    levels_folder().mkdir(parents=True)
    (levels_folder() / ".0a1b2c3d.part.zip").write_bytes(b"PK")
    assert keep_level(b"PK", "dale", ".zip") == (levels_folder() / "dale.zip", True)
    assert keep_level(b"PK", "vale", ".zip") == (levels_folder() / "dale.zip", False)
