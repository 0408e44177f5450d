"""The countdown, medals, ghosts, and records that keep their classes apart."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from components.movers import GhostRider
from components.ride import Bike, Handling, Incidents, Lap, Timing, Tyres
from game.challenges.reruns import Rerun, ride_again
from game.level.conditions import Conditions
from game.level.loading import load_level
from game.level.schema.assignments import AssignmentSpec
from game.medals import Medal, medal_for, medals_of
from game.profile.records import Record, best_medal, records_of, save_record
from game.profile.settings import Settings
from game.scenes.ride.ghosts import Ghost, ghosts_of
from game.scenes.ride.session import Session
from game.scenes.ride.trial import Trial
from game.support.chore import to_the_end
from game.timeline.replay import open_replay
from game.ui import icons
from game.ui.primitives import Icon
from systems.common.bike import turn_to
from tests.game.scenes.conftest import RING, SPRINT, best_record

SAMPLES = Path(__file__).parents[2] / "samples"
SPORT = Handling.SPORT


@pytest.fixture
def racer(play):
    """On the line, as the countdown begins."""

    def start(level=SPRINT, **more):
        player = play(level, handling=SPORT, **more)
        player.tap("enter")
        return player

    return start


def records(player):
    return records_of(player.ride.level, player.ride.handling)[0]


def ride_laps(player, laps):
    while player.ride.the(Timing).laps < laps:
        bike = player.ride.the(Bike)
        aim = turn_to(bike, player.ride.level.road.route.centre(bike.distance + 12))
        player.app.inputs.pad = (1.0 if aim > 0.12 else -1.0 if aim < 0 else 0.0, bike.speed < 0.5, 0)
        player.app.tick(1 / 30)
        assert player.ride.now < 3000


def test_the_countdown_holds_a_standing_bike_and_is_no_part_of_the_ride(racer):
    player = racer()
    player.tap("b")
    for beat in "321":
        player.hold("up", 0.5)
        assert beat in player.reads().split(" | ")
        player.hold("up", 0.5)
    assert (player.ride.now, player.ride.the(Bike).speed) == (0, 0)
    player.hold("up", 0.5)
    assert (player.ride.now, player.ride.the(Incidents).count) == (15, 0)
    assert "GO!" in player.reads()


def test_a_retry_is_on_the_line_at_once_with_a_short_countdown(racer):
    player = racer()
    player.hold("up", 4)
    player.tap("r")
    player.hold("up", 1)
    assert player.ride.now == 0
    player.hold("up", 0.5)
    assert player.ride.now > 0


def test_the_results_say_how_far_off_the_next_medal_is_and_offer_its_ghost(racer):
    player = racer()
    player.wait(3.2)
    player.hold("up", 8)
    medals = medals_of(player.ride.level)
    assert medals[Medal.GOLD] < player.ride.now <= medals[Medal.SILVER]
    (said,) = re.findall(r"([\d.]+) s to gold", player.reads())
    assert 0 <= float(said) - (player.ride.now - medals[Medal.GOLD]) / 30 < 0.1
    assert "Retry | Next | Race gold" in player.reads()
    assert best_medal(records(player)) is Medal.SILVER
    player.tap("right", "right", "enter")
    assert player.session.is_counting_down
    assert len(player.ride.the(GhostRider).trail) == medals[Medal.GOLD] + 1


def test_a_flying_lap_is_judged_by_flying_times(level_from):
    level = level_from(RING)
    standing, flying = medals_of(level), medals_of(level, flying=True)
    assert flying[Medal.GOLD] < flying[Medal.SILVER] < standing[Medal.GOLD]
    assert Trial(level, handling=SPORT).medal_times(True) == flying
    lap = Lap((1, 2, 3, flying[Medal.SILVER]), manual=True)
    assert [medal_for(level, lap._replace(flying=each)) for each in (False, True)] == ["platinum", "silver"]


def test_a_flying_lap_is_set_against_the_best_flying_lap_and_flying_medals(racer):
    player = racer(RING)
    ride_laps(player, 2)
    trial, lap = player.session.trial, player.ride.the(Timing).last_lap
    assert (lap.flying, trial.result.best_before) == (True, None)
    times = medals_of(player.ride.level, flying=True)
    medal = max((each for each in times if times[each] < lap.splits[-1]), key=times.get)
    (said,) = re.findall(rf"([\d.]+) s to {medal}", player.reads())
    assert 0 <= float(said) - (lap.splits[-1] - times[medal]) / 30 < 0.1


def test_a_put_back_forfeits_the_medal_and_the_hud_says_so_at_once(racer):
    player = racer()
    player.hold("up", 3.1)
    assert "No medal" not in player.reads()
    player.tap("b")
    player.hold("up", 0.1)
    assert "No medal" in player.reads()
    player.hold("up", 9)
    assert "No medal after a crash or put-back" in player.reads()
    assert [record.medal for record in records(player)] == [None]


def test_a_quicker_lap_with_no_medal_does_not_cost_the_medal(level_from):
    level = level_from(SPRINT)
    for steps, medal in ((99, None), (90, Medal.BRONZE), (80, None)):
        lap = {"splits": [1, 2, 3, steps], "trail": [(0, 0, 0, 0, 60)] * (steps + 1)}
        save_record(
            Record(level="x", fingerprint=level.ride_key(SPORT), handling=SPORT, medal=medal, **lap), level
        )
    kept, _ = records_of(level, SPORT)
    assert {record.steps: record.medal for record in kept} == {90: Medal.BRONZE, 80: None}


def test_the_gap_to_the_ghost_is_live(racer):
    racer().hold("up", 9)
    player = racer()
    player.wait(4)
    player.hold("up", 1)
    assert "+1.0 s | behind your best" in player.reads()
    player.hold("down", 1.5)
    assert player.session.gap > 45


def test_the_gap_is_in_time_and_between_steps():
    trail = np.zeros((5, 5))
    trail[:, 4] = 0, 2, 4, 3, 8  # put back on the way
    assert [Ghost("", trail).gap(3, metres) for metres in (1, 4, 7, 9)] == [2.5, 1, -0.75, None]


def test_a_key_goes_through_the_ghosts(racer):
    player, names = racer(), []
    for _ in range(5):
        player.tap("g")
        names.append(getattr(player.session.trial.ghost, "name", None))
    assert names == ["Bronze", "Silver", "Gold", "Platinum", None]
    assert player.ride.the(GhostRider).trail is None


def test_a_friends_replay_rides_as_it_was_ridden(play, tmp_path):
    friend = play(RING)
    friend.tap("enter")
    ride_laps(friend, 2)
    friend.save_replay(tmp_path / "lap.json")
    level = friend.ride.level
    run = to_the_end(ride_again(level, open_replay(tmp_path / "lap.json", level)))
    trails = {flying: each.trail for flying, each in ghosts_of("", run, level.road.route.length).items()}
    for flying in (False, True):
        assert trails[flying] == pytest.approx(np.array(best_record(level, flying=flying).trail), abs=1e-3)


def test_the_minimap_has_the_rider_where_the_road_went(play):
    player = play("[[segment]]\nlength = 100\nturn = 90\nradius = 30\n[[segment]]\nlength = 100")

    def dot():
        primitives = player.primitives(960, 600)
        return [
            (primitive.x, primitive.y)
            for primitive in primitives
            if isinstance(primitive, Icon) and primitive.svg == icons.RIDER
        ][1:]

    ((x, y),) = dot()
    player.ride.ride_lap()
    assert np.subtract(dot()[0], (x, y)) == pytest.approx((95, 95), abs=2)
    player.app.settings = Settings(minimap=False)
    assert dot() == []


@pytest.mark.parametrize(("load", "said"), [(0.5, set()), (0.9, {"GRIP LIMIT"}), (1.1, {"SLIDING"})])
def test_the_tyres_warn_before_they_slide(racer, load, said):
    player = racer()
    player.hold("up", 4)
    player.ride.the(Tyres).load = load
    assert {"GRIP LIMIT", "SLIDING"} & set(player.reads().split(" | ")) == said


def test_each_handling_has_its_own_record(play, racer):
    classic, sport = play(SPRINT), racer()
    sport.hold("up", 9)
    classic.sprint()
    assert classic.ride.now < sport.ride.now
    for player in (classic, sport):
        assert [(each.handling, each.steps) for each in records(player)] == [
            (player.ride.handling, player.ride.now)
        ]


def test_a_circuit_keeps_a_standing_and_a_flying_lap_and_each_has_its_ghost(play):
    player = play(RING)
    player.tap("enter")
    ride_laps(player, 2)
    kept = {record.flying: record for record in records(player)}
    assert kept[True].steps < kept[False].steps
    assert len(player.ride.the(GhostRider).trail) == kept[True].steps + 1
    player.tap("r")
    assert len(player.ride.the(GhostRider).trail) == kept[False].steps + 1


def test_release_1s_records_are_classic_and_their_trails_tell_a_flying_lap(user_folders):
    folder, level = user_folders / "records", load_level("circuit")
    folder.mkdir()
    for sample in (SAMPLES / "release-1").glob(f"{level.fingerprint}-*.json"):
        shutil.copy(sample, folder)
    trial = Trial(level)
    assert trial.best_of(flying=False)[-1] == 1272
    assert trial.best_of(flying=True)[-1] == 1195
    assert Trial(level, handling=SPORT).best_of(False) is None


@pytest.mark.parametrize(("name", "medal"), [("record-2.json", "gold"), ("record-3.json", "platinum")])
def test_a_sample_record_opens_whole_with_its_medal(user_folders, name, medal):
    sample = json.loads((SAMPLES / name).read_text())
    level = load_level(SAMPLES / "sprint.toml")
    (user_folders / "records").mkdir()
    shutil.copy(SAMPLES / name, user_folders / "records" / f"{sample['fingerprint']}-0.json")
    (record,), _ = records_of(level, SPORT)
    assert (record.medal, record.flying, record.splits) == (medal, False, sample["splits"])
    assert Trial(level, handling=SPORT).ghost_trail.tolist() == sample["trail"]


@pytest.mark.parametrize(("start", "counts"), [(None, True), (140, False)])
def test_the_late_start_of_an_assignment_earns_no_record(level_3, start, counts):
    level = level_3('[[segment]]\nlength = 150\nscenery = [{ kind = "zebra", along = 145, across = 12 }]')
    conditions = Conditions(assignment=start and AssignmentSpec(subject="zebra", start=start))
    session = Session(level, handling=SPORT, conditions=conditions)
    with session.ride:
        session.trial.start_lap(session.ride)
        assert session.trial.is_clean == counts


@pytest.mark.parametrize(("is_rewound", "name"), [(False, "Ana"), (True, "Ana (rewound)")])
def test_a_friend_who_rewound_is_labelled_so(level_from, is_rewound, name):
    trial = Trial(level_from(SPRINT))
    trial.add_friend("Ana", Rerun([], np.zeros((2, 5)), 30, None, is_rewound), is_race=True)
    assert trial.friend(False).name == name
