"""Sport handling, ridden whole."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from components.ride import Bike, Controls, Handling, Lap, Scrape, Tyres
from game.api import LevelError, open_ride
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.medals import Medal, medal_for, medal_trail, medals_of
from game.ride import Ride
from game.scenes.ride.bend_warning import next_bend
from game.support.errors import UserError
from game.support.stored import write_stored
from game.timeline.replay import open_replay, replay_of
from game.tools.reports import trace_row
from tests.riding.players import keys
from tests.riding.routes import autopilot_fault, random_sport_level
from tests.riding.sport_players import CAREFUL, COASTS, NEVER_BRAKES, TUNED, ride_lap

SAMPLE = Path(__file__).parents[1] / "samples" / "replay-2"
BEND = "segment = [{ length = 400, turn = 90, radius = 30 }, { length = 100 }]"
COW = 'segment = [{ length = 600, scenery = [{ kind = "cow", along = 100, across = 0 }] }]'


@pytest.fixture
def file_of(tmp_path):
    def write(text, head='format = 2\nhandling = "sport"'):
        (tmp_path / "sport.toml").write_text(f"{head}\n{text}", encoding="utf-8")
        return tmp_path / "sport.toml"

    return write


@pytest.mark.parametrize("name", shipped_levels())
def test_on_every_level_care_earns_bronze_and_skill_gold_and_never_braking_bronze_at_most(name):
    with open_ride(name, handling="sport") as ride:
        laps = []
        tuned = TUNED._replace(daring=1.25) if name == "safari" else TUNED  # its corners can be cut
        for player in CAREFUL, tuned, NEVER_BRAKES, COASTS:
            ride.seek(0)
            laps.append(ride_lap(ride, player, round(ride.medals["bronze"] * 30) + 2, give_up=True))
    assert [lap.medal for lap in laps[:3]] == ["bronze", "gold", None]
    assert laps[3].medal in (None, "bronze")  # by scraping round
    assert not laps[3].medal or laps[3].seconds > laps[1].seconds
    assert laps[0].on_road >= 0.99
    grip = 8 if name in ("reserve", "wetland") else 12  # it is all gravel
    assert grip < laps[0].sideways < grip + 3


@pytest.mark.parametrize("seed", range(16))
def test_the_autopilot_finishes_a_random_hilly_route_on_the_road(seed, file_of, ride_of):
    assert not autopilot_fault(
        ride_of(load_level(file_of(random_sport_level(seed), "format = 2")), scenery=False)
    )


def test_only_new_levels_are_sport_by_default():
    assert [name for name in shipped_levels() if load_level(name).handling is Handling.SPORT] == [
        "coast",
        "north",
        "pass",
        "reserve",
        "wetland",
    ]


def through_bend(ride, times_the_sign):
    """Holding the key, at a steady speed. Gives the tyres' loads, to the exit, the verge or the rail."""
    bike, road, loads = ride.the(Bike), ride.level.road, []
    speed = times_the_sign * next_bend(road, Bike(distance=300), Handling.SPORT).safe_speed
    while (
        bike.on_road and bike.distance < 480 and ride.the(Scrape).step < 0 and not (loads and not bike.speed)
    ):
        ride.step(keys(int(400 - 12 * speed < bike.distance < 440), int(bike.speed < speed)))
        loads.append(ride.the(Tyres).load)
    return loads


@pytest.mark.parametrize(("times_the_sign", "gets_round"), [(1, True), (1.2, True), (1.6, False)])
def test_the_sign_tells_the_truth_and_the_tyres_warn_first(times_the_sign, gets_round, file_of, ride_of):
    ride = ride_of(load_level(file_of(BEND)))
    loads = through_bend(ride, times_the_sign)
    assert (ride.the(Bike).distance >= 480) == gets_round
    if not gets_round:
        assert (ride.the(Scrape).step > 0, ride.the(Scrape).side) == (True, -1)
        assert ride.the(Bike).across < -1.9
        assert min(loads[-10:]) > Tyres.WARNING


