"""The figures that were published for Steve Howell's ride, each to its published precision."""

from collections import Counter

import pytest
from pytest import approx

from game.ride import Ride
from game.tools.reports import survey, trace


@pytest.fixture(scope="module")
def ride(safari):
    with Ride(safari) as ride:
        yield ride


@pytest.fixture(scope="module")
def rows(ride):
    ride.seek(0)
    return list(trace(ride))


def first(rows, condition):
    return next(row["step"] for row in rows if condition(row))


@pytest.mark.parametrize(
    ("step", "speed", "gaze", "depth"), [(885, 1.9357, 4, 0.1143), (1049, 0.2, 34.9525, 0.9986)]
)
def test_the_look_at_the_pigs(rows, step, speed, gaze, depth):
    row = rows[step]
    assert (row["speed"] / 30, row["gaze"], row["look_depth"]) == approx((speed, gaze, depth), abs=5e-5)


def test_when_the_look_begins_is_widest_and_ends(rows):
    assert first(rows, lambda row: row["gaze"]) == 885
    assert max(rows[:2000], key=lambda row: row["gaze"])["step"] == 1049
    assert first(rows[885:], lambda row: not row["gaze"]) == 1224
    assert first(rows, lambda row: row["segment"] == 3) == 1397


@pytest.mark.parametrize(
    ("step", "rider", "truck"), [(2000, 1831, 2274), (4000, 4796, 5051), (6000, 6790, 6931)]
)
def test_how_far_the_rider_and_the_truck_have_gone(rows, step, rider, truck):
    assert (round(rows[step]["distance"]), round(rows[step]["truck"]["distance"])) == (rider, truck)


def test_the_sky_and_the_headlights(rows):
    skies = [(rows[step]["sky_top"], rows[step]["sky_horizon"]) for step in (3000, 4000)]
    assert skies == [("#73A6C4", "#9A898F"), ("#517697", "#9C6662")]
    assert first(rows, lambda row: row["truck"]["headlights"]) == 3555


def test_the_smallest_lead_and_the_finish(rows):
    lead, step = min((row["truck"]["distance"] - row["distance"], row["step"]) for row in rows)
    assert (round(lead), step) == (50, 6374)
    assert rows[-1]["step"] == approx(6746, abs=10)
    assert (rows[-1]["finished"], rows[-1]["distance"]) == (True, 7520)
    assert all(row["on_road"] for row in rows)


def test_what_is_sighted_as_the_cat_freezes(ride):
    ride.seek(1529)
    things = survey(ride)
    on_segment = {row["kind"]: (row["right"], row["forward"]) for row in things if row["segment"] == 3}
    assert on_segment["cat"] == approx((0.38, 23.63), abs=0.005)
    assert on_segment["tower"] == approx((20.40, 355.61), abs=0.005)
    trees = Counter(row["fate"] for row in things if row["kind"] == "conifer" and 2 <= row["segment"] <= 9)
    assert trees == {"kept": 136, "behind": 30, "horizon": 48}
