import copy
import math
from functools import partial

import pytest

from game.api import LevelError, open_ride
from game.api.assignments import subject_rows
from game.level.loading import load_level
from game.ride import Ride
from game.timeline.replay import open_replay
from tests.game.assignments.levels import ELEPHANTS, POND, level_text
from tests.riding.photographers import DAWDLER, TEARAWAY, Photographer, photograph, place_of

ZEBRA = '{ kind = "zebra", along = 30, across = 0 }'
COW = '{ kind = "cow", along = 0, across = 30 }'


@pytest.fixture
def assigned(tmp_path):
    def start(*given, **options):
        (tmp_path / "level.toml").write_text(f"format = 3\n{level_text(*given, **options)}", encoding="utf-8")
        rides.append(open_ride(tmp_path / "level.toml", assignment=0))
        return rides[-1]

    rides = []
    yield start
    for ride in rides:
        ride.close()


@pytest.fixture
def near(assigned):
    """A zebra stands dead ahead, and a cow to the right."""
    return partial(assigned, things=(ZEBRA, COW), subject="zebra")


def wait(ride, steps, **controls):
    for _ in range(steps):
        ride.drive(brake=1, **controls)


def centred(ride, zoom=6):
    (zebra,) = ride.subjects()
    return {"yaw": math.degrees(math.atan2(zebra["east"], zebra["north"])), "zoom": zoom}


def test_a_skilled_photographer_gets_three_stars_and_each_foil_fails_for_its_own_reason(assigned):
    def play(*manner):
        things = [each.replace("400", "700") for each in (ELEPHANTS, POND)]
        return photograph(assigned('doing = "drinking"', things, length=900), *manner)

    skilled, dawdler, tearaway = play(), play(DAWDLER), play(TEARAWAY)
    assert (skilled["stars"], skilled["failure"], skilled["best"]["doing"]) == (3, None, "drinking")
    assert (dawdler["stars"], dawdler["failure"]) == (0, "The light went with 250 m still to ride.")
    assert (tearaway["stars"], tearaway["cause"]) == (0, "bolted")
    assert tearaway["failure"].startswith("They bolted from your engine at ")


def test_even_a_bold_herd_that_was_placed_standing_is_gone_once_it_bolts(assigned):
    ride = assigned()
    homes = [place_of(each) for each in ride.subjects()]
    photograph(ride, TEARAWAY)
    wait(ride, 450)
    assert min(abs(place_of(each) - home) for each, home in zip(ride.subjects(), homes, strict=True)) > 25


@pytest.mark.parametrize(("lens", "advice"), [(1, "get closer"), (4, "zoom in, or get closer")])
def test_it_advises_no_more_zoom_than_the_lens_has(near, lens, advice):
    ride = near(f"lens = {lens}")
    assert ride.shoot(**centred(ride) | {"zoom": 1})["advice"] == advice


def test_a_clear_centred_picture_earns_a_star_and_uses_a_frame(near):
    ride = near("film = 2\nwithin = 20")
    assert [ride.assignment[key] for key in ("film", "seconds", "stars", "over")] == [2, 20, 0, False]
    assert ride.photograph(**centred(ride))["subject"] == "zebra"
    assert (ride.assignment["film"], ride.assignment["stars"]) == (2, 0)
    shot = ride.shoot(**centred(ride))
    assert (shot["stars"] > 0, shot["fault"], shot["picture"].size) == (True, None, (960, 600))
    assert ride.shoot(yaw=90, zoom=6)["fault"] == "That is a cow, not a zebra."
    assert [ride.assignment[key] for key in ("film", "stars", "over", "failure")] == [
        0,
        shot["stars"],
        True,
        None,
    ]


def test_with_no_film_nothing_counts_and_the_failure_names_the_best_frames_fault(near):
    ride = near("film = 1\nlens = 1")
    assert ride.shoot(**centred(ride))["stars"] == 0
    assert ride.assignment["failure"] == "You ran out of film. The zebra is too small in the picture."
    assert (ride.shoot(**centred(ride))["stars"], ride.assignment["film"]) == (0, 0)


def test_a_rewind_gives_back_no_film_no_time_and_no_moment(near):
    ride = near("within = 10")
    wait(ride, 90)
    ride.shoot(yaw=180)
    ride.seek(30)
    assert (ride.assignment["film"], ride.assignment["seconds"]) == (5, 7)
    assert ride.shoot(**centred(ride))["fault"] == "That moment has passed."
    ride.seek(90)
    assert (ride.assignment["film"], ride.assignment["seconds"], ride.assignment["stars"]) == (4, 5, 0)
    assert ride.shoot(**centred(ride))["stars"]