def test_braking_when_the_sign_says_so_reaches_the_bend_at_its_speed(file_of, ride_of):
    ride = ride_of(load_level(file_of(BEND)))
    bike, top = ride.the(Bike), 0
    while bike.distance < 398:
        warning = next_bend(ride.level.road, bike, Handling.SPORT)
        ride.step(keys(0, int(not warning.brake_now), int(warning.brake_now)))
        top = max(top, bike.speed)
    assert bike.speed == approx(warning.safe_speed, 0.05)
    assert top * 30 > 45


@pytest.mark.parametrize("handling", ["classic", "sport"])
def test_the_autopilot_keeps_to_a_speed_limit(handling, file_of):
    village = "{ length = 99, speed_limit = 30, climb = -30 }"
    text = f"segment = [{{ length = 500, climb = -90 }}, {village}, {{ length = 300 }}]"
    with open_ride(file_of(text), handling=handling) as ride:
        rows = [ride.seek(step) for step in range(1400)]
    speeds = [[row["speed"] * 3.6 for row in rows if row["segment"] == number] for number in range(3)]
    assert 29 < min(speeds[1]) <= max(speeds[1]) < 30.05
    assert min(max(speeds[0]), max(speeds[2])) > 100


def test_a_crash_has_you_riding_again_in_two_seconds_with_room_to_pass_and_no_medal(file_of):
    with open_ride(file_of(COW)) as ride:
        assert any(ride.drive(throttle=1)["incidents"] for _ in range(300))
        rows = [ride.drive(throttle=1) for _ in range(60)]
        assert (rows[30]["speed"], rows[-1]["speed"] > 3) == (0, True)
        assert any(ride.drive(steer=ride.row["distance"] < 98, throttle=1)["finished"] for _ in range(900))
        assert (ride.row["incidents"], ride.medal) == (1, None)


@pytest.mark.parametrize("across", [0, 9])
def test_classic_keeps_its_hold_and_then_frees_a_pinned_bike_in_a_way_that_replays(across, ride_of, tmp_path):
    ride = ride_of(
        'segment = [{ length = 600, scenery = [{ kind = "rock", along = 90, across = 0, height = 40 }] }]'
    )
    bike, speed = ride.the(Bike), 0
    while not trace_row(ride)["incidents"] and ride.now < 2000:
        ride.step(keys(int(across and bike.distance > 20 and bike.yaw < 0.1), 1))
        speed = bike.speed or speed
    crashed = ride.now
    while not ride.the(Controls).put_back and ride.now < 2000:
        ride.step(keys(0, 1))
    assert (ride.now - crashed, bike.across) == (approx(max(30, 38 * (speed - 0.2)), abs=2), 0)
    write_stored(tmp_path / "r.json", replay_of(ride))
    again = ride_of(ride.level)
    again.restart(open_replay(tmp_path / "r.json", ride.level).controls)
    again.seek(ride.now)
    assert trace_row(again) == trace_row(ride)


def test_a_replay_keeps_its_handling_and_levers_and_is_refused_for_another_hill(file_of, ride_of, tmp_path):
    path, replay = file_of(BEND, "format = 2"), tmp_path / "r.json"
    with open_ride(path, handling="sport") as scripted:
        rows = [scripted.drive(0.1, 0.75, 0.2 * (step > 40), horn=step == 45) for step in range(50)]
        scripted.save_replay(replay)
    handling, controls, _ = open_replay(replay, level := load_level(path))
    ride = ride_of(level, handling=handling)
    ride.restart(controls)
    ride.seek(46)
    levers = ride.the(Controls)
    assert (handling, trace_row(ride), levers.throttle, levers.brake, levers.horn) == (
        "sport",
        rows[45],
        0.75,
        0.2,
        True,
    )
    with pytest.raises(UserError, match="for sport handling, not classic"):
        open_replay(replay, level, Handling.CLASSIC)
    for change in ("climb = 9", 'surface = "gravel"'):
        with pytest.raises(UserError, match="another version of this level"):
            open_replay(replay, load_level(file_of(BEND.replace("= 100", f"= 100, {change}"))))


