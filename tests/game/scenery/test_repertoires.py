import numpy as np
import pytest

from components.animals import Doing
from components.values.body import BACK, EARS, NEAR, TRUNK, WINGS, BodyForm, Bone
from components.values.body_instances import skinned
from components.values.spaces import UP
from game.scenery.animals.species import ANIMALS
from game.scenery.motion.repertoires import REPERTOIRES
from systems.common.posing.channels import LEG_BONES
from tests.systems.puppets import Puppets, slides


def film(names, doing, seconds=6, **options):
    """Five frames a second, from when it has taken that up."""
    puppets = Puppets(*names, **options).begin(doing).step(times=60)
    return np.concatenate([puppets.step(times=5).film(1) for _ in range(5 * seconds)])


def doers(doing):
    habits = {name: animal.species.habits for name, animal in ANIMALS.items()}
    return [name for name, each in habits.items() if doing in (*each.pastimes, *each.ventures)]


@pytest.mark.parametrize("name", ANIMALS)
def test_a_kind_has_a_move_for_all_that_it_does(name):
    habits, repertoire = ANIMALS[name].species.habits, REPERTOIRES[name]
    assert {*habits.pastimes, *habits.ventures, Doing.RARE, Doing.SLEEPING} <= {
        *repertoire.acts,
        Doing.RUNNING,
    }
    assert {*habits.afloat} <= repertoire.acts.keys() | repertoire.afloat.keys()


@pytest.mark.parametrize("form", BodyForm)
@pytest.mark.parametrize("doing", [Doing.GRAZING, Doing.DRINKING])
def test_lips_or_a_trunk_reach_the_ground(doing, form):
    names = {*doers(doing), *["giraffe"] * (doing is Doing.DRINKING)}
    lowest = film(sorted(names), doing, form=form)[..., [Bone.HEAD, Bone.JAW, TRUNK[-1]], UP].min(axis=(0, 2))
    assert dict(zip(sorted(names), lowest, strict=True)) == pytest.approx(
        dict.fromkeys(names, 0.005), abs=0.035
    )


def test_a_flamingo_sifts_at_the_surface_of_the_water_that_it_wades_in():
    assert film(["flamingo"], Doing.SIFTING, 2, afloat=True)[:, 0, Bone.HEAD, UP] == pytest.approx(
        0, abs=0.04
    )


@pytest.mark.parametrize("form", BodyForm)
def test_to_lie_it_comes_down_onto_its_belly_with_its_legs_above_ground(form):
    names = sorted(ANIMALS.keys() - {"flamingo"})
    puppets = Puppets(*names, form=form)
    standing, lying = (
        puppets.film(1)[0, ..., UP],
        puppets.begin(Doing.LYING).step(times=70).film(1)[0, ..., UP],
    )
    assert (standing - lying)[:, BACK[1]] == pytest.approx([rig.body.belly for rig in puppets.rigs], abs=0.01)
    assert lying[:, LEG_BONES.T][puppets.has_legs].min() > -0.06


@pytest.mark.parametrize(
    ("name", "doing", "bones"),
    [
        ("hippo", Doing.SLEEPING, [Bone.JAW]),
        ("wolf", Doing.SLEEPING, [Bone.HEAD, Bone.JAW]),
        ("elephant", Doing.LYING, [Bone.LEFT_HAND, Bone.LEFT_FOOT]),
        ("pig", Doing.RARE, EARS),
        ("capybara", Doing.RARE, EARS),
    ],
)
def test_what_rests_on_the_ground_is_not_buried_in_it(name, doing, bones):
    puppets = Puppets(name).begin(doing).step(times=82)
    facets = puppets.rigs[0].body.facets(NEAR)
    ups = skinned(facets, puppets.pose().bones[0])[..., UP] / puppets.heights[0]
    assert ups[np.isin(facets.bones[..., 0], bones)].min() > -0.055


def test_a_wolf_sleeps_upright_and_a_lion_on_its_side():
    shoulders = film(["wolf", "lion"], Doing.SLEEPING, 1)[-1][:, LEG_BONES[0, :2], UP]
    wolf, lion = np.ptp(shoulders, axis=1)
    assert wolf < 0.03 < 0.1 < lion


@pytest.mark.parametrize(
    "name", ["zebra", "ibex", "bull", "rhino", "lion", "cow", "hippo", "elephant", "flamingo"]
)
def test_no_foot_slides_in_a_rare_moment(name):
    puppets = Puppets(name).begin(Doing.RARE)
    assert slides(np.array([puppets.step().toes() for _ in range(140)])).max() < 0.01


@pytest.mark.parametrize(
    ("names", "bones", "gain"),
    [
        (["zebra", "ibex"], [Bone.LEFT_HAND, Bone.RIGHT_HAND], 0.5),
        (["deer", "sheep", "gazelle", "duck"], [Bone.LEFT_FOOT], 0.4),
        (["bull", "rhino"], [Bone.LEFT_HAND, Bone.RIGHT_HAND], 0.1),
        (["lion", "cow", "hippo"], [Bone.HEAD], 0.2),
        (["elephant"], [TRUNK[-1]], 0.9),
        (["pig"], [Bone.LEFT_FOOT], 0.6),
        (["flamingo"], [WINGS[0][1]], 0.15),
    ],
)
def test_a_rare_moment_raises_what_it_is_known_by(names, bones, gain):
    usual, shown = (
        film(names, doing, 5)[..., bones, UP].max(axis=(0, 2)) for doing in (Doing.WALKING, Doing.RARE)
    )
    assert (shown - usual).min() > gain


def test_a_dancing_ostrich_kneels_and_fans_each_wing_in_turn():
    dance = film(["ostrich"], Doing.RARE, 3)[:, 0]
    left, right = (dance[:, tip] for _, tip in WINGS)
    assert dance[:, Bone.HIPS, UP].max() < 0.35
    assert np.linalg.norm(left - right, axis=1).min() > 0.9
    assert (left - right)[:, UP].min() < -0.3 < 0.3 < (left - right)[:, UP].max()
