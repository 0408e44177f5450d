from dataclasses import replace

import esper
import pytest
from pytest import approx

from components.frame import Moment, View
from components.level import Road
from components.race import Racer
from components.ride import Controls, Handling, Tyres
from components.shown_bike import Feel
from components.values.surface import ASPHALT, GRAVEL
from components.world import the
from systems.common.forces import SLIDING
from systems.common.riders import of_followed
from systems.frame.feel import FeelRide
from tests.systems.rivals import rival_bike
from tests.systems.staging import other_bike, ride_to, road, stage


def felt(*given, speed=1.0, distance=50, across=0.0):
    stage(View(effects=True), *given)
    ride_to(distance, across, speed)
    FeelRide().process()
    return of_followed(Feel)


def test_nothing_is_felt_in_the_plain_view_even_after_another():
    feel = felt(Controls(brake=1), Tyres(1.05), across=9, speed=2)
    assert min(feel.rush, feel.brake, feel.rough, feel.slide, feel.dive) > 0
    the(View).effects = False
    FeelRide().process()
    assert feel == Feel(step=feel.step)


@pytest.mark.parametrize(("speed", "rush"), [(0.3, 0), (41 / 30, 0.5), (2.5, 1)])
def test_the_rush_grows_with_speed(speed, rush):
    assert felt(speed=speed).rush == approx(rush)


@pytest.mark.parametrize(
    ("handling", "controls", "brake"),
    [
        ("classic", Controls(acceleration=-0.05), 1),
        ("classic", Controls(acceleration=-0.002), 0),
        ("classic", Controls(acceleration=-0.05, brake=0.4), 0.4),
        ("sport", Controls(acceleration=-0.05), 0),
    ],
)
def test_braking_is_told_from_slowing_only_where_no_brake_was_kept(handling, controls, brake):
    assert felt(Handling(handling), controls).brake == brake


@pytest.mark.parametrize(
    ("distance", "across", "speed", "rough"), [(50, 0, 1, 0), (150, 0, 1, 0.55), (50, 9, 1, 1), (50, 9, 0, 0)]
)
def test_grass_shakes_a_moving_bike_more_than_gravel(distance, across, speed, rough):
    half_gravel: Road = replace(road((100,), (100,)), surfaces=(ASPHALT, GRAVEL))
    assert felt(half_gravel, distance=distance, across=across, speed=speed).rough == rough


@pytest.mark.parametrize(("load", "strain", "slide"), [(0.85, 0, 0), (0.925, 0.5, 0), (SLIDING, 1, 1)])
def test_the_tyres_warn_before_they_slide(load, strain, slide):
    feel = felt(Tyres(load))
    assert (feel.strain, feel.slide) == approx((strain, slide))


@pytest.mark.parametrize(("later", "dive"), [(0, 0), (1, 0.25), (100, 1), (-1, 1)])
def test_the_forks_ease_down_but_are_settled_after_a_seek(later, dive):
    feel = felt(Moment(step=10))
    the(Controls).brake, the(Moment).step = 1, 10 + later
    FeelRide().process()
    assert feel.dive == approx(dive, abs=0.01)


def test_each_rider_feels_their_own_bike():
    stage(View(effects=True))
    other_bike(50, 9, 1.0, Controls(brake=1))
    FeelRide().process()
    assert [(feel.brake, feel.rough) for _, feel in esper.get_component(Feel)] == [(0, 0), (1, 1)]


def test_a_nudge_is_felt_and_dies_away():
    stage()
    rival, felt = rival_bike(1, racer=Racer(touched_at=10, shelter=Racer.FULL_SHELTER)), []
    feel = esper.component_for_entity(rival, Feel)
    for the(Moment).step in 10, 16, 30:
        FeelRide().process()
        felt.append(feel.nudge)
    assert felt[0] > felt[1] > felt[2] == 0
    assert feel.shelter == 1
