import math
import random
from itertools import combinations

import esper
import numpy as np
import pytest

from components.animals import AnimalPose, Doing
from components.frame import Camera, Moment
from components.ride import Clock, Rules
from components.scenery import Sprite
from components.skeletons import Skeletons
from components.values.body import BACK, EARS, NECK, TAIL, WINGS, BodyForm, Bone
from components.values.spaces import FORWARD, RIGHT, UP
from components.wildlife import Showing
from components.world import the
from game.scenery.animals.species import ANIMALS
from game.scenery.catalog import shipped
from systems.common.posing.channels import LEG_BONES
from systems.frame.skeletons import PoseSkeletons
from tests.systems.puppets import START, Puppets, slides, tips_of_bones, watch
from tests.systems.staging import gather, thing

CORE = [*BACK, *NECK, Bone.HEAD]
SEAM, QUICKEST = 0.002, 0.2  # heights: between one step's end and the next one's start; and in a step


def idle(*names, given=(), place=START):
    watch(*given)
    return [thing(place.real, place.imag, 1.0, shipped(name).kind) for name in names]


def idle_tips(step, lag=0.0):
    the(Clock).step, the(Moment).lag = step, lag
    gather()
    PoseSkeletons().process()
    return tips_of_bones()


def assert_smooth(starts, ends):
    """Both are (step, animal, bone, 3), in heights."""
    assert np.abs(starts[1:] - ends[:-1]).max() < SEAM
    assert np.linalg.norm(ends - starts, axis=-1)[..., CORE].max() < QUICKEST


@pytest.mark.parametrize("afloat", [False, True])
def test_nothing_snaps_however_soon_one_act_follows_another(afloat):
    names, dice = ("duck", "flamingo", "hippo") if afloat else tuple(ANIMALS), random.Random(1)
    puppets, film = Puppets(*names, afloat=afloat), []
    for doing in dice.sample([*Doing, Doing.RARE, Doing.RARE], len(Doing) + 2):
        puppets.begin(doing)
        puppets.conduct.attention, puppets.conduct.gaze = dice.choice((0, 0, 1)), dice.uniform(-2, 2)
        puppets.conduct.rise = 5.0 * (doing is Doing.FLYING)
        speed = {Doing.WALKING: 1.0, Doing.STALKING: 0.4}.get(doing, 0)
        film += [(puppets.step(speed).tips(1), puppets.tips()) for _ in range(dice.choice((2, 9, 25)))]
    assert_smooth(*(np.array(film) / puppets.heights[:, None, None]).swapaxes(0, 1))


@pytest.mark.parametrize("rules", [1, 2])
def test_nor_does_an_idle_one_even_as_its_rare_moment_is_cut_short(rules):
    for entity in idle("zebra", "lion", "sheep", "ostrich", "pig", "giraffe", given=[Rules(rules)]) * (
        rules - 1
    ):
        esper.add_component(entity, Showing(1, 62))
    assert_smooth(*np.array([(idle_tips(step, 1), idle_tips(step)) for step in range(1, 210)]).swapaxes(0, 1))


def test_an_idle_sheep_leaps_where_it_stands():
    esper.add_component(*idle("sheep"), Showing(0, 140))
    assert max(idle_tips(step)[0, Bone.LEFT_FOOT, UP] for step in range(35, 70, 3)) > 0.4


def test_feet_are_picked_up_to_change_posture():
    puppets, toes = Puppets("zebra", "giraffe", "ibex", "lion"), []
    for doing in Doing.GRAZING, Doing.DRINKING, Doing.SPARRING, Doing.STANDING:
        puppets.begin(doing)
        toes += [puppets.step().toes() for _ in range(60)]
    assert np.ptp(toes, axis=0).max() > 1
    assert slides(np.array(toes)).max() < 0.002


@pytest.mark.parametrize("gaze", [-100, 0, 60])
def test_it_lifts_its_head_from_the_grass_and_turns_it_to_look(gaze):
    puppets = Puppets("zebra", "ostrich", "rhino").begin(Doing.GRAZING).step(times=40)
    puppets.conduct.attention, puppets.conduct.gaze = 1.0, math.radians(gaze)
    posed = puppets.step(times=40).pose()
    zebra, ostrich, rhino = (
        math.degrees(math.atan2(*posed.facing(each)[[RIGHT, FORWARD]])) for each in range(3)
    )
    assert (zebra, ostrich) == pytest.approx((gaze, gaze), abs=8)
    assert rhino == pytest.approx(np.clip(gaze, -45, 45), abs=3)
    assert posed.eyes(0)[:, UP].min() > 1.2


