import pytest
from pytest import approx

from components.air import Air
from components.draw_list import DrawList
from components.shown_bike import Feel
from components.values.weather import Weather
from components.world import the
from systems.frame.bike_fog import FogBikes
from systems.frame.bike_lamps import GlowBikeLamps
from tests.systems.outside import effects_of, pose, stage_outside


@pytest.mark.parametrize(("ahead", "mist"), [(6, 0.2), (60, 1)])
def test_a_bike_and_its_glow_are_lost_in_fog(ahead, mist):
    stage_outside(pose(ahead), Feel(brake=1), Air(Weather(murk=1 / 50)))
    (glow,) = effects_of(GlowBikeLamps())
    clear = glow[..., 3].max()
    FogBikes().process()
    (bike,) = the(DrawList).bikes.values()
    assert bike.mist[3] == approx(mist, abs=0.01)
    assert glow[..., 3].max() / clear == approx(1 - mist, abs=0.01)
