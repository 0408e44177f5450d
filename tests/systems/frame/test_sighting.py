from dataclasses import replace

import pytest
from pytest import approx

from components.daylight import Daylight
from components.frame import Sightings
from components.scenery import Culling
from components.values.lens import RESTING_FOCAL
from components.world import the
from systems.frame.sighting import Fate, SightThings, fates
from tests.systems.staging import BOARD, gather, stage, thing


@pytest.mark.parametrize(
    ("forward", "right", "height", "culling", "fate"),
    [
        (0.39, 0, 2, 3, "BEHIND"),
        (0.4, 0, 2, 3, "KEPT"),
        (1, 300, 2, 3, "KEPT"),
        (446, -1433.43, 4.896, 3, "HORIZON"),
        (473.21, -1446.07, 6.365, 3, "KEPT"),
        (342, 0, 1, 3, "KEPT"),
        (343, 0, 1, 3, "SMALL"),
        (343, 0, 1, 2, "KEPT"),
        (4489, 0, 80, 2, "KEPT"),
        (4491, 0, 80, 2, "HORIZON"),
        (4491, 0, 80, 1, "KEPT"),
        (2000, 0, 1, 3, "HORIZON"),
    ],
)
def test_a_thing_meets_the_fate_of_the_first_test_that_it_fails(forward, right, height, culling, fate):
    stage()
    thing(forward, right, height, replace(BOARD, culling=Culling(culling)))
    nearby = gather()
    assert fates(nearby.things, nearby.feet, nearby.distances, RESTING_FOCAL).tolist() == [Fate[fate]]


def test_only_the_kept_that_are_in_view_are_sighted_and_they_have_the_days_light():
    stage(Daylight(darkness=1))
    thing(-5)
    thing(10, 50)
    kept = thing(20, height=4)
    gather()
    SightThings().process()
    sightings = the(Sightings)
    assert sightings.things["entity"].tolist() == [kept]
    assert (sightings.pixels[0], sightings.light.tolist()) == (approx(RESTING_FOCAL / 5), [[0.5] * 3])


def test_each_starts_with_its_own_opacity_a_full_glow_and_no_haze():
    stage()
    thing(20, opacity=0.5)
    gather()
    SightThings().process()
    sightings = the(Sightings)
    assert (*sightings.opacity, *sightings.glow, *sightings.haze) == (0.5, 1, 0)
