from components.air import Air
from components.draw_list import DrawList
from components.values.weather import Weather
from components.world import the
from systems.frame.land import ShowLand
from systems.frame.sight_limit import HideInFog
from tests.systems.hills import stage_hills


def furthest(fog):
    stage_hills(Air(Weather(murk=1 / fog)))
    ShowLand().process()
    HideInFog().process()
    land = the(DrawList).hills
    assert len(land.chunks) == len(land.gaps)
    return land.gaps.max()


def test_thick_fog_leaves_out_the_land_beyond_it_and_thin_fog_leaves_its_shapes():
    assert 0 < furthest(300) < 300
    assert furthest(700) > 700
