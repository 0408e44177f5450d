import pytest

from components.animals import Doing
from game.assignments.catalog import assignment_of
from game.assignments.ratings import Rating
from game.photo.scores import Appraisal
from game.photo.subjects import Subject
from game.profile.album import read_album
from game.profile.folders import screenshots_folder
from game.scenes.album.publishing import publish
from game.scenes.album.scene import AlbumScene
from tests.game.magazine.test_front_page import photograph
from tests.game.scenes.test_daily import HERD

ZEBRA = Subject("zebra", Doing.GRAZING, "grazing", 0.3, 1.2 + 0j)


@pytest.fixture
def player(play, level_3):
    return play(
        level_3(f'{HERD}[[assignment]]\ntitle = "Stripes / bars"\nsubject = "zebra"\nwithin = 90\nfilm = 3')
    )


def hand_in(player, stars, score=50):
    rating = Rating(stars, Appraisal(score, ZEBRA, ()))
    return publish(assignment_of(player.ride.level, 0), rating, photograph())


def test_only_a_best_picture_makes_a_cover(player):
    assert [bool(hand_in(player, *each)) for each in ((1, 40), (1, 30), (2, 50))] == [1, 0, 1]
    assert [each.merit for each in read_album().best] == [(2, 50)]
    assert sorted(each.stem for each in screenshots_folder().iterdir()) == [
        "cover-stripes-bars",
        "cover-stripes-bars-2",
    ]


def test_the_album_shows_it_and_saves_it_again_when_the_pictures_are_gone(player):
    hand_in(player, 3)
    (saved,) = screenshots_folder().iterdir()
    first = saved.read_bytes()
    saved.unlink()
    player.app.scenes.push(AlbumScene(player.app))
    assert "1 cover" in player.reads()
    player.tap("enter")
    player.click("Save PNG")
    assert saved.read_bytes() == first


def test_an_empty_album_says_how_to_fill_it(player):
    player.app.scenes.push(AlbumScene(player.app))
    assert "becomes a cover" in player.reads()
