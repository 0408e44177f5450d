import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.profile.album import keep_cover, read_album
from game.profile.folders import album_folder
from game.support.errors import UserError
from tests.game.magazine.test_front_page import photograph, story

SAMPLE = Path(__file__).parents[2] / "samples" / "cover-1.json"


def keep(key="a", stars=2, score=50, day=1):
    taken = datetime(2027, 1, day, tzinfo=UTC)
    return keep_cover(key, score, story(stars=stars, taken=taken), photograph((96, 60)))


def test_each_assignment_keeps_only_its_best_and_the_latest_comes_first():
    assert keep() and keep("b", day=2) and keep(stars=3, score=40, day=3)
    assert not keep(stars=2, score=99) and not keep("b")
    assert [(each.key, each.merit) for each in read_album().best] == [("a", (3, 40)), ("b", (2, 50))]
    assert len(list(album_folder().iterdir())) == 2
    assert read_album("b").best[0].photograph.tobytes() == photograph((96, 60)).tobytes()


@pytest.mark.parametrize("change", [{"format": 2}, {"png": "AAAA"}, {"story": {}}])
def test_a_cover_that_cannot_be_read_is_left_as_it_is(change):
    keep()
    (path,) = album_folder().iterdir()
    path.write_text(text := json.dumps(json.loads(path.read_bytes()) | change))
    assert keep()
    assert (path.read_text(), len(read_album().unread), len(read_album().best)) == (text, 1, 1)


def test_a_folder_that_cannot_be_made_is_an_error():
    album_folder().parent.mkdir(parents=True, exist_ok=True)
    album_folder().write_text("")
    with pytest.raises(UserError, match="cannot make the folder"):
        keep()


def test_the_stored_sample_opens():
    album_folder().mkdir(parents=True)
    shutil.copy(SAMPLE, album_folder())
    (cover,) = read_album().best
    assert (cover.story.headline, cover.merit, cover.photograph.size) == ("Tall order", (2, 50), (96, 60))


def test_the_draft_that_a_kill_leaves_is_no_cover():
    keep()
    (album_folder() / ".0a1b2c3d.part.json").write_text('{"safari_ride": "cov')
    assert (len(read_album().best), read_album().unread) == (1, [])
