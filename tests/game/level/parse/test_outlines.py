import pytest

from game.level.loading import load_level
from game.level.parse import outlines
from game.level.parse.contents import parse_level
from game.level.parse.problems import BadFileError


def area(cover, more=""):
    return f'[[area]]\ncover = "{cover}"\npoints = [[20, 0], [90, 0], [90, 90]]\n{more}\n'


@pytest.fixture
def level(tmp_path):
    def write(text, more=""):
        (tmp_path / "place.toml").write_text(f"format = 3\n{area('sand', more)}{area('snow')}{area('rock')}")
        (tmp_path / "a.toml").write_text(
            f'format = 3\ninclude = "place.toml"\n{text}\n[[segment]]\nlength = 99'
        )
        return tmp_path / "a.toml"

    return write


def test_an_area_takes_the_place_of_the_one_that_it_replaces(level):
    parsed = parse_level(level("leave_out.area = [1]\n" + area("grass") + area("wood", "replaces = 0")))
    assert [each.cover for each in parsed.level.area] == ["wood", "rock", "grass"]
    sources = [(each.document.path.stem, each.key[1]) for each in parsed.outline_sources("area")]
    assert sources == [("a", 1), ("place", 2), ("a", 0)]


@pytest.mark.parametrize(
    ("text", "more", "error"),
    [
        (area("wood", "replaces = 3"), "", "a.toml:6:1: there is no included area 3; .* have 3"),
        ("leave_out.building = [0]", "", "a.toml:3:.* no included building 0; .* have none"),
        ("leave_out.area = [1]\n" + area("wood", "replaces = 1"), "", "a.toml:7:1: .* already"),
        ("", "replaces = 1", "place.toml:5:1: only the level's own file"),
        ("leave_out.area = [-1]", "", "a.toml:3:.* at least 0"),
    ],
)
def test_a_bad_number_is_refused(level, text, more, error):
    with pytest.raises(BadFileError, match=error):
        load_level(level(text, more))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (area("wood", "holes = [[[60, 5], [80, 5], [80, 25]]]"), "a.toml:5:1: a level's areas can have 12 "),
        (
            "[[building]]\npoints = [[20, 0], [29, 0], [29, 9]]\n" * 6,
            "a.toml:12:1: .* buildings can have 12",
        ),
    ],
)
def test_points_have_a_limit_in_all_the_files_together(level, monkeypatch, text, error):
    monkeypatch.setattr(outlines, "MAX_POINTS", 12)
    assert len(parse_level(level(area("wood"))).level.area) == 4
    with pytest.raises(BadFileError, match=error):
        parse_level(level(text))
