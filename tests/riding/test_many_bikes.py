"""Several bikes in one ride."""

import copy
import math
from dataclasses import astuple

import esper
import pytest

from components.frame import Camera
from components.ride import Bike, Handling, Hands, Incidents, Timing
from components.sound import Listener
from components.traffic import Vehicle
from components.wildlife import Agenda
from game.carry_over import carry_over
from game.mods import Mods
from systems.common.riders import followed, handling_of

LANE = "[[segment]]\nlength = 300\nturn = 40\nradius = 80\n[[segment]]\nlength = 300\n"
HERD = '[[segment]]\nlength = 2000\nscenery = [{ kind = "zebra", along = 1500, across = 30, roam = 20 }]'


def part(ride, entity, kind=Bike):
    with ride.world():
        return esper.component_for_entity(entity, kind)


def states(ride):
    with ride.world():
        return {entity: astuple(bike) for entity, bike in esper.get_component(Bike)}


def weaving(step):
    return Hands(steer=0.3 * math.sin(step / 9), throttle=1)


@pytest.mark.parametrize("handling", Handling)
def test_a_bike_rides_as_it_would_alone_beside_one_of_the_other_handling(ride_of, handling):
    (other,) = set(Handling) - {handling}
    alone, shared = ride_of(LANE, handling=handling), ride_of(LANE, handling=other)
    alone.the(Bike).speed, alone.the(Bike).handled = 0.0, True
    second = shared.add_bike(handling=handling)
    for step in range(120):
        hands = weaving(step) if step < 60 else None
        alone.step(hands)
        shared.step(others={second: hands} if hands else None)
    assert part(shared, second) == alone.the(Bike) != shared.the(Bike)
    assert alone.the(Bike).distance > 30


def test_other_bikes_change_neither_the_players_ride_nor_the_ids_of_things(ride_of, level_2):
    level = level_2(LANE + HERD)
    alone, shared = ride_of(level), ride_of(level)
    added = [shared.add_bike(4.0 * number, 1.0) for number in range(5)]
    for ride in (alone, shared):
        ride.seek(200)
    assert (shared.the(Bike), list(shared.placements)) == (alone.the(Bike), list(alone.placements))
    assert min(added) > max(shared.placements)


def test_every_humans_ride_is_the_same_after_a_seek_and_in_a_copy(ride_of):
    ride, ridden = ride_of(LANE), {}
    second, third = ride.add_bike(across=1), ride.add_bike(9, handling=Handling.SPORT)
    ride.add_bike(20)
    for step in range(100):
        ride.step(Hands(throttle=0.5) if step % 20 else None, {second: weaving(step), third: weaving(-step)})
        ridden[ride.now] = states(ride)
    with copy.deepcopy(ride) as twin:
        for step in (45, 100, 1, 61, 100):
            for each in (ride, twin):
                each.seek(step)
                assert states(each) == ridden[step]


def test_riding_on_from_an_earlier_step_forgets_what_every_bike_did_after_it(ride_of):
    ride = ride_of(LANE)
    second = ride.add_bike()
    for _ in range(80):
        ride.step(others={second: Hands(throttle=1)})
    ride.seek(40)
    for _ in range(10):
        ride.step(others={second: Hands(brake=1)})
    braked = states(ride)
    ride.seek(0)
    ride.seek(50)
    assert (states(ride), ride.history.last) == (braked, 50)


def test_a_step_with_no_hands_gives_the_autopilot_a_bike_that_a_human_rode_before(ride_of):
    ride = ride_of(LANE)
    second = ride.add_bike()
    for _ in range(10):
        ride.step(others={second: Hands(brake=1)})
    ride.seek(0)
    ride.step()
    assert (part(ride, second).speed > 0, ride.history.last) == (True, 1)


def test_a_bike_that_joins_late_is_there_from_that_step_on(ride_of):
    ride = ride_of(LANE)
    ride.seek(50)
    late = ride.add_bike(100)
    for step in range(40):
        ride.step(others={late: weaving(step)})
    ridden = states(ride)
    ride.seek(49)
    assert list(states(ride)) == [ride.player]
    with pytest.raises(ValueError, match="not a bike"):
        ride.step(others={late: Hands()})
    ride.seek(90)
    assert states(ride) == ridden


