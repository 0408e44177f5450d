"""On foot: TakeStance, ParkBikes, PickFootsteps and MovePhotographers, through whole rides."""

import pytest

from components.photographer import TETHER
from game.api import ScriptedRide, UserError, open_ride
from game.level.loading import load_level
from game.ride import Ride
from game.timeline.replay import open_replay


@pytest.fixture
def opened(tmp_path):
    def of(scenery="", more="", handling="classic"):
        text = f'format = 3\nhandling = "{handling}"\n[road]\nrails = false\n'
        text += f"[[segment]]\nlength = 300\nscenery = [{scenery}]\n{more}"
        (tmp_path / "walk.toml").write_text(text, encoding="utf-8")
        return open_ride(tmp_path / "walk.toml")

    return of


def walk(ride, steps, heading=90, **how):
    return [ride.walk(heading, **how) for _ in range(steps)]


@pytest.mark.parametrize("handling", ["classic", "sport"])
def test_the_bike_stops_and_stays_while_its_rider_walks(opened, handling):
    with opened(more="climb = -30", handling=handling) as ride:
        ride.seek(40)
        assert not ride.walk()["afoot"]
        walk(ride, 150, pace=0)
        parked = ride.row["distance"]
        upright, crouched = walk(ride, 20, 180)[-1], walk(ride, 20, 180, crouch=True)[-1]
        assert parked - upright["north"] == pytest.approx(1.2, abs=0.01)
        assert upright["north"] - crouched["north"] == pytest.approx(0.53, abs=0.01)
        assert (crouched["afoot"], crouched["crouched"], crouched["engine"]) == (True, True, False)
        assert ride.row["distance"] == parked
        ride.drive()
        assert (ride.photographer["afoot"], ride.photographer["engine"]) == (False, True)


def test_with_no_engine_the_throttle_does_nothing(opened):
    with opened() as ride:
        speeds = [ride.drive(throttle=1, engine=False)["speed"] for _ in range(5)]
        assert 0 < speeds[-1] < speeds[0] < ride.drive(throttle=1)["speed"] + 0.2


def test_one_goes_only_a_little_way(opened):
    with opened() as ride:
        assert walk(ride, 800)[-1]["east"] == pytest.approx(TETHER, abs=0.1)


WALL = "[[building]]\npoints = [[6, -60], [20, -60], [20, 60], [6, 60]]"
LAKE = '[[area]]\ncover = "water"\npoints = [[8, -60], [60, -60], [60, 60], [8, 60]]'


@pytest.mark.parametrize(
    ("scenery", "more", "stops_by"),
    [("", WALL, 5.6), ("", LAKE, 9), ('{ kind = "pond", along = 2, across = 24, height = 30 }', "", 16)],
)
def test_not_through_walls_or_water(opened, scenery, more, stops_by):
    with opened(scenery, more) as ride:
        assert 3 < walk(ride, 340)[-1]["east"] < stops_by


@pytest.mark.parametrize(("kind", "room"), [("elephant", 2.5), ("rock", 2)])
def test_one_goes_round_an_animal_or_a_thing(opened, kind, room):
    with opened(f'{{ kind = "{kind}", along = 12, across = 1.4, height = 3 }}') as ride:
        places = [complex(each["north"], each["east"]) for each in walk(ride, 400, 0)]
        assert min(abs(place - (12 + 1.4j)) for place in places) > room
        assert places[-1].real > 14


def test_a_rewind_gives_the_herd_that_was_walked_up_to(opened):
    def herd(ride):
        return [
            (row["east"], row["north"], row["doing"]) for row in ride.sightings() if row["kind"] == "zebra"
        ]

    zebras = '{ kind = "zebra", along = 4, across = 16, roam = 10, herd = { count = 3, step = [3, 2] } }'
    with opened(zebras) as walked, opened(zebras) as stood:
        walk(walked, 280, 80)
        walk(stood, 280, pace=0)
        before = herd(walked)
        walked.seek(10)
        walked.seek(280)
        assert herd(walked) == before != herd(stood)


def test_a_rewind_and_a_replay_walk_the_same_way(opened, tmp_path):
    with opened(more=WALL) as ride:
        seen = [*walk(ride, 150, 70), *walk(ride, 30, 200, crouch=True)]
        ride.save_replay(path := tmp_path / "walk.json")
        ride.seek(100)
        assert ride.photographer == seen[99]
        ride.drive()
        ride.seek(150)
        assert not ride.photographer["afoot"]
    level = load_level(tmp_path / "walk.toml")
    with Ride(level) as again:
        again.restart(open_replay(path, level).controls)
        again.seek(180)
        assert ScriptedRide(again).photographer == seen[-1]
    path.write_text(path.read_text().replace("true", "false", 1))
    with pytest.raises(UserError, match="damaged"):
        open_replay(path, level)
