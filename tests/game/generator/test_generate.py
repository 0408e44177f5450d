import hashlib
import re
import tomllib
from typing import get_args

import numpy as np
import pytest
import shapely

from components.ride import Handling
from components.values.spaces import pairs
from game.generator.countries import COUNTRIES
from game.generator.dice import Dice
from game.generator.level_text import LANDSCAPES, generated, write_generated
from game.generator.plan import plan_of
from game.generator.seasons import HOURS
from game.level.loading import load_level
from game.level.parse.contents import parse_level
from game.level.schema.areas import CropName
from game.level.schema.buildings import StyleName
from game.tracks.lines import centre_line
from tests.benchmarks.generated import faults_and_seconds

SEEDS = range(40)


@pytest.mark.parametrize("seed", [2, 9, 21])
def test_it_checks_clean_and_is_finished_in_a_few_minutes(tmp_path, seed):
    faults, seconds = faults_and_seconds(seed, tmp_path)
    assert faults == []
    assert 100 < seconds < 400
    level = load_level(tmp_path / f"{seed}.toml")
    assert (level.handling, level.land.is_hilly) == (Handling.SPORT, True)
    assert level.road.ascent > 30
    assert len(level.placements) > 500


def test_every_road_reads_and_keeps_away_from_itself(tmp_path):
    for seed in SEEDS:
        write_generated(seed, path := tmp_path / f"{seed}.toml")
        parsed = parse_level(path)
        assert parsed.warnings == []
        assert len(parsed.route.segments) == len(plan_of(Dice(seed)).pieces)  # a circuit needs none added
        points = centre_line(parsed.route, 300)
        assert shapely.LineString(pairs(points[:-1])).is_simple
        apart = np.abs(np.subtract.outer(range(300), range(300)))
        assert np.abs(points[:, None] - points)[(apart > 8) & (apart < 291)].min() > 30


def test_a_seed_gives_the_same_text_everywhere():
    """A change here changes today's road for those who update, so make it on purpose."""
    text = "".join(map(generated, (*SEEDS, 20270314, 2**63 - 1)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "bfcc3523b7a93703"


def test_seeds_differ_in_every_way():
    plans = [plan_of(Dice(seed)) for seed in range(100)]
    assert {plan.country.about for plan in plans} == {country.about for country in COUNTRIES}
    assert {plan.hour for plan in plans} == set(HOURS)
    assert len({plan.season.about for plan in plans}) == 6
    assert 10 < sum(plan.is_loop for plan in plans) < 50
    assert len({plan.name for plan in plans}) > 90
    assert all(any(passage.shape == "village" for passage in plan.passages) for plan in plans)
    used = {name for plan in plans for piece in plan.pieces for name in piece.use}
    assert used >= set(tomllib.loads(LANDSCAPES.read_text(encoding="utf-8"))["sets"])


def test_seeds_use_all_that_makes_a_place():
    levels = [tomllib.loads(generated(seed)) for seed in range(60)]
    segments = [segment for level in levels for segment in level["segment"]]
    strips = [each for segment in segments for each in np.ravel(segment.get("beside", []))]
    covers = {each["cover"] for each in strips + [area for level in levels for area in level.get("area", [])]}
    assert covers == {"wood", "field", "meadow", "water", "town", "rock", "sand"}
    assert {each.get("houses") for each in strips} == {None, *get_args(StyleName)}
    assert {str(crop) for each in strips for crop in np.ravel(each.get("crop", []))} == set(
        get_args(CropName)
    )
    assert {segment.get("width") for segment in segments} == {None, 5, 7, 7.5}
    assert {segment.get("way") for segment in segments} == {None, "tunnel", "bridge"}
    assert all(any("way" in segment for segment in level["segment"]) for level in levels)
    assert any("building" in level for level in levels)


def test_some_roads_run_into_weather_and_out_again_but_none_in_a_dry_country():
    unsettled = [
        plan for seed in range(100) if "weather" in generated(seed) for plan in [plan_of(Dice(seed))]
    ]
    assert 10 < len(unsettled) < 35
    for plan in unsettled:
        arrives, clears = (piece.keys["weather"] for piece in plan.pieces if "weather" in piece.keys)
        assert re.match(r"{ (rain|fog) =", arrives) and clears == "{}"
        assert plan.country.about not in ("savanna", "red desert")


def test_an_outline_lies_where_it_was_drawn_beside_its_segment(tmp_path):
    gaps = []
    for seed in range(12):
        write_generated(seed, path := tmp_path / f"{seed}.toml")
        parsed, pieces = parse_level(path), plan_of(Dice(seed)).pieces
        for table in "area", "building":
            drawn = [
                (n, each) for n, piece in enumerate(pieces) for each in piece.outlines if each.table == table
            ]
            for (number, outlined), spec in zip(drawn, getattr(parsed.level, table), strict=True):
                start, on = parsed.route.on_map(np.full(2, number), np.array([0j, 1]))[0]
                expected = start + (on - start) * (np.array(outlined.points) @ (1, 1j))
                gaps.append(np.abs(np.array(spec.points) @ (1j, 1) - expected).max())
    assert len(gaps) > 8
    assert max(gaps) < 0.75


def test_the_text_is_for_people_to_read():
    text = generated(7)
    assert text.startswith("# Made by `safari-ride generate --seed 7`.")
    assert len(re.findall(r"# .*\.\n\[\[segment\]\]", text)) >= 8
    assert len(text.splitlines()) < 600
    assert not re.search(r"\d\.\d{3}", text)


def test_dice_reach_both_ends_and_deal_without_repeats():
    dice = Dice(1)
    assert {dice.between(-1, 2) for _ in range(60)} == {-1, 0, 1, 2}
    assert sorted(dice.deal(("a", "b", "c")) for _ in range(6)) == list("aabbcc")
