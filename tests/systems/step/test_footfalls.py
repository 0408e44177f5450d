from itertools import groupby

import esper
import numpy as np
import pytest

from components.animals import Doing
from components.motion import Footfalls
from components.values.body import PARENTS, BodyForm
from game.scenery.animals.species import ANIMALS
from game.scenery.catalog import shipped
from systems.common.posing.channels import LEG_BONES
from systems.step.footfalls import PlaceFeet
from tests.systems.puppets import START, TOUCHING, Puppets, slides


def course(speed):
    """A start, a straight, a bend, a stop, and a turn on the spot: speeds, and rates of turn."""
    ramp = np.linspace(0, speed, 9).tolist()
    going = [(each, 0) for each in ramp] + [(speed, 0)] * 25 + [(speed, 1.5)] * 20
    return going + [(each, 0) for each in ramp[::-1]] + [(0, -1.4)] * 20


def pulls(puppets):
    """How far the top of each leg is from its place on the body, in legs."""
    posed = puppets.pose()
    return [
        np.linalg.norm(posed.moved(number, top, joint) - posed.moved(number, PARENTS[top], joint))
        / (rig.leg * height)
        for number, (rig, height) in enumerate(zip(puppets.rigs, puppets.heights, strict=True))
        for top, joint in zip(LEG_BONES[0, rig.legs], rig.body.joints[LEG_BONES[0, rig.legs]], strict=True)
    ]


def landings(name, speed, steps=150):
    """The legs, in the order that they come down, and the share of the time for which each is."""
    puppets = Puppets(name).step(speed, times=60)
    falls = esper.component_for_entity(puppets.entities[0], Footfalls)
    is_down = np.array([[not foot.lift for foot in puppets.step(speed) and falls.feet] for _ in range(steps)])
    return np.argwhere(is_down[1:] & ~is_down[:-1]), is_down


@pytest.mark.parametrize(
    ("speed", "form"), [(0.2, BodyForm.MALE), (1.2, BodyForm.YOUNG), (3, BodyForm.FEMALE), (8, BodyForm.MALE)]
)
def test_no_foot_slides_or_sinks_as_any_kind_starts_turns_and_stops(speed, form):
    puppets, toes = Puppets(*ANIMALS, form=form).begin(Doing.WALKING), []
    for going in course(speed):
        toes += puppets.step(*going).toes(lag=0.5), puppets.toes()
    toes = np.array(toes)
    assert len(slides(toes)) > 0.15 * toes[..., 0].size
    assert slides(toes).max() < 0.002
    assert toes[..., 1].min() > -TOUCHING


@pytest.mark.parametrize("speed", [1.2, 7])
def test_no_leg_is_pulled_off_to_keep_its_foot_down(speed):
    puppets = Puppets("zebra", "lion", "giraffe", "hippo", "ostrich")
    assert max(max(pulls(puppets.step(*going))) for going in course(speed)) < 0.3


def test_it_squares_up_once_it_has_stopped_and_then_costs_nothing():
    puppets = Puppets("zebra")
    square = puppets.toes()
    falls = esper.component_for_entity(puppets.step(1.2, times=40).entities[0], Footfalls)
    toes = np.array([puppets.step().toes() for _ in range(70)])
    assert slides(toes).max() < 0.002
    assert not falls.feet
    assert toes[-1] == pytest.approx(square + np.array((0, 0, 1.6)), abs=1e-3)


def test_a_walk_is_in_four_beats_with_each_hind_foot_followed_by_the_fore_on_its_side():
    order, is_down = landings("zebra", 1.0)
    assert "2031" * 2 in "".join(map(str, order[:, 1]))
    assert is_down.sum(axis=1).min() >= 2


def test_a_trot_is_in_diagonal_pairs():
    _, is_down = landings("zebra", 3.0)
    assert (is_down[:, :2] == is_down[:, :1:-1]).all()
    assert not (is_down[:, 0] & is_down[:, 1]).any()


@pytest.mark.parametrize("name", ["zebra", "lion", "ostrich"])
def test_a_run_leaves_the_ground(name):
    assert (~landings(name, 8.0)[1].any(axis=1)).any()


def test_a_giraffe_swings_the_legs_of_one_side_together():
    agreements = [
        np.mean((down := landings(name, 1.2)[1])[:, 0] == down[:, 2]) for name in ("giraffe", "zebra")
    ]
    assert agreements[0] > 0.75 > 0.6 > agreements[1]


def test_short_legs_step_faster():
    assert len(landings("sheep", 1.0)[0]) > 1.5 * len(landings("elephant", 1.0)[0])


def test_a_running_gazelle_pronks_on_all_four_feet_at_once():
    puppets = Puppets("gazelle").step(6, times=30).begin(Doing.RARE).step(6, times=40)
    toes = np.array([puppets.step(6).toes() for _ in range(84)])
    counts = [count for count, _ in groupby((toes[..., 1] < TOUCHING).sum(axis=1))]
    assert counts == [0, 4, 0, 4, 0, 4, 0]
    assert slides(toes).max() < 0.002


def test_one_that_is_put_elsewhere_or_made_another_kind_takes_its_feet_along():
    puppets = Puppets("zebra").step(1.2, times=20)
    esper.add_component(puppets.entities[0], shipped("ostrich").kind)
    falls = esper.component_for_entity(puppets.step(1.2).entities[0], Footfalls)
    assert len(falls.feet) == 2
    puppets.conduct.place = START + 50
    puppets.step(1.2, times=2)
    assert max(abs(foot.place - START - 50) for foot in falls.feet) < 0.5


def test_one_that_stands_needs_no_feet_and_one_that_sets_off_lifts_one_at_first():
    puppets = Puppets("zebra")
    falls = esper.component_for_entity(puppets.entities[0], Footfalls)
    PlaceFeet().process()
    assert falls.feet == []
    puppets.conduct.place += 0.03
    PlaceFeet().process()
    assert (falls.place, len(falls.feet)) == (START + 0.03, 4)
    assert [foot.lift > 0 for foot in falls.feet].count(True) == 1
