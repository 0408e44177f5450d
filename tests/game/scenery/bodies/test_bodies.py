"""What every shipped animal's body keeps to, so that a new kind is held to it as well."""

import numpy as np
import pytest

from components.values.body import DETAILS, FAR, FORELEGS, HIND_LEGS, MIDDLE, NEAR, PARENTS, BodyForm, Bone
from game.scenery.animals.species import ANIMALS
from game.scenery.bodies.catalog import NAMES, body_of
from game.scenery.bodies.kinds import zebra
from game.scenery.bodies.parts import CENTRE
from game.scenery.bodies.skeleton import lines_of, links_of, members_of

every_kind = pytest.mark.parametrize("name", NAMES)
MOST_TRIANGLES = {NEAR: 4600, MIDDLE: 820, FAR: 90}


def areas_of(facets):
    a, b, c = facets.points.swapaxes(0, 1)
    return np.cross(c - a, b - a) / 2


def mean_color(facets):
    return np.average(facets.colors, axis=0, weights=np.linalg.norm(areas_of(facets), axis=1))


def points_on(body, bone):
    facets = body.facets(NEAR)
    return facets.points[facets.bones[..., 0] == bone]


def test_every_shipped_animal_has_a_body():
    assert sorted(ANIMALS) == NAMES


@every_kind
def test_it_stands_on_the_ground_one_height_tall_and_within_its_room(name):
    _, ups, aheads = body_of(name).facets(NEAR).points.reshape(-1, 3).T
    assert ups.min() == pytest.approx(0, abs=0.01)
    assert ups.max() == pytest.approx(1, abs=0.04)
    assert aheads.max() == pytest.approx(ANIMALS[name].radius, abs=0.15)


@every_kind
@pytest.mark.parametrize("form", BodyForm)
def test_its_facets_are_few_enough_and_face_outward(name, form):
    for detail in DETAILS:
        facets = body_of(name, form).facets(detail)
        areas = areas_of(facets)
        assert len(areas) <= MOST_TRIANGLES[detail]
        assert (areas * facets.points[:, 0]).sum() > 0
        assert (areas * facets.normals).sum() > 0.9 * np.linalg.norm(areas, axis=1).sum()


@every_kind
def test_it_keeps_its_colour_from_afar(name):
    middle, far = (mean_color(body_of(name).facets(detail)) for detail in (MIDDLE, FAR))
    assert far == pytest.approx(middle, abs=0.1)


@every_kind
def test_a_corner_goes_only_with_a_bone_that_it_has_and_that_bones_child(name):
    body = body_of(name)
    for detail in DETAILS:
        facets = body.facets(detail)
        first, second = facets.bones.reshape(-1, 2).T
        assert body.has[facets.bones].all()
        assert ((first == second) | (np.take(PARENTS, second) == first)).all()
        assert 0 <= facets.weights.min() <= facets.weights.max() <= 1


@every_kind
def test_each_leg_is_on_its_own_side_and_folds_one_way(name):
    body = body_of(name)
    for left, right in (HIND_LEGS,) if body.is_biped else (FORELEGS, HIND_LEGS):
        assert points_on(body, left[-1])[:, 0].mean() < 0 < points_on(body, right[-1])[:, 0].mean()
        top, middle, ankle = body.joints[list(right)]
        assert top[1] > middle[1] > ankle[1] > 0
        assert abs(middle[2] - np.interp(middle[1], (ankle[1], top[1]), (ankle[2], top[2]))) > 0.004


@every_kind
def test_its_eyes_are_where_it_says(name):
    body = body_of(name)
    points = body.facets(NEAR).points[body.facets(NEAR).are_eyes].reshape(-1, 3)
    for eye, side in zip(body.eyes, (-1, 1), strict=True):
        assert points[side * points[:, 0] > 0].mean(axis=0) == pytest.approx(eye, abs=0.02)


@every_kind
def test_the_young_have_big_heads(name):
    adult, young = (np.ptp(body_of(name, form).eyes[:, 0]) for form in (BodyForm.MALE, BodyForm.YOUNG))
    assert young > 1.05 * adult


@pytest.mark.parametrize("name", ["lion", "deer"])
@pytest.mark.parametrize("form", [BodyForm.FEMALE, BodyForm.YOUNG])
def test_only_the_male_has_a_mane_or_antlers(name, form):
    def reach(body):
        """Above its eyes, for the gap between them."""
        return (points_on(body, Bone.HEAD)[:, 1].max() - body.eyes[0, 1]) / np.ptp(body.eyes[:, 0])

    assert reach(body_of(name, form)) < 0.6 * reach(body_of(name, BodyForm.MALE))


def test_a_mane_bends_as_the_neck_under_it_does():
    lines, (neck, mane, *_) = lines_of(zebra.MALE), members_of(zebra.MALE)
    tops, roots = neck.part.outline[: len(neck.part.rings)], mane.part.rings[:, CENTRE]
    under = np.linalg.norm(roots[:, None] - tops, axis=2).argmin(axis=1)
    assert links_of(mane, lines) == pytest.approx(links_of(neck, lines)[under], abs=0.5)


def test_a_body_and_its_facets_are_built_once():
    assert body_of("zebra", BodyForm.YOUNG).facets(NEAR) is body_of("zebra", BodyForm.YOUNG).facets(NEAR)