def test_a_bike_that_joins_a_recorded_ride_rides_on_autopilot_and_leaves_the_record(ride_of):
    ride = ride_of(LANE)
    for step in range(70):
        ride.step(weaving(step))
    players = astuple(ride.the(Bike))
    ride.seek(0)
    second = ride.add_bike()
    ride.seek(70)
    assert (astuple(ride.the(Bike)), part(ride, second).distance > 15) == (players, True)


def test_the_players_bike_is_the_marked_one(ride_of):
    def add_an_older_bike():
        esper.add_component(1, Bike(distance=77))

    assert ride_of(LANE, mods=Mods(add_an_older_bike)).the(Bike).distance == 0


@pytest.mark.parametrize("handling", Handling)
def test_all_get_through_traffic_and_finishers_hold_nobody_up(ride_of, level_2, handling):
    ride = ride_of(level_2("road.width = 6\ntraffic.per_km = 15\n" + LANE), handling=handling)
    ahead = [ride.add_bike(distance) for distance in (400, 550)]
    ride.ride_lap(6000)
    assert ride.over
    for bike in ahead:
        assert (part(ride, bike, Timing).laps, part(ride, bike).speed) == (1, 0)
        assert part(ride, bike).distance == pytest.approx(ride.the(Bike).distance)
    with ride.world():
        assert esper.get_component(Vehicle)
        assert [incidents.count for _, incidents in esper.get_component(Incidents)] == [0, 0, 0]
    finished = states(ride)
    ride.seek(50)
    ride.ride_lap()
    assert states(ride) == finished


def test_a_herd_wakes_for_any_bike(ride_of, level_2):
    ride = ride_of(level_2(HERD))
    ride.add_bike(1300)
    ride.seek(2)
    with ride.world():
        assert len(esper.get_component(Agenda)) == 1


def test_a_bike_needs_a_real_place(ride_of):
    with pytest.raises(ValueError, match="nan"):
        ride_of(LANE).add_bike(math.nan)


def test_any_bike_can_be_followed_and_that_changes_no_ride(ride_of):
    watched, plain = ride_of(LANE), ride_of(LANE)
    for ride in (watched, plain):
        ride.seek(10)
        ahead = ride.add_bike(40)
    watched.follow(ahead)
    for _ in range(20):
        for ride in (watched, plain):
            ride.step()
        watched.frame()
        watched.voices()
    assert states(watched) == states(plain)
    assert watched.the(Camera).place == watched.the(Listener).place == part(watched, ahead).place
    assert (list(plain.frame().bikes), list(watched.frame().bikes)) == ([ahead], [])
    watched.seek(5)
    watched.frame()
    assert watched.the(Camera).place == watched.the(Bike).place


def test_a_reload_keeps_the_players_place_in_a_ride_with_other_bikes(ride_of):
    old, new = ride_of(LANE), ride_of(LANE)
    for ride, step in ((old, 60), (new, 0)):
        ride.add_bike(30)
        ride.seek(step)
    carry_over(old, new)
    assert (new.now, new.the(Bike), len(states(new))) == (60, old.the(Bike), 2)


@pytest.mark.parametrize(("joins", "now"), [(0, 0), (0, 40), (10, 40), (40, 40)])
@pytest.mark.parametrize(
    "edited",
    [LANE, LANE + 'scenery = [{ kind = "cow", along = 9, across = 9 }]', LANE.replace("300", "320", 1)],
    ids=["same", "scenery", "road"],
)
def test_a_reload_keeps_the_other_bikes_and_the_one_that_is_followed(ride_of, joins, now, edited):
    old, new = ride_of(LANE), ride_of(edited)
    old.seek(joins)
    old.add_bike(20)
    old.follow(rival := old.add_bike(50, 1, Handling.SPORT))
    old.seek(now)
    carry_over(old, new)
    with new.world():
        twin = followed()
        assert handling_of(twin) is Handling.SPORT
    assert (new.now, len(states(new))) == (now, 3)
    assert part(new, twin).place == pytest.approx(part(old, rival).place)
    new.seek(now + 40)
    new.seek(now)
    assert part(new, twin).place == pytest.approx(part(old, rival).place)


def test_a_bike_that_has_finished_stays_there_after_a_reload(ride_of):
    old, new = ride_of(LANE), ride_of(LANE)
    rival = old.add_bike(old.level.road.route.length - 1)
    old.seek(60)
    carry_over(old, new)
    new.seek(90)
    assert (part(old, rival, Timing).laps, part(new, rival).place) == (1, part(old, rival).place)
