from dataclasses import replace

import numpy as np
from pytest import approx

from components.frame import Camera
from components.values.surface import GRAVEL
from components.values.terrain import UNITS
from systems.frame.wet_road import SoakRoad
from tests.systems.staging import road, underpass
from tests.systems.weathers import stage_weather

GLOSS, IS_PUDDLE, SNOW = range(3)


def soaked(*given, **weather):
    """The corners that are in view: of the road's own strips, and of the puddles."""
    draw = stage_weather(*given, **weather)
    SoakRoad().process()
    if not draw.road:
        return None
    corners = draw.road.paving.corners[draw.road.quads].ravel()
    is_puddle = corners["film"][:, IS_PUDDLE] > 0
    return corners[~is_puddle], corners[is_puddle]


def test_fog_leaves_the_road_dry():
    assert soaked(fog=100) is None


def test_rain_glosses_asphalt_more_than_gravel():
    assert soaked(rain=1)[0]["film"][:, GLOSS] == approx(1)
    assert soaked(on=replace(road(), surfaces=(GRAVEL,)), rain=1)[0]["film"][:, GLOSS] == approx(0.4)


def test_a_tunnel_is_left_dry():
    strips, _ = soaked(on=underpass(), rain=1)
    wet = strips["place"][strips["film"][:, GLOSS] > 0, 0] / UNITS
    assert wet.min() < 100 < 300 <= wet.max()
    assert not ((wet > 112) & (wet < 288)).any()


def test_puddles_lie_on_the_road_and_stay_put_as_the_camera_comes():
    _, first = soaked(Camera(0j), rain=1)
    _, later = soaked(Camera(-9 + 0j), rain=1)
    assert len(first) > 100
    assert np.abs(first["place"][:, 1]).max() / UNITS < road().route.half_width
    assert len(set(map(tuple, later["place"].tolist())) & set(map(tuple, first["place"].tolist()))) > 50


def test_drizzle_and_snow_leave_no_puddles():
    assert not len(soaked(rain=0.1)[1])
    strips, puddles = soaked(snow=1)
    assert not len(puddles)
    assert strips["film"][:, SNOW] == approx(1)
