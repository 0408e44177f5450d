import math
from itertools import pairwise

import numpy as np
import pytest
import shapely

from components.values import mesh
from components.values.color import WHITE
from game.scenery import catalog
from game.scenery.pictures import read_drawing, shipped_drawing

BUILT = [name for name in catalog.NAMES if name not in catalog.ANIMALS]
OBLIQUE = 2  # the view that shows a solid's end and its side


def mesh_of(name):
    return catalog.shipped(name).kind.poses[0]


def on_screen(shape, detail, view=OBLIQUE):
    """Each corner's right and up, from far off."""
    corners = detail.views[view % len(detail.views)].astype(float)
    angle = math.tau * (view + 0.5) / mesh.MAX_VIEWS if shape.stance == "fixed" else 0
    right = corners[..., mesh.X] * math.cos(angle) - corners[..., mesh.Z] * math.sin(angle)
    return np.stack((right + corners[..., mesh.ROD_X], corners[..., mesh.Y] + corners[..., mesh.ROD_Y]), -1)


def outline(shape, detail, view=OBLIQUE):
    triangles = shapely.polygons(on_screen(shape, detail, view))
    return shapely.union_all(triangles[shapely.area(triangles) > 1e-9], grid_size=1e-5)


def triangles_at(name, pixels):
    return len(next(each for each in mesh_of(name).details if pixels >= each.from_pixels).views[0])


@pytest.mark.parametrize("name", catalog.NAMES)
def test_stands_on_the_ground_and_is_one_height_tall(name):
    shape = mesh_of(name)
    for detail in shape.details:
        ups = on_screen(shape, detail)[..., 1]
        assert ups.max() == pytest.approx(1, abs=0.07)
        # A far balloon has lost its basket, by less than two pixels.
        assert -0.03 <= ups.min() <= (0.16 if name == "balloon" and not detail.from_pixels else 0.001)


@pytest.mark.parametrize("name", BUILT)
def test_coarser_details_have_fewer_triangles_and_are_for_smaller_sizes(name):
    details = mesh_of(name).details
    assert 2 <= len(details) <= mesh.MAX_DETAILS
    assert details[-1].from_pixels == 0
    for finer, coarser in pairwise(details):
        assert len(coarser.views[0]) < len(finer.views[0])
        assert coarser.from_pixels < finer.from_pixels


@pytest.mark.parametrize("name", BUILT)
def test_a_change_of_detail_hardly_moves_the_outline(name):
    shape = mesh_of(name)
    for finer, coarser in pairwise(shape.details):
        before, after = outline(shape, finer), outline(shape, coarser)
        slack = 1.5 / finer.from_pixels  # a pixel and a half, at the size where the change is made
        strayed = (before - after.buffer(slack)).area + (after - before.buffer(slack)).area
        assert strayed < 0.02 * before.area
        assert after.area == pytest.approx(before.area, rel=0.25)


@pytest.mark.parametrize("name", sorted({*BUILT} - {"tower"}))  # a tower is seen from far off, but is rare
def test_small_things_are_cheap(name):
    assert triangles_at(name, 6) <= 8
    assert triangles_at(name, 15) <= 33


@pytest.mark.parametrize("name", BUILT)
def test_it_has_a_colour_if_and_only_if_it_is_painted(name):
    for detail in mesh_of(name).details:
        assert detail.views[0][..., mesh.PAINT].any() == (catalog.shipped(name).color != WHITE)


@pytest.mark.parametrize("name", ["barn", "farmhouse"])
@pytest.mark.parametrize("view", range(mesh.MAX_VIEWS))
def test_a_building_shows_the_walls_that_face_the_eye(name, view):
    corners = mesh_of(name).details[-1].views[view].reshape(-1, mesh.ATTRIBUTES)
    x, z = corners[corners[:, mesh.Y] == 0][:, [mesh.X, mesh.Z]].T
    angle = math.tau * (view + 0.5) / mesh.MAX_VIEWS
    depths = x * math.sin(angle) + z * math.cos(angle)
    furthest = abs(x.max() * math.sin(angle)) + abs(z.max() * math.cos(angle))
    assert depths.min() == pytest.approx(-furthest, abs=1e-5)
    assert depths.max() < 0.99 * furthest


def test_a_fence_is_rods_that_span_one_length():
    fence = catalog.shipped("fence").kind
    assert fence.barrier
    for detail in fence.poses[0].details:
        corners = detail.views[0]
        assert (corners[..., mesh.Z].min(), corners[..., mesh.Z].max()) == pytest.approx((-0.5, 0.5))
        assert corners[..., [mesh.ROD_X, mesh.ROD_Y]].any(axis=-1).all()


@pytest.mark.parametrize("name", ["acacia", "baobab", "birch", "broadleaf", "conifer", "poplar", "spruce"])
def test_a_tree_stops_a_bike_at_its_trunk(name):
    shape = mesh_of(name)
    left, _, right, _ = (outline(shape, shape.details[0]) & shapely.box(-1, 0.05, 1, 0.06)).bounds
    assert catalog.shipped(name).kind.girth == pytest.approx((right - left) / 2, rel=0.25)


@pytest.mark.parametrize("path", sorted(catalog.ART.glob("*.svg")), ids=lambda path: path.stem)
def test_shipped_art_is_drawn_the_same_without_the_checks_that_an_authors_gets(path):
    own, checked = shipped_drawing(path), read_drawing(path)
    assert (own.box, own.preview.tobytes(), checked.warnings) == (checked.box, checked.preview.tobytes(), ())