@pytest.mark.parametrize(("steps", "horn", "cause"), [(60, False, "light"), (10, True, "bolted")])
def test_a_rewind_does_not_undo_a_failure(near, steps, horn, cause):
    ride = near("within = 2")
    wait(ride, steps, horn=horn)
    ride.seek(0)
    assert (ride.assignment["over"], ride.assignment["cause"]) == (True, cause)
    assert ride.shoot(**centred(ride))["stars"] == ride.assignment["stars"] == 0


def test_a_seek_spends_the_time_that_it_skips_and_is_heard(assigned):
    ride = assigned("within = 100")
    ride.seek(90)
    assert ride.assignment["seconds"] == 97
    ride.seek(3000)
    assert ride.assignment["cause"] == "bolted"


def test_a_herd_that_is_wanted_running_has_to_be_startled_and_is_then_soon_gone(near):
    ride = near('doing = "running"')
    wait(ride, 10)
    assert "not running" in ride.shoot(**centred(ride))["fault"]
    wait(ride, 3, horn=True)
    wait(ride, 40)
    assert ride.shoot(**centred(ride))["stars"]
    assert not ride.assignment["over"]
    wait(ride, 330)
    assert ride.assignment["over"]


def test_the_skittish_have_to_be_stalked(assigned):
    zebras = ('{ kind = "zebra", along = 120, across = 14, herd = 2 }',)
    ride = assigned('nerves = "skittish"', zebras, "zebra")
    while not ride.assignment["over"]:
        ride.drive(throttle=ride.row["speed"] < 4)
    assert ride.assignment["failure"] == "They heard your engine, 42 m away, and bolted."
    assert photograph(assigned('nerves = "skittish"\nlens = 4\nsize = 0.3', zebras, "zebra"))["stars"] == 3


def test_with_at_only_that_herd_counts(assigned):
    ride = assigned("at = 400", (ZEBRA, '{ kind = "zebra", along = 400, across = 9 }'), "zebra")
    assert ride.shoot(zoom=6)["fault"] == "Those are not the zebras that you were sent for."


def test_it_sets_its_own_start_weather_handling_and_sun(assigned):
    ride = assigned(
        'start = 250\nweather = "rain"\nhandling = "classic"\nwithin = 3', top="[traffic]\n[truck]"
    )
    first = ride.row
    assert (first["distance"], first["speed"], first["rain"], first["truck"]) == (250, 0, 0.8, None)
    wait(ride, 90)
    assert first["darkness"] < 0.2 < 0.55 < ride.row["darkness"]
    assert {row["kind"] for row in ride.sightings()} & {"car", "van", "tractor", "truck"} == set()


def test_a_retry_and_a_replay_have_the_same_animals(assigned, tmp_path):
    rides = [assigned('doing = "drinking"\nstart = 300', (ELEPHANTS, POND)) for _ in range(2)]
    homes = rides[0].subjects()
    for ride in rides:
        Photographer(ride).ride_there()
    rides[0].save_replay(tmp_path / "ride.json")
    level = load_level(tmp_path / "level.toml")
    replay = open_replay(tmp_path / "ride.json", level)
    with Ride(level, handling=replay.handling, conditions=replay.conditions) as again:
        again.restart(replay.controls)
        again.seek(len(replay.controls))
        assert subject_rows(again) == rides[0].subjects() == rides[1].subjects() != homes


def test_a_copy_has_film_of_its_own(near):
    ride = near()
    with copy.deepcopy(ride) as twin:
        twin.shoot(**centred(twin))
        wait(twin, 30)
        assert (twin.assignment["film"], ride.assignment["film"], ride.assignment["stars"]) == (5, 6, 0)
        assert ride.assignment["seconds"] - twin.assignment["seconds"] == 1


def test_riding_past_them_to_the_finish_ends_it_and_earns_no_medal(assigned):
    ride = assigned("start = 590", ('{ kind = "elephant", along = 600, across = 150 }',))
    while not ride.drive(throttle=1)["finished"]:
        pass
    assert (ride.assignment["cause"], ride.medal) == ("finish", None)


def test_what_cannot_be_opened_says_why(assigned, tmp_path):
    with pytest.raises(LevelError, match=r'level.toml:8:\d+: this level has no animal that is a "lion"'):
        assigned(subject="lion")
    for options, words in [
        ({"assignment": 1}, "there is no assignment 1; it has only number 0"),
        ({"assignment": -1}, "there is no assignment -1"),
        ({"assignment": 0, "rivals": 1}, "no rivals"),
        ({"assignment": {"subject": "elephant", "film": 0}}, "film"),
    ]:
        with pytest.raises(ValueError, match=words):
            open_ride(tmp_path / "level.toml", **options)
    with open_ride(tmp_path / "level.toml") as plain, pytest.raises(ValueError, match="has no assignment"):
        assert plain.assignment is None
        plain.shoot()
