import math

import numpy as np
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Look
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.terrain import REACH, UNITS
from components.world import the
from systems.frame.land import ShowLand
from tests.systems.hills import stage_hills
from tests.systems.staging import stage


def shown():
    ShowLand().process()
    return the(DrawList).hills


def test_every_chunk_with_a_vertex_in_view_is_drawn_nearest_first_and_most_others_are_not():
    terrain = stage_hills(camera := Camera(place=100 + 1j, heading=2, elevation=110))
    draw, chunks = shown(), terrain.chunks
    north, east, _ = terrain.vertices["place"].T / UNITS
    seen = camera.sees(north + 1j * east)
    in_view = (np.abs(np.angle(seen)) < camera.half_angle) & (np.abs(seen) < REACH)
    assert set(np.arange(len(chunks.counts)).repeat(chunks.counts)[in_view]) <= set(draw.chunks)
    assert 0 < len(draw.chunks) < 0.7 * len(chunks.counts)
    assert (np.diff((np.abs(chunks.middles - camera.place) - chunks.radii)[draw.chunks]) >= -1e-6).all()
    assert draw.eye == approx((100, 1, 110 + EYE_HEIGHT))


def test_the_light_comes_from_the_sun_and_turns_warm_and_then_blue():
    stage_hills(daylight := Daylight(sun_bearing=math.pi / 2, sun_height=RESTING_FOCAL))
    noon = shown()
    assert noon.sun == approx((0, math.sqrt(0.5), math.sqrt(0.5)))
    daylight.sun_height, daylight.warmth = 0, 1
    sunset = shown()
    assert sunset.sun[2] > 0.2  # or every gentle slope would look alike
    daylight.sun_height = -200
    night, noon, sunset = (each.sunlight[0] / each.sunlight[2] for each in (shown(), noon, sunset))
    assert night < 1 < noon < sunset


def test_haze_and_reflections_follow_the_look():
    stage_hills(Look(haze=False))
    assert (shown().haze, shown().reflection) == (0, 1)


def test_a_flat_level_has_no_land_to_draw():
    stage()
    assert shown() is None
