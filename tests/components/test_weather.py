import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from components.values.surface import ASPHALT, GRASS, GRAVEL
from components.values.weather import CLEAR, Spell, Weather
from tests.systems.staging import in_seconds, ring, road, underpass, walled
from tests.systems.weathers import under

SHOWER = replace(road((3000,)), spells=(Spell(), Spell(rain=1, start=1000), Spell(start=1500, over=100)))


def test_a_road_with_no_spells_is_clear_and_has_its_whole_grip():
    plain = road()
    assert plain.weather.at(500) == CLEAR
    assert CLEAR.fog == math.inf
    assert plain.grips_at(np.array([500.0])).tolist() == [ASPHALT.grip]
    assert not len(plain.weather.edges)


def test_a_shower_arrives_and_clears_over_its_own_distances():
    rains = [SHOWER.weather.at(path).rain for path in (1000, 1100, 1200, 1500, 1550, 1600)]
    assert rains == approx([0, 0.5, 1, 1, 0.5, 0])


def test_cloud_comes_before_the_rain_and_the_road_stays_wet_after_it():
    before, after, later = map(SHOWER.weather.at, (950, 1800, 2300))
    assert before.cloud > 0.3
    assert before.wetness == 0
    assert (after.rain, after.cloud) == (0, 0)
    assert 0.5 < after.wetness < 1
    assert later == CLEAR


def test_a_change_is_cut_short_by_the_next():
    spells = Spell(), Spell(rain=1, start=100, over=5000), Spell(fog=50, start=200, over=100)
    weather = replace(road(), spells=spells).weather
    assert weather.at(200).rain == 1
    assert (weather.at(300).rain, weather.at(300).fog) == approx((0, 50))


def test_rain_falls_as_snow_above_the_snow_line():
    climb = under(replace(road((1000,)), climbs=(200,), snow_line=100), rain=0.6).weather
    assert climb.at(300)[:2] == approx((0.6, 0))
    assert climb.at(500)[:2] == approx((0.3, 0.3))
    assert climb.at(700)[:2] == approx((0, 0.6))
    assert (climb.at(300).settled, climb.at(700).settled) == (0, 1)


def test_a_tunnel_is_clear_and_dry_and_the_hill_over_it_is_not():
    weather = under(underpass(), rain=1, fog=80).weather
    assert weather.at(112) == weather.at(288) == CLEAR
    assert weather.at(100) == weather.at(300) == weather.outside(200)
    assert weather.outside(200).wetness == 1


def test_a_loop_has_the_same_weather_on_every_lap_and_no_jump_at_its_line():
    weather = replace(ring(), spells=(Spell(), Spell(rain=1, start=100, over=50))).weather
    assert weather.at(1370) == approx(weather.at(170))
    assert weather.at(399.999) == approx(weather.at(0), abs=1e-3)
    assert weather.at(0).wetness > 0.5


@pytest.mark.parametrize(
    ("surface", "grips"), [(ASPHALT, (12.5, 9.375, 7.25)), (GRAVEL, (8, 7.04, 6)), (GRASS, (6, 5.1, 4.8))]
)
def test_each_surface_grips_less_wet_and_least_under_snow(surface, grips):
    assert [in_seconds(surface.grip_in(*each)) for each in ((0, 0), (1, 0), (1, 1))] == approx(grips)


def test_the_grip_is_nearly_even_between_the_edges_that_a_plan_breaks_at():
    edges = np.union1d(SHOWER.weather.edges, (0, 3000))
    assert np.abs(np.diff(SHOWER.grips_at(edges))).max() < 0.03 * ASPHALT.grip
    assert len(edges) < 100


def test_one_place_and_many_agree():
    paths = np.linspace(-50, 3050, 77)
    assert SHOWER.weather.along(paths, "wetness") == approx(
        [SHOWER.weather.at(each).wetness for each in paths]
    )


@pytest.mark.parametrize(
    ("weather", "word"),
    [(CLEAR, ""), (Weather(wetness=1), "Wet"), (Weather(murk=0.01), "Fog"), (Weather(0, 1, 0, 1, 1), "Snow")],
)
def test_a_sign_has_a_word_for_it(weather, word):
    assert weather.hazard == word


def test_the_next_tunnel_is_the_one_that_a_path_is_in_or_before():
    ways = underpass().ways
    assert [ways.next_tunnel(path) for path in (40, 150, 350)] == [(60, 260), (-50, 150), (math.inf,) * 2]
    lap = walled("to", *[(100, 180, 100 / math.pi)] * 2, loop=True).ways
    assert lap.next_tunnel(750) == approx((50, 250))
