import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.level import Look
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from components.values.mesh import ROD_X, X, Y, Z
from components.world import the
from game.scenery import catalog
from systems.common.scenery_index import SceneryIndex
from systems.frame.shadows import MAX_SHADOWS, CastShadows
from tests.systems.hills import SLOPE, START, stage_hills
from tests.systems.staging import gather, stage, thing

BEHIND, LEFT = math.pi, -math.pi / 2


def casters():
    gather()
    CastShadows().process()
    return the(DrawList).shadows


def cast(stretch, *given, sun=BEHIND, along=20, count=1, **thing_is):
    """The shadows' corners, as `forward + right * 1j` from the thing's foot."""
    esper.clear_database()
    stage(Daylight(sun, RESTING_FOCAL / stretch), *given)
    for _ in range(count):
        thing(along, **thing_is)
    shadows, shapes = casters(), the(SceneryIndex).mesh_table.casters
    copies = shapes.copies(shadows.variants)
    rows, corners = shadows.rows[copies.owners], shapes.vertices[copies.sources]
    fallen = sum(
        rows[name] * corners[:, axis] for name, axis in {"x": X, "y": Y, "z": Z, "rod": ROD_X}.items()
    )
    return rows["start"] + rows["away"] * fallen - along


@pytest.mark.parametrize("stretch", [2, 5])
def test_a_shadow_starts_at_the_feet_points_away_from_the_sun_and_lengthens_as_it_sinks(stretch):
    corners = cast(stretch)  # of a board 2 m tall and wide
    assert (corners.real.min(), corners.real.max()) == approx((0, 2 * stretch), abs=0.5)
    assert corners[np.abs(corners.real) < 1e-3].imag.max() == approx(1)


def test_under_a_high_sun_it_is_as_long_as_its_caster_is_deep():
    assert np.ptp(cast(0.01).real) == approx(2, abs=0.01)


def test_a_trees_shadow_has_a_thin_trunk_and_a_wide_crown():
    corners = cast(5, kind=catalog.shipped("broadleaf").kind, height=10)
    assert np.abs(corners[corners.real < 8].imag).max() < 0.7
    assert np.abs(corners.imag).max() == approx(4, abs=0.4)


def test_a_buildings_shadow_starts_from_its_walls():
    barn = catalog.shipped("barn").kind
    low, high = (cast(stretch, sun=LEFT, kind=barn, height=8, along=40) for stretch in (4, 0.1))
    assert low.imag.max() > 30
    assert (np.ptp(low.real), low.imag.min()) == approx((np.ptp(high.real), high.imag.min()), abs=1)


def test_as_the_sun_passes_the_side_a_flat_things_shadow_neither_thins_to_a_line_nor_jumps():
    before, after = (np.unique(cast(3, sun=LEFT + turn).round(3)) for turn in (-1e-3, 1e-3))
    assert np.ptp(before.real) == approx(2, abs=0.02)
    assert np.abs(before[:, None] - after).min(axis=1).max() < 0.05


def test_a_faint_things_shadow_narrows():
    assert np.abs(cast(2, opacity=0.25).imag).max() == approx(0.25, abs=0.01)


def test_a_crowd_casts_only_so_many():
    one = len(cast(2))
    assert len(cast(2, Look(), count=MAX_SHADOWS + 5)) == one * MAX_SHADOWS


@pytest.mark.parametrize(
    ("stretch", "look", "along"), [(-9, Look(), 20), (2, Look(shadows=False), 20), (2, Look(), 80)]
)
def test_there_is_none_at_night_or_when_turned_off_or_far_away(stretch, look, along):
    assert not len(cast(stretch, look, along=along))


def test_on_a_hill_it_starts_at_its_casters_own_level():
    stage_hills(Camera(elevation=START), Daylight(BEHIND, RESTING_FOCAL / 4))
    thing(20)
    assert casters().rows["level"] == approx([20 * SLOPE - EYE_HEIGHT], abs=0.01)
