import math

import pytest

from components.frame import Renderings
from components.values.spaces import ALPHA, RIGHT
from components.world import the
from systems.frame.spray import ThrowSpray
from systems.step.place_vehicles import PlaceVehicles
from tests.systems.outside import effects_of, pose, stage_outside
from tests.systems.staging import ride_to, sight, underpass
from tests.systems.traffic import add_car, busy
from tests.systems.weathers import stage_weather, under


def thrown(speed, distance=0, **weather):
    """Seen from the bike's right, so that its front is to the right."""
    stage_outside(pose(yaw=math.pi / 2), under(underpass(), **weather))
    ride_to(distance, speed=speed)
    return effects_of(ThrowSpray())


def test_a_bike_trails_more_the_faster_it_goes():
    (slow,), (fast,) = thrown(0.25, rain=1), thrown(1, rain=1)
    assert (fast[:, 0, RIGHT] < 0).all()
    assert fast[..., ALPHA].max() > 2 * slow[..., ALPHA].max()


@pytest.mark.parametrize(
    "case", [{"speed": 0, "rain": 1}, {"speed": 1, "fog": 50}, {"speed": 1, "distance": 200, "rain": 1}]
)
def test_there_is_none_at_rest_or_on_a_dry_road_or_in_a_tunnel(case):
    assert not thrown(**case)


def from_a_car(path, direction=1):
    stage_weather(on=busy(), rain=1)
    add_car(path, direction)
    PlaceVehicles().process()
    sight().things["ground"] = 0
    ThrowSpray().process()
    return the(Renderings).instances.rows


@pytest.mark.parametrize("direction", [1, -1])
def test_a_car_trails_it_behind_itself(direction):
    behind = direction * (40 - from_a_car(40, direction)["foot"].real)
    assert len(behind) > 10
    assert (behind > 1.9).all()


def test_a_cars_fades_out_before_it_is_too_far_off_to_have_any():
    assert 0 < from_a_car(110)["opacity"].max() < 0.4 * from_a_car(40)["opacity"].max()
