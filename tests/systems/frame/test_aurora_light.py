import pytest

from components.daylight import Daylight
from components.values.color import Color
from components.values.sun import SunPath
from components.world import the
from systems.frame.aurora_light import ShedAuroraLight
from tests.systems.staging import stage

NAVY = Color(20, 26, 72)


def lit(aurora, sun_height=-200, cloud=0.0):
    stage(SunPath(aurora=aurora), Daylight(sun_height=sun_height, darkness=1, sky_horizon=NAVY, cloud=cloud))
    ShedAuroraLight().process()
    return the(Daylight)


def test_it_brightens_the_night_and_turns_it_green():
    dark, aglow = lit(0), lit(1)
    assert (dark.light, aglow.light) == (0.5, 0.75)
    assert dark.sky_horizon == NAVY and aglow.sky_horizon.green > 3 * NAVY.green
    assert dark.on_things == (0.5, 0.5, 0.5) and aglow.on_things[1] > aglow.on_things[0]


@pytest.mark.parametrize("hidden_by", [{"sun_height": 0}, {"cloud": 1.0}])
def test_the_sun_or_cloud_hides_it(hidden_by):
    assert lit(1, **hidden_by).aurora == 0
