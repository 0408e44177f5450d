import numpy as np
import pytest

from game.api import open_ride
from game.assignments.assignment import assignment_on
from game.assignments.doubts import doubts_of
from game.level.loading import load_level

WOLVES = """
format = 3
sun = {{ time = "23:00", pace = 0, aurora = {aurora} }}
weather = {{ {weather} }}
[[segment]]
length = 400
scenery = [{{ kind = "wolf", along = 25, across = 9, herd = 3, roam = 4 }}]
"""
LAKE = """
format = 3
sun = {{ time = "{time}", pace = 0, aurora = 1 }}
land = {{ {land} }}
mountains = {{ hills = 0, ranges = [] }}
[[segment]]
length = 400
beside = {{ cover = "water", far = 900 }}
"""


@pytest.fixture
def written(tmp_path):
    def write(text, **keys):
        (path := tmp_path / f"{len(list(tmp_path.iterdir()))}.toml").write_text(text.format(**keys))
        return path

    return write


@pytest.mark.parametrize(
    ("aurora", "weather", "howls"), [(1, "", True), (0.1, "", False), (1, "snow = 0.8", False)]
)
def test_wolves_howl_only_under_an_aurora_that_shows(written, aurora, weather, howls):
    doings = set()
    with open_ride(written(WOLVES, aurora=aurora, weather=weather)) as ride:
        for step in range(360):
            ride.drive(brake=1)
            doings |= {each["doing"] for each in ride.sightings()} if step % 30 == 29 else set()
    assert ("howling" in doings) == howls


def test_the_aurora_is_fine_light_where_the_night_is_too_dark(written):
    shots = []
    for aurora in 0, 1:
        with open_ride(written(WOLVES, aurora=aurora, weather="")) as ride:
            shots.append(ride.photograph(yaw=22, pitch=-1, zoom=4))
    dark, aglow = shots
    assert "too dark" in dark["reasons"] and "under the aurora" in aglow["reasons"]
    assert aglow["score"] > 1.4 * dark["score"]


def test_it_is_in_the_ride_key_only_where_herds_roam(written):
    def key(text, aurora):
        level = load_level(written(text, aurora=aurora, weather=""))
        return level.ride_key(level.handling)

    idle = WOLVES.replace(", roam = 4", "")
    assert key(WOLVES, 0) != key(WOLVES, 1) and key(idle, 0) == key(idle, 1)


def water_of(path):
    with open_ride(path) as ride:
        return np.asarray(ride.picture(240, 150), float)[78:90, :40, :3]


def test_water_mirrors_the_curtains(written):
    green = water_of(written(LAKE, time="23:00", land=""))[..., 1]
    assert np.ptp(green, axis=1).max() > 25


def test_water_freezes_from_the_ice_line_up(written):
    plain, below, above = (
        water_of(written(LAKE, time="12:00", land=land)).mean() for land in ("", "ice = 9", "ice = -9")
    )
    assert below == pytest.approx(plain, abs=1) and above > plain + 20


def test_an_old_level_keeps_its_own_wolf(written):
    text = 'format = 1\nkinds.wolf = {{ like = "sheep" }}\n[[segment]]\nlength = 99\nscenery = [{entry}]'
    level = load_level(written(text, entry='{ kind = "wolf", across = 9 }'))
    assert (level.placements[0].kind.species.rare, level.warnings) == ("leaping", [])


def test_an_assignment_to_howl_needs_an_aurora_and_asks_more_of_its_light(written):
    text = WOLVES + '[[assignment]]\nsubject = "wolf"\ndoing = "howling"\nlight = "night"'
    levels = [load_level(written(text, aurora=aurora, weather="")) for aurora in (0, 1)]
    dark, aglow = (assignment_on(level, level.assignments[0]) for level in levels)
    assert ["aurora" in words for _, words in doubts_of(dark)] == [True] and not any(doubts_of(aglow))
    assert aglow.scores[1] > dark.scores[1]
