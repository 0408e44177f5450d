from pathlib import Path

import pytest

from game.level.parse.problems import BadFileError
from game.tour.loading import load_tour

SAMPLE = Path(__file__).parents[2] / "samples" / "tour-1.toml"


def test_an_event_opens_with_its_region_or_later():
    tour = load_tour(SAMPLE)
    assert [each.stars for each in tour.events] == [0, 0, 0, 4, 6]
    assert [tour.region_of(each).name for each in tour.events[2:4]] == ["Plains", "Hills"]
    assert [tour.lens_at(stars).zoom for stars in (0, 4, 5, 15)] == [4, 4, 16, 16]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "update the game"),
        ('id = "ibex"', 'id = "cup"', 'another event has the id "cup"'),
        ('level = "circuit"', 'level = "circut"', 'did you mean "circuit"?'),
        ('lesson = "camera"', 'lesson = "camra"', 'did you mean "camera"?'),
        ('"easy"', '"eazy"', 'did you mean "easy"?'),
        ("place = [0.7, 0.2]", "place = [7, 0.2]", "at most 1"),
        ("[5, 3, 1]", "[7, 3, 1]", "from 6 at worst"),
        ("[5, 3, 1]", "[1, 3, 5]", "has to get better"),
        ("lens = 6", "lense = 6", 'did you mean "lens"?'),
        ("stars = 4", "stars = 5", "could get stuck here; ask for 4 stars at most"),
        ("stars = 6", "stars = 7", "could get stuck here; ask for 6 stars at most"),
        ("stars = 5", "stars = 16", "the tour has only 15 stars"),
        ("zoom = 4", "zoom = 4, stars = 1", "the first lens is free"),
        ('[[region.event]]\nid = "cup"', '[[region.event]]\ntrial = {}\nid = "cup"', "exactly one of"),
        ('[[region.event]]\nid = "cup"', '[[region.event]]\nlesson = "clock"\nid = "cup"', "only an assign"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, old, new, message):
    text, path = SAMPLE.read_text(), tmp_path / "tour.toml"
    path.write_text(text.replace(old, new))
    with pytest.raises(BadFileError) as raised:
        load_tour(path)
    (problem,) = raised.value.problems
    assert message in problem.message
    first = text[: text.index(old)].count("\n") + 1
    assert first <= problem.line <= first + old.count("\n")
