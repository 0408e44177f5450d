import numpy as np
from pytest import approx

from components.draw_list import DrawList
from components.frame import Camera
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.spaces import ALPHA, FORWARD, RED, RIGHT, UP, flat_triangles
from components.world import the
from systems.frame.fog import AddFog
from systems.frame.mountains import PaintMountains
from tests.systems.staging import sight, thing
from tests.systems.weathers import stage_weather


def fogged(**spell):
    stage_weather(**spell)
    for along in 5, 50, 100:
        thing(along)
    sightings = sight()
    PaintMountains().process()
    AddFog().process()
    return sightings, the(DrawList)


def test_things_and_their_lamps_are_lost_by_the_end_of_sight():
    sightings, _ = fogged(fog=100)
    assert sightings.haze == approx([0.09, 0.71, 1], abs=0.01)
    assert sightings.glow[1] > 1 - sightings.haze[1]
    assert sightings.glow[2] == 0


def test_fog_hides_the_mountains_and_rain_only_pales_them():
    assert fogged(fog=1000)[1].skyline.haze == (1, 1)
    assert 0.3 < fogged(rain=1)[1].skyline.haze[1] < 0.8


def test_flat_ground_is_wholly_veiled_from_the_end_of_sight_on():
    corners = fogged(fog=100)[1].ground[-1].reshape(-1, 7)
    ahead = corners[(corners[:, RIGHT] == 0) & (corners[:, ALPHA] == 1)]
    assert ahead[:, UP].min() == approx(-RESTING_FOCAL * EYE_HEIGHT / 100)


def test_light_on_the_ground_fades_too():
    stage_weather(fog=100)
    pool = flat_triangles(np.zeros((1, 3), complex), (1, 1, 1, 0))
    pool[..., FORWARD] = 0, 50, 100
    the(DrawList).decals = [pool]
    AddFog().process()
    assert pool[0, :, RED] == approx([1, 0.29, 0], abs=0.01)


def test_that_veil_is_as_wide_as_the_picture():
    veil = fogged(fog=100)[1].ground[-1]
    assert np.ptp(veil[..., RIGHT]) == approx(2 * the(Camera).half_width)


def test_rain_hides_the_mountains_feet_more_than_their_peaks_but_not_wholly():
    feet, peaks = fogged(rain=0.5)[1].skyline.haze
    assert peaks < feet < 1


def test_cloud_takes_half_the_sunshine_from_things():
    assert fogged(rain=1)[0].sunshine == approx([0.5] * 3)
