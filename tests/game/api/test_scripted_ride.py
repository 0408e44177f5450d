import json
import math
import os
import subprocess
import sys

import esper
import numpy as np
import pytest
from pytest import approx

from components.frame import Sightings
from game.api import Kind, LevelError, Sprite, UserError, open_ride
from game.level.loading import load_level
from game.tools.reports import trace_row
from tests.replays import read_replay

LANE = """format = 1
bearing = 90
[[segment]]
length = 200
turn = 90
radius = 20
scenery = [{ kind = "cow", along = 12, across = 3 }]
[[segment]]
length = 100
"""


@pytest.fixture
def lane(tmp_path):
    (tmp_path / "lane.toml").write_text(LANE)
    return tmp_path / "lane.toml"


@pytest.fixture
def ride(lane):
    with open_ride(lane) as ride:
        yield ride


def test_importing_it_and_riding_need_no_display(lane):
    script = f"import sys, game.api as a; a.open_ride({str(lane)!r}).drive(); print('pyglet' in sys.modules)"
    environment = os.environ | {"DISPLAY": ""}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == "False\n"


def test_driving_gives_the_row_and_seeking_goes_back_through_it_and_on_by_autopilot(ride):
    rows = [ride.row, *(ride.drive(steer=0.1, throttle=1) for _ in range(40))]
    assert (rows[40]["step"], rows[40]["manual"], rows[40]["speed"]) == (40, True, approx(21))
    assert rows[40]["across"] > 0
    assert ride.seek(17) == ride.row == rows[17]
    assert (ride.seek(10**6)["finished"], ride.row["manual"]) == (True, False)
    assert ride.drive(throttle=1) == ride.seek(10**6)
    json.dumps(rows)


def test_more_than_full_steering_is_full_and_a_nan_is_refused(ride):
    full = ride.drive(steer=1, throttle=1)
    ride.seek(0)
    assert ride.drive(steer=50, throttle=9) == full
    with pytest.raises(ValueError, match="brake has to be a finite number"):
        ride.drive(brake=math.nan)
    assert ride.row == full


def test_the_road_ahead_follows_the_bend_and_slows_for_it(ride):
    near, before, after = (ride.road_ahead(metres) for metres in (10, 190, 210 + 10 * math.pi))
    assert near == approx({"east": 10, "north": 0, "elevation": 0, "heading": 90, "safe_speed": 75})
    assert (after["east"], after["north"], abs(after["heading"])) == approx((220, -30, 180))
    assert ride.road_ahead(215)["safe_speed"] < before["safe_speed"] < 30


def test_a_saved_replay_gives_the_ride_and_replaces_no_other_file(ride, lane, ride_of):
    for _ in range(30):
        ride.drive(steer=-0.5, throttle=1)
    ride.save_replay(str(lane.with_suffix(".json")))
    again = ride_of(load_level(lane))
    again.restart(read_replay(lane.with_suffix(".json"), again.level))
    again.seek(30)
    assert trace_row(again) == ride.row
    with pytest.raises(UserError, match="cannot overwrite it"):
        ride.save_replay(lane)


def test_a_bad_level_raises_checks_lines(lane):
    lane.write_text(LANE.replace("cow", "cwo"))
    with pytest.raises(LevelError, match=r'lane.toml:7:21: unknown kind "cwo"; did you mean "cow"'):
        open_ride(lane)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"handling": "rally"}, "the choices are"), ({"step_systems": [esper.Processor]}, "instance")],
)
def test_a_wrong_argument_says_what_is_wanted(lane, wrong, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        open_ride(lane, **wrong)


def test_closing_frees_the_world(lane):
    worlds = esper.list_worlds()
    with open_ride(lane) as ride:
        assert ride.sightings()[0]["kind"] == "cow"
    assert esper.list_worlds() == worlds
    with pytest.raises(ValueError, match="closed"):
        ride.drive()


class HideBySprite(esper.Processor):
    def process(self):
        for _, (kind, sprite) in esper.get_components(Kind, Sprite):
            sprite.opacity = float(kind.name != "cow")


class HideBySighting(esper.Processor):
    def process(self):
        sightings = esper.get_component(Sightings)[0][1]
        sightings.opacity[sightings.distances < 20] = 0


@pytest.mark.parametrize("system", [HideBySprite(), HideBySighting()])
def test_a_frame_system_changes_the_very_next_picture(ride, lane, system):
    with open_ride(lane, frame_systems=[system]) as hidden:
        without, usual = hidden.picture(320, 200), ride.picture(320, 200)
    _, columns, _ = np.nonzero(np.asarray(without) != np.asarray(usual))
    assert (usual.size, usual.mode) == ((320, 200), "RGB")
    assert 200 < np.median(columns) < 240
    assert ride.picture(50, 70).size == (50, 70)


def test_an_assignments_keys_may_hold_a_tuple_and_their_faults_are_worded_as_a_files(tmp_path):
    zebra = 'scenery = [{ kind = "zebra", along = 90, across = 9 }]'
    (level := tmp_path / "a.toml").write_text(f"format = 3\n[[segment]]\nlength = 150\n{zebra}")
    with open_ride(level, assignment={"subject": "zebra", "wants": ("facing",)}) as ride:
        assert ride.assignment["wants"] == ["facing"]
    with pytest.raises(
        ValueError, match=r'^lens must be at least 1, not 0\nunknown key "flim"; did you mean "film"'
    ):
        open_ride(level, assignment={"subject": "zebra", "flim": 2, "lens": 0})
