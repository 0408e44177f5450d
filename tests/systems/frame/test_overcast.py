from dataclasses import replace

from components.daylight import Daylight
from components.values.color import Color
from components.world import the
from systems.frame.overcast import CloudOver
from tests.systems.staging import stage
from tests.systems.weathers import stage_weather

BLUE = Color(100, 180, 250)
NOON = Daylight(sky_top=BLUE, sky_horizon=BLUE)


def clouded(daylight=NOON, **spell):
    stage_weather(replace(daylight), **spell)
    CloudOver().process()
    return the(Daylight)


def test_rain_greys_the_sky_dims_the_light_and_lights_the_lamps():
    daylight = clouded(rain=1)
    assert daylight.sky_top.blue - daylight.sky_top.red < 50
    assert 0.7 < daylight.light < 0.9
    assert 0 < daylight.sunshine < 0.3
    assert daylight.lamps_on
    assert daylight.is_overcast


def test_the_night_stays_dark_and_a_sunset_glows_under_the_cloud():
    assert max(clouded(replace(NOON, darkness=1), fog=100).haze) < 90
    glow = clouded(replace(NOON, warmth=1), rain=1).sky_horizon
    assert glow.red > glow.blue + 30


def test_a_clear_sky_is_left_alone():
    stage(replace(NOON))
    CloudOver().process()
    assert the(Daylight) == clouded() == NOON
