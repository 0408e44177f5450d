import esper
import pytest
from pytest import approx

from components.frame import Moment
from components.scenery import Beacon
from systems.frame.beacons import BlinkBeacons
from tests.systems.staging import LANTERN, sight, stage, thing


@pytest.mark.parametrize(("step", "head_start", "glow"), [(0, 0, 0), (60, 0, 1), (30, 0, 0.5), (23, 37, 1)])
def test_a_beacon_is_brightest_half_way_through_its_blink(step, head_start, glow):
    stage(Moment(step))
    esper.add_component(thing(50, kind=LANTERN), Beacon(head_start))
    thing(60, kind=LANTERN)
    sightings = sight()
    BlinkBeacons().process()
    assert sightings.glow == approx([glow, 1])
