import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.frame import Daylight
from components.level import Look
from components.values.lens import RESTING_FOCAL
from components.values.spaces import FORWARD, RIGHT
from game.scenery import catalog
from systems.frame.shadows import MAX_SHADOWS, CastShadows
from tests.systems.staging import area, gather, laid, stage, thing


def cast(stretch, *given, along=20, count=1, **thing_is):
    """The shadow's corners, from the thing's foot, with the sun on the left."""
    esper.clear_database()
    stage(Daylight(-math.pi / 2, RESTING_FOCAL / stretch), *given)
    for _ in range(count):
        thing(along, **thing_is)
    gather()
    CastShadows().process()
    return (laid()[..., FORWARD] - along + 1j * laid()[..., RIGHT]).ravel()


@pytest.mark.parametrize("stretch", [2, 5])
def test_a_shadow_points_away_from_the_sun_and_lengthens_as_it_sinks(stretch):
    corners = cast(stretch)  # of a board 2 m tall, with a shadow 1 m in radius
    assert (corners.imag.min(), corners.imag.max()) == approx((-1, 2 * stretch + 1), abs=0.2)
    assert np.abs(corners.real).max() == approx(1, abs=0.02)


def test_a_trees_shadow_has_a_thin_trunk_and_a_wide_crown():
    corners = cast(5, kind=catalog.shipped("broadleaf").kind, height=10)
    assert np.abs(corners[corners.imag < 8].real).max() < 0.7
    assert np.abs(corners.real).max() == approx(3.6, abs=0.2)


def test_a_buildings_shadow_starts_from_its_walls():
    barn = catalog.shipped("barn").kind
    low, high = (cast(stretch, kind=barn, height=8, along=40) for stretch in (4, 0.1))
    assert low.imag.max() > 32
    assert (np.ptp(low.real), low.imag.min()) == approx((np.ptp(high.real), high.imag.min()), abs=1)
    assert area(laid(), FORWARD) > 0.7 * np.ptp(high.real) * np.ptp(high.imag)


def test_a_faint_things_shadow_narrows():
    assert np.abs(cast(2, opacity=0.25).real).max() == approx(0.25, abs=0.01)


def test_a_crowd_casts_only_so_many():
    one = len(cast(2))
    assert len(cast(2, Look(), count=MAX_SHADOWS + 5)) == one * MAX_SHADOWS


@pytest.mark.parametrize(
    ("stretch", "look", "along"), [(-9, Look(), 20), (2, Look(shadows=False), 20), (2, Look(), 80)]
)
def test_there_is_none_at_night_or_when_turned_off_or_far_away(stretch, look, along):
    assert not len(cast(stretch, look, along=along))