def test_every_kind_blinks_and_sleeps_with_its_eyes_shut():
    puppets, everyone = Puppets(*ANIMALS), np.arange(len(ANIMALS))
    awake = np.array([puppets.step(times=2).pose().openness(everyone) for _ in range(110)])
    assert awake.min(axis=0).max() < 0.4 < 0.9 < awake.mean(axis=0).min()
    assert puppets.begin(Doing.SLEEPING).step(times=70).pose().openness(everyone).max() < 0.2


def test_a_sleeper_looks_at_nothing():
    puppets = Puppets("zebra").begin(Doing.SLEEPING)
    puppets.conduct.attention = 1.0
    assert puppets.step(times=60).pose().eyes(0)[:, UP].max() < 0.5


def test_even_as_they_stand_ears_and_tails_flick_each_in_its_own_time():
    film = Puppets("cow", "cow").begin(Doing.WALKING).step(times=30).film(210)
    travels = np.ptp(film, axis=0).max(axis=-1)
    assert travels[:, TAIL[-1]].min() > 0.2
    assert travels[:, EARS].max(axis=1).min() > 0.03 > travels[:, Bone.HEAD].max()
    assert np.abs(film[:, 0] - film[:, 1]).max() > 0.1


def test_a_flamingo_flies_with_its_wings_out_and_its_legs_behind():
    puppets = Puppets("flamingo").begin(Doing.FLYING)
    puppets.conduct.rise = 5.0
    film = puppets.step(8, times=30).film(12, 8)[:, 0]
    (_, left), (_, right) = WINGS
    assert (film[:, right, RIGHT] - film[:, left, RIGHT]).max() > 1
    assert np.ptp(film[:, right, UP]) > 0.5
    assert (film[:, Bone.HIPS] - film[:, Bone.LEFT_FOOT])[:, FORWARD].min() > 0.4
    assert film[:, Bone.LEFT_FOOT, UP].min() > 0.35


def test_a_duck_floats_and_a_hippo_wades_and_sinks():
    puppets = Puppets("duck", "hippo", afloat=True)
    (duck, hippo), bodies = puppets.film(1)[0, :, :, UP], [rig.body for rig in puppets.rigs]
    assert duck[Bone.LEFT_FOOT] < -bodies[0].belly < 0 < duck[Bone.HIPS]
    assert hippo[Bone.LEFT_FOOT] == pytest.approx(-0.42, abs=1e-3)
    puppets.conduct.sunk = 0.63
    assert puppets.step(times=40).tips()[1, :, UP].max() < 0


def test_the_bones_are_as_the_camera_sees_them_and_include_the_lift():
    watch()
    the(Camera).heading = 0.3
    entity = thing(
        START.real, START.imag, 2.0, shipped("zebra").kind, lift=3.0, having=[BodyForm.YOUNG], mirrored=True
    )
    idle_tips(0)
    posed = the(Skeletons)
    assert (posed.entities, posed.bodies) == ([entity], [shipped("zebra").kind.bodies(BodyForm.YOUNG)])
    assert posed.facing(0, Bone.LEFT_FOOT) == pytest.approx((math.cos(0.3), 0, math.sin(0.3)), abs=1e-5)
    assert posed.tip(0, Bone.LEFT_FOOT)[UP] == pytest.approx(3, abs=1e-3)


def test_only_solids_that_could_show_are_posed():
    idle("zebra", place=100 + 20j)
    thing(START.real, START.imag)
    gather()
    PoseSkeletons().process()
    assert (the(Skeletons).entities, len(the(Skeletons).bones)) == ([], 0)


def test_some_groom_to_the_left_and_some_to_the_right():
    first, second = (
        Puppets("zebra", "zebra").begin(Doing.GROOMING).step(times=40).tips()[:, Bone.HEAD, RIGHT]
        - START.imag
    )
    assert abs(first) > 0.3
    assert second == pytest.approx(-first, abs=0.1)


@pytest.mark.parametrize("name", ["zebra", "ostrich"])
@pytest.mark.parametrize("first", [AnimalPose.WALK, AnimalPose.RUN])
def test_one_that_a_program_holds_in_a_gait_has_its_feet_apart_and_moves_them_with_the_pose(name, first):
    watch()
    entity, toes = thing(START.real, START.imag, 1.5, shipped(name).kind), []
    for esper.component_for_entity(entity, Sprite).pose in AnimalPose.STAND, *range(first, first + 4):
        gather()
        PoseSkeletons().process()
        toes.append(tips_of_bones()[0, LEG_BONES[2, 2:]])
    moves = [np.abs(one - other).max() for one, other in combinations(toes, 2)]
    assert 0.05 < min(moves) < max(moves) < 1.2
    assert np.min(toes, axis=(0, 1))[1] > -0.01
