import math
from dataclasses import replace

import numpy as np
from pytest import approx

from components.air import Air
from components.frame import Camera, Moment
from components.free_camera import FreeCamera, Viewpoint
from components.values.weather import Spell
from components.world import the
from systems.frame.air import FeelAir
from tests.systems.staging import road, stage, underpass
from tests.systems.weathers import stage_weather


def test_it_is_the_weather_where_the_editor_flies_however_far_off_the_bike_is():
    winding = replace(road(*[(100, 1)] * 40), spells=(Spell(), Spell(rain=1, start=3000)))
    place = winding.route.centre(3500)
    stage(winding, Camera(place), FreeCamera(Viewpoint(place, 0, 2, 0)))
    FeelAir().process()
    assert (the(Air).path, the(Air).weather.rain) == approx((3500, 1))


def test_in_a_tunnel_the_fog_begins_at_its_far_end():
    stage_weather(Camera(200 + 0j), Moment(distance=200), on=underpass(), fog=50)
    assert the(Air).fog_at(np.array((10, 100, 150, 400))).tolist() == [0, 0, 1, 1]


def test_on_the_hill_over_a_tunnel_there_is_no_shelter():
    stage_weather(Camera(200 + 0j, elevation=20), Moment(distance=200), on=underpass(), fog=50)
    assert the(Air).tunnel == (math.inf, math.inf)


def test_rain_and_more_so_snow_shorten_sight():
    stage_weather(rain=1)
    in_rain = the(Air).murk
    stage_weather(snow=1)
    assert the(Air).murk > in_rain > 0


def test_nor_is_there_any_beside_it():
    stage_weather(Camera(200 + 30j), Moment(distance=200), on=underpass(), fog=50)
    assert the(Air).tunnel == (math.inf, math.inf)


def test_a_tunnel_that_is_still_ahead_is_known_from_any_height():
    stage_weather(Camera(50 + 0j, elevation=20), Moment(distance=50), on=underpass(), fog=50)
    assert the(Air).tunnel == approx((50, 250))
