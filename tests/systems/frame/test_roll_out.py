from itertools import combinations, pairwise

import esper
from pytest import approx

from components.frame import Moment
from components.race import Race, Racer, Rival, Strength
from components.ride import Autopilot, Bike
from game.level.conditions import Conditions
from game.ride import Ride
from game.standings import standings_of
from systems.frame.roll_out import ASIDE, FURTHEST, RollOutFinishers

LENGTH = 100


def test_finishers_roll_on_smoothly_and_park_apart_in_their_order(level_from):
    level = level_from(f"[road]\nwidth = 8\n[[segment]]\nlength = {LENGTH}\n")
    with Ride(level, conditions=Conditions(race=Race(3, Strength.HARD))) as ride:
        places = []
        for _ in range(100):
            ride.step(Autopilot(top_speed=0.0))
        while ride.now < 330:
            for _ in range(5):
                ride.step(Autopilot(top_speed=0.0))
            ride.frame(64, 40)
            places.append({entity: each.place for entity, each in ride.the(Moment).others.items()})
        *home, _ = standings_of(ride)
        assert ride.the(Moment).place == ride.the(Bike).place
    parked = [places[-1][each.entity] for each in home]
    assert parked[0].real > parked[1].real > parked[2].real > LENGTH + 10
    assert all(abs(one - other) > 3 for one, other in combinations(parked, 2))
    assert all(abs(b[each] - a[each]) < 8 for a, b in pairwise(places) for each in a)


def test_only_one_who_has_finished_is_moved_and_comes_to_rest_beyond_the_line(level_from):
    level = level_from(f"[road]\nwidth = 8\n[[segment]]\nlength = {LENGTH}\n")
    with Ride(level, conditions=Conditions(race=Race(2, Strength.HARD))) as ride:
        ride.frame(64, 40)
        with ride.world():
            (winner, (_, racer)), (other, _) = esper.get_components(Rival, Racer)
            moments = ride.the(Moment).others
            racer.finished_at, racer.speed, waiting = -1000, 1.0, moments[other].place
            RollOutFinishers().process()
    assert moments[winner].place == approx(complex(LENGTH + FURTHEST, ASIDE), abs=0.01)
    assert moments[other].place == waiting
