from dataclasses import replace

from pytest import approx

from components.daylight import Daylight
from components.frame import Camera, Moment
from components.values.color import Color
from components.values.ways import Way
from components.world import the
from systems.frame.eye_adjustment import LAMP, AdjustEyes
from tests.systems.staging import ride_to, road, stage

SKY = Color(100, 150, 220)
TUNNEL = replace(road((200,), (400,), (400,)), segment_ways=(Way.OPEN, Way.TUNNEL, Way.OPEN))


def seen(distance, speed=1.0, darkness=0.0, elevation=0.0, camera_at=None):
    moment = Moment(place=distance, distance=distance, elevation=elevation)
    stage(TUNNEL, moment, Camera(place=camera_at or distance), Daylight(darkness=darkness, sky_top=SKY))
    ride_to(distance, speed=speed)
    AdjustEyes().process()
    return the(Daylight)


def test_a_tunnel_is_dark_at_first_and_then_the_eyes_adjust():
    before, entered, adjusted = seen(190), seen(236), seen(400)
    assert (before.enclosure, before.light, before.sky_top, before.lamps_on) == (0, 1, SKY, False)
    assert entered.enclosure == 1 and entered.lamps_on
    assert (
        before.lamplight[0] < entered.lamplight[0] < 0.7 * LAMP[0] < adjusted.lamplight[0] == approx(LAMP[0])
    )


def test_the_day_dazzles_on_the_way_out_and_then_is_itself_again():
    inside, leaving, after = seen(500), seen(605), seen(700)
    assert inside.light > leaving.light > 1.15 and after.light == 1
    assert inside.sky_top.red > 200 and after.sky_top == SKY
    assert max(inside.tint((0, 0, 0), (0, 0, 0))) < 0.8


def test_at_night_there_is_nothing_to_adjust_to():
    entered = seen(210, darkness=1)
    assert (entered.lamplight[0], entered.dazzle) == (LAMP[0], 0)


def test_a_rider_on_the_hill_above_is_in_the_open_and_a_far_camera_is_not_dazzled():
    assert seen(400, elevation=12).enclosure == 0
    assert seen(400, camera_at=100).dazzle == 0
