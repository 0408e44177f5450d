"""An author's own kind as an animal."""

from pathlib import Path

import pytest
from PIL import Image

from components.animals import AnimalPose, Temper
from components.values.mesh import X, Y
from game.level.parse.contents import parse_level
from game.scenery import catalog

ROAD = "[[segment]]\nlength = 100\n"
YAK = 'art = "stand.png", height = 2'


@pytest.fixture(autouse=True)
def pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, box in {"stand": (40, 20, 60, 100), "low": (0, 60, 60, 100), "step": (40, 20, 70, 100)}.items():
        page = Image.new("RGBA", (100, 100))
        page.paste("red", box)
        page.save(f"{name}.png")


def parsed(keys):
    Path("a.toml").write_text(f"format = 2\nkinds.yak = {{ {keys} }}\n{ROAD}", encoding="utf-8")
    return parse_level(Path("a.toml"))


def yak(keys):
    return parsed(keys).kinds["yak"].kind


def test_a_picture_is_an_animal_only_if_it_has_a_temper_or_poses():
    assert yak(YAK).species is None
    shy = yak(f'{YAK}, temper = "Shy"')
    assert (shy.species.temper, shy.species.rare, len(shy.poses)) == (Temper.SHY, None, 1)
    posed = yak(f'{YAK}, poses.rare = "low.png"')
    assert (posed.species.temper, posed.species.rare) == (Temper.CALM, "showing off")


def test_missing_poses_stand_and_a_short_cycle_is_spread_over_four():
    kind = yak(f'{YAK}, poses = {{ graze = "low.png", walk = ["step.png", "stand.png"] }}')
    assert len(kind.poses) == len(AnimalPose)
    own = [pose for pose in AnimalPose if kind.poses[pose] is not kind.poses[0]]
    assert own == [AnimalPose.GRAZE, AnimalPose.WALK, AnimalPose.WALK_2]
    assert kind.girth == yak(YAK).girth


@pytest.mark.parametrize(("faces", "span"), [("left", (-0.625, 0.125)), ("right", (-0.125, 0.625))])
def test_a_pose_keeps_its_size_and_place_on_the_page(faces, span):
    lying = yak(f'{YAK}, faces = "{faces}", poses.lie = "low.png"').poses[AnimalPose.LIE].details[0].views[0]
    assert (lying[..., X].min(), lying[..., X].max()) == pytest.approx(span, abs=0.02)
    assert lying[..., Y].max() == pytest.approx(0.5, abs=0.02)


def test_like_keeps_the_species_and_may_change_its_temper():
    zebra = catalog.shipped("zebra").kind
    assert yak('like = "zebra"').species == zebra.species
    bold = yak('like = "zebra", temper = "bold"')
    assert (bold.species.temper, bold.bodies) == (Temper.BOLD, zebra.bodies)


def test_poses_are_watched_for_changes():
    assert Path("step.png") in parsed(f'{YAK}, poses.run = ["step.png"]').files


@pytest.mark.parametrize(
    ("version", "keys", "message"),
    [
        (1, f'{YAK}, temper = "shy"', "temper is a key of format 2"),
        (1, f'{YAK}, poses.lie = "low.png"', "poses is a key of format 2"),
        (2, f'{YAK}, temper = "cross"', "shy"),
        (2, f'{YAK}, poses.walk = ["step.png", "gone.png"]', 'cannot use "gone.png"'),
        (2, f'{YAK}, poses.grase = "low.png"', 'did you mean "graze"'),
        (2, f"{YAK}, poses.run = {['step.png'] * 5}", "4"),
        (2, 'like = "zebra", poses.lie = "low.png"', "poses go with art"),
        (2, 'like = "rock", temper = "shy"', '"rock" is not an animal'),
    ],
)
def test_a_mistake_is_reported_on_its_line(errors_in, version, keys, message):
    (error,) = errors_in(f"format = {version}\nkinds.yak = {{ {keys} }}\n{ROAD}")
    assert error.startswith("a.toml:2:")
    assert message in error.split(" ", 1)[1]


def test_poses_count_towards_the_limit_on_pictures(errors_in, monkeypatch):
    monkeypatch.setattr("game.level.parse.own_kinds.MAX_PICTURES", 2)
    keys = f'{YAK}, poses = {{ lie = "low.png", look = "step.png" }}'
    assert "2 pictures at the most" in errors_in(f"format = 2\nkinds.yak = {{ {keys} }}\n{ROAD}")[0]