@pytest.mark.parametrize(
    ("change", "message"),
    [({"rules": 3}, "needs rules 3"), ({"levers": [[0, 0, 0]]}, "damaged"), ({"format": 4}, "format 4")],
)
def test_a_replay_from_the_future_or_with_damaged_levers_is_refused(change, message, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(json.loads((SAMPLE / "replay.json").read_bytes()) | change))
    with pytest.raises(UserError, match=message):
        open_replay(tmp_path / "r.json", load_level(SAMPLE / "level.toml"))


def test_the_stored_sport_replay_rides_as_it_did():
    level = load_level(SAMPLE / "level.toml")
    handling, controls, conditions = open_replay(SAMPLE / "replay.json", level)
    with Ride(level, handling=handling, conditions=conditions) as ride:
        ride.restart(controls)
        for line in (SAMPLE / "trace.jsonl").read_text().splitlines():
            wanted = json.loads(line)
            ride.seek(wanted["step"])
            assert {key: trace_row(ride)[key] for key in wanted} == approx(wanted, abs=1e-6)
        assert (ride.over, trace_row(ride)["incidents"]) == (True, 2)


def test_a_medal_needs_its_time_and_a_clean_lap_by_hand(file_of):
    level = load_level(file_of(f"medals = {{ bronze = 30, silver = 20.1, gold = 10 }}\n{BEND}"))
    earned = [medal_for(level, Lap((steps,) * 4, True)) for steps in (300, 301, 603, 604, 900, 901)]
    assert earned == ["gold", "silver", "silver", "bronze", "bronze", None]
    assert not medal_for(level, Lap((9,) * 4, False))
    assert not medal_for(level, Lap((9,) * 4, True, incidents=1))


def test_a_levels_own_medals_have_to_be_in_order(file_of):
    with pytest.raises(LevelError, match="gold has to be the shortest"):
        open_ride(file_of(f"medals = {{ bronze = 10, silver = 20, gold = 30 }}\n{BEND}"))


@pytest.mark.parametrize(
    "text", ["segment = [{ length = 1 }]", "segment = [{ length = 300, climb = 100, surface = 'gravel' }]"]
)
def test_even_a_road_with_no_bend_has_four_times_and_a_platinum_that_can_be_had(text, file_of):
    with open_ride(file_of(text)) as ride:
        assert ride_lap(ride, CAREFUL).medal == "platinum"
        assert ride.medals["bronze"] > ride.medals["silver"] > ride.medals["gold"] > ride.medals["platinum"]


def test_a_flying_lap_has_to_be_quicker():
    circuit = load_level("circuit")
    assert 60 < medals_of(circuit)[Medal.GOLD] - medals_of(circuit, flying=True)[Medal.GOLD] < 150


@pytest.mark.parametrize("medal", Medal)
def test_a_medals_ghost_keeps_to_the_road_and_finishes_in_its_time(medal, safari):
    trail = medal_trail(safari, medal)
    assert (len(trail) - 1, trail[0, 4], trail[-1, 4]) == (medals_of(safari)[medal], 0, approx(7520))
    assert safari.road.paving.inset(trail[1:-1, 0] + 1j * trail[1:-1, 1]).min() > 0.2
    assert math.radians(25) < np.abs(trail[:, 3]).max() < math.radians(56)


@pytest.mark.parametrize(("segment", "incidents"), [(0, [1, 1]), (1, [0, 1])])
def test_a_thing_on_one_road_at_a_bridge_does_not_stop_a_bike_on_the_other(segment, incidents, file_of):
    cow = 'scenery = [{ kind = "cow", along = %d, across = 0 }]\n'
    first = "[[segment]]\nlength = 100\n" + cow % 70 * (segment == 0)
    spiral = "[[segment]]\nlength = 1\nturn = 270\nradius = 31\nclimb = 8\n"
    with open_ride(file_of(f"{first}{spiral}[[segment]]\nlength = 90\n{cow % 31 * segment}")) as ride:
        counts = []
        for before, after in ((60, 80), (268, 290)):
            while ride.row["distance"] < before:
                ride.seek(ride.row["step"] + 1)
            any(ride.drive(throttle=0.2)["distance"] > after or ride.row["speed"] == 0 for _ in range(200))
            counts.append(ride.row["incidents"])
    assert counts == incidents
