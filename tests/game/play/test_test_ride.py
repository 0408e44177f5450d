import pytest

from components.ride import Bike
from game.level.loading import load_level
from game.play.folders import records_folder
from game.play.game import Game
from game.play.settings import Settings
from tests.game.play.conftest import LANE, Player

BUSY = 'format = 2\nhandling = "sport"\nroad.width = 7\ntraffic.per_km = 20\ntruck = {}\n'
BUSY += "[[segment]]\nlength = 9000\nclimb = 90\n"


@pytest.mark.parametrize("distance", [0, 5000, 9000])
def test_it_starts_at_once_where_it_is_asked_to_and_can_be_ridden(level_from, tmp_path, distance):
    (tmp_path / "busy.toml").write_text(BUSY)
    with Game(level_from(LANE), Settings()) as game:
        game.begin_test_ride(load_level(tmp_path / "busy.toml"), distance, 40)
        bike = game.session.ride.the(Bike)
        assert (bike.distance, game.session.manual) == (pytest.approx(min(distance, 8970)), True)
        start = bike.distance
        game.inputs.press("up")
        for _ in range(45):
            game.tick(0.1)
        assert bike.distance > start + 3
        game.end_test_ride()


def test_it_keeps_no_record_and_escape_gives_back_the_ride_that_it_set_aside(level_from):
    with Game(level_from(LANE), Settings()) as game:
        player, session = Player(game), game.session
        player.tap("e")
        assert game.wants_editor
        game.wants_editor = False
        game.begin_test_ride(level_from("[[segment]]\nlength = 40\n", "short.toml"), 0, 0)
        game.inputs.press("up")
        for _ in range(200):
            game.tick(0.1)
        assert game.session.ride.over
        assert not list(records_folder().glob("*"))
        assert (player.tap("escape"), game.wants_editor, game.is_leaving) == (None, True, False)
        game.end_test_ride()
        assert game.session is session
