from dataclasses import replace

import pytest

from components.animals import Doing
from components.values.sun import SunPath
from game.level.loading import load_level
from game.photo.scores import score
from game.photo.shot_list import LENGTH, Shot, shot_groups, shot_list
from game.photo.wildlife import Wildlife
from tests.game.photo.test_scores import GOOD, ZEBRA, level


@pytest.fixture
def wishes(tmp_path):
    def of(*things, **changes):
        (tmp_path / "list.toml").write_text(level(*things), encoding="utf-8")
        loaded = replace(load_level(tmp_path / "list.toml"), **changes)
        return [shot.words for group in shot_groups(Wildlife(loaded)) for shot in group]

    return of


def test_only_an_animal_that_roams_and_bolts_is_wanted_running(wishes):
    assert "a zebra running" not in wishes(ZEBRA)
    roamers = wishes(*((kind, "along = 40, across = 20, roam = 10") for kind in ("zebra", "rhino")))
    assert "a zebra running" in roamers
    assert not {"a rhino running", "a zebra drinking"} & set(roamers)


def test_a_kind_is_wanted_only_doing_what_it_does_and_never_at_its_rare_moment(wishes):
    wanted = set(
        wishes(*((kind, "along = 40, across = 20, roam = 10") for kind in ("lion", "giraffe", "pig")))
    )
    assert {"a lion lying down", "a pig rooting"} <= wanted
    assert not {"a lion grazing", "a giraffe grazing", "a lion roaring", "a giraffe drinking"} & wanted


def test_two_kinds_are_wanted_only_where_they_meet(wishes):
    assert "two kinds in one picture" in wishes(ZEBRA, ("cow", "along = 50, across = 5"))
    assert "two kinds in one picture" not in wishes(ZEBRA, ("cow", "along = 250, across = 5"))


def test_sunset_is_wanted_only_if_the_sun_sets(wishes):
    assert "a zebra at sunset" not in wishes(ZEBRA)
    assert "a zebra at sunset" in wishes(ZEBRA, sun=SunPath(start_hour_angle=1.05))


def test_lists_are_full_and_vary(safari):
    first, second = ([shot.words for shot in shot_list(Wildlife(safari), seed)] for seed in (0, 1))
    assert len(set(first)) == LENGTH
    assert first != second


def test_a_shot_needs_its_kind_its_doing_and_a_fair_score():
    shot = Shot("", "zebra", Doing.LOOKING)
    tries = {}, {"kind": "cow"}, {"doing": Doing.GRAZING, "doing_word": "grazing"}, {"size": 0.02}
    met = [shot.is_met_by(score([replace(GOOD, **change)])) for change in tries]
    assert met == [True, False, False, False]
