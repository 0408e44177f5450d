import math

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Look
from components.values.color import Color
from components.values.sun import SunPath
from components.world import the
from systems.frame.mist import LayMist, thickness_at
from tests.systems.hills import stage_hills
from tests.systems.staging import sight, stage, thing


def sun_at(hour):
    return SunPath(math.radians(15 * (hour - 12)), 0, 0, 0)


def misted(look):
    stage_hills(look, sun_at(6.2))
    thing(8), thing(150), thing(151, lift=60, height=5)
    sightings = sight()
    the(Camera).elevation = sightings.things["ground"][1]
    LayMist().process()
    return sightings.haze


def test_it_is_thick_at_sunrise_gone_by_noon_and_thin_at_dusk():
    dawn, noon, dusk = (thickness_at(sun_at(hour), 0) for hour in (6.2, 12, 18.2))
    assert dawn > 1.5 * dusk > noon == 0


def test_it_hides_what_is_far_and_low():
    near, far, high = misted(Look(mist=True))
    assert far > 0.6 and max(near, high) < 0.05
    assert the(DrawList).mist.thickness > 0.9


def test_a_level_has_none_unless_it_asks():
    assert not misted(Look()).any() and the(DrawList).mist is None


def test_nor_has_a_flat_one():
    stage(Look(mist=True), sun_at(6.2))
    sight()
    LayMist().process()
    assert the(DrawList).mist is None


def test_it_pales_the_haze_only_while_it_lies():
    hazes = []
    for hour in 6.2, 12:
        stage_hills(Look(mist=True), sun_at(hour), Daylight(sky_horizon=Color(0, 0, 200)))
        sight()
        LayMist().process()
        hazes.append(the(DrawList).haze)
    assert hazes[0].red > 150 and hazes[1] == the(Daylight).haze
