from dataclasses import replace

from components.air import Air
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.level import Palette
from components.values.weather import Weather
from components.world import the
from systems.frame.weather import ShowWeather
from tests.systems.staging import road, stage, underpass
from tests.systems.weathers import stage_weather, under


def test_a_road_with_no_weather_draws_none():
    stage()
    ShowWeather().process()
    assert the(DrawList).weather is None


def test_it_draws_the_fog_of_the_air_that_the_camera_is_in():
    stage(under(fog=100))
    the(Air).weather, the(Air).tunnel = Weather(murk=0.02), (-5.0, 15.0)
    ShowWeather().process()
    assert the(DrawList).weather.fog[:2] == (0.02, 15)


def test_snow_whitens_a_flat_level_and_rain_only_dulls_it():
    stage_weather(snow=1)
    assert min(the(DrawList).grass) > 200
    stage_weather(rain=1)
    grass, dry = the(DrawList).grass, Palette().grass
    assert 0 < grass.green - grass.red < dry.green - dry.red


def test_rain_whitens_only_what_is_above_the_snow_line():
    _, depth, line = stage_weather(on=replace(road(), snow_line=300), rain=1).snowfield
    assert depth == 1
    assert 250 < line < 300


def test_what_is_in_a_tunnel_ahead_has_only_the_fog_before_its_mouth():
    assert stage_weather(Camera(70 + 0j), Moment(distance=70), on=underpass(), fog=100).fog == (0.01, 0, 30)
