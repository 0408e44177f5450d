import pytest
from pytest import approx

from components.ride import Bike, Clock, Scrape
from systems.common.riders import of_player
from systems.step.scrape_drag import DragScrapedBikes
from tests.systems.staging import per_step, stage


@pytest.mark.parametrize(
    ("step", "before", "asked", "left"),
    [(20, 30, 31, 30 - 8 / 30), (20, 30, 25, 25), (20, 4, 5, 4), (21, 30, 31, 31)],
    ids=["throttle", "brakes", "crawl", "over"],
)
def test_a_shaken_bike_slows_whatever_its_rider_does(step, before, asked, left):
    stage(Clock(step), Bike(speed=per_step(asked)), Scrape(until=20, speed=per_step(before)))
    DragScrapedBikes().process()
    assert of_player(Bike).speed == approx(per_step(left))
