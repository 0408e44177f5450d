import numpy as np
from pytest import approx

from components.values.body import Bone
from components.values.body_instances import BODY_INSTANCE, posed_triangles, skinned
from components.values.body_table import COLOR, NORMAL, POINT, BodyTable, surface
from tests.systems.boxes import BOX, FACETS, box

AT_REST = np.tile(np.eye(3, 4, dtype="f4"), (len(Bone), 1, 1))


def instance(foot, floor=0.0):
    row = np.zeros(1, BODY_INSTANCE)
    row["foot"], row["rise"], row["floor"], row["bones"] = foot, -0.5, floor, AT_REST
    return row[0]


def test_a_point_goes_with_each_of_its_bones_by_its_weight():
    bones = AT_REST.copy()
    bones[Bone.HEAD, 0, 3] = 4
    moves = skinned(FACETS, bones) - FACETS.points
    assert moves[..., 0] == approx(2 * FACETS.points[..., 1])
    assert not moves[..., 1:].any()


def test_only_the_facets_that_face_the_eye_are_given():
    triangles, sources = posed_triangles(FACETS, instance(10 + 3j))
    assert set(map(tuple, FACETS.normals[sources].round().tolist())) == {(-1, 0, 0), (0, 0, -1)}
    assert triangles.min(axis=(0, 1)) == approx((2.8, -0.5, 9.5))


def test_it_is_cut_at_its_floor_and_at_the_near_plane():
    triangles, _ = posed_triangles(FACETS, instance(0.5 + 3j, floor=0.3))
    assert triangles.min(axis=(0, 1))[1:] == approx((-0.2, 0.4))


def test_triangles_share_their_vertices_but_each_is_lit_by_its_own():
    shape = surface(FACETS)
    assert (shape.triangles[..., POINT] == FACETS.points).all()
    assert (shape.triangles[:, -1, NORMAL] == FACETS.normals).all()
    assert (shape.triangles[:, -1, COLOR] == FACETS.colors).all()
    assert len(shape.vertices) <= 12 + 8


def test_a_body_keeps_its_variants():
    table, other = BodyTable(), box()
    assert table.variants([BOX, other, BOX]).tolist() == [0, 3, 0]
    assert table.variants([other]).tolist() == [3]
