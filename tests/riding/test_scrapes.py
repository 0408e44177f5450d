"""Touching rails and walls, ridden whole."""

import math

import pytest

from components.ride import Bike, Handling, Hands, Incidents, Penalty, Rules, Scrape
from game.api.scripted_ride import ScriptedRide
from game.level.conditions import Conditions
from game.tools.reports import trace_row
from systems.common.bike import put_at, settle
from tests.riding.line_players import Practised
from tests.riding.sport_players import ride_lap

ROW = '[[segment]]\nlength = 99\nscenery = [{ kind = "%s", along = 0, until = 90, every = %s, across = 2.4 }]'
WAY = 'segment = [{ length = 10 }, { length = 150, way = "%s" }, { length = 40 }]'
ON_THE_RIGHT = {
    "rail": "segment = [{ length = 1, turn = -20, radius = 400 }, { length = 50 }]",
    "tunnel": WAY % "tunnel",
    "parapet": WAY % "bridge",
    "wall": ROW % ("wall", 2),
    "fence": ROW % ("fence", 1),
}


@pytest.fixture
def touch(level_3, ride_of):
    """Coasts at the right-hand side, and gives the ride and the speed just before it touched."""

    def ride_at(side, degrees, km_an_hour=51, handling=Handling.SPORT, **options):
        ride = ride_of(level_3(ON_THE_RIGHT[side]), handling=handling, **options)
        with ScriptedRide(ride).world():
            put_at(bike := ride.the(Bike), ride.level.road, 50, 1.9)
            bike.yaw, bike.speed = bike.yaw + math.radians(degrees), km_an_hour / 108
            settle(bike, ride.level.road)
        for _ in range(20):
            speed = bike.speed
            ride.step(Hands())
            if ride.the(Incidents).count or ("conditions" not in options and ride.the(Scrape).step > 0):
                return ride, speed
        pytest.fail("it touched nothing")

    return ride_at


@pytest.mark.parametrize("handling", Handling)
@pytest.mark.parametrize("side", ON_THE_RIGHT)
def test_a_graze_costs_speed_and_is_no_incident(touch, side, handling):
    ride, speed = touch(side, 18, handling=handling)
    bike, touched_at = ride.the(Bike), ride.the(Bike).across
    for _ in range(12):
        ride.step(Hands(throttle=1))
    assert (ride.the(Incidents).count, ride.the(Scrape).side) == (0, 1)
    assert 0.1 < bike.speed < 0.9 * speed
    assert bike.across < touched_at + 0.01


@pytest.mark.parametrize(("degrees", "km_an_hour"), [(50, 40), (20, 150)])
def test_a_steep_or_a_hard_hit_is_a_crash_that_throws_the_rider_onto_the_road(touch, degrees, km_an_hour):
    ride, _ = touch("rail", degrees, km_an_hour)
    bike, landing = ride.the(Bike), ride.the(Penalty).landing
    assert (bike.speed, ride.the(Incidents).count) == (0, 1)
    assert abs(landing) > 2
    assert ride.level.road.paving.covers(bike.place + landing)


def test_under_rules_1_a_graze_is_a_crash(touch):
    ride, _ = touch("rail", 18, conditions=Conditions(Rules(1)))
    assert (ride.the(Bike).speed, ride.the(Incidents).count) == (0, 1)


def test_no_steering_at_a_rail_gets_through_it_and_a_rewind_rides_the_same(touch):
    ride, _ = touch("rail", 10, 70)
    rows = []
    for _ in range(90):
        ride.step(Hands(steer=1, throttle=1))
        rows.append(trace_row(ride))
    assert max(row["across"] for row in rows) < 2.01
    assert ride.the(Scrape).step > rows[30]["step"]
    for row in rows[::-20]:
        ride.seek(row["step"])
        assert trace_row(ride) == row


@pytest.mark.parametrize(
    "segments",
    [
        "{ length = 120, turn = 90, radius = 25 }, { length = 10 }",  # the finish comes before it is paid for
        "{ length = 100, turn = 180, radius = 10 }, { length = 30 }",
        '{ length = 110, turn = 60, radius = 50, surface = "gravel" }, { length = 50, surface = "gravel" }',
    ],
    ids=["last bend", "hairpin", "gravel"],
)
def test_leaning_on_a_rail_is_never_quicker_than_braking(segments, level_3, ride_of):
    ride = ride_of(level_3(f"segment = [{segments}]\nroad.width = 6"), handling=Handling.SPORT)
    clean, scraped = [], []
    for daring in 1.06, 1.1, 1.15, 1.2, 1.3, 1.4:
        ride.restart()
        lap = ride_lap(ScriptedRide(ride), Practised(daring), give_up=True)
        if not lap.incidents:
            (scraped if ride.the(Scrape).step > 0 else clean).append(lap.seconds)
            assert lap.medal
    assert min(scraped) > min(clean)
