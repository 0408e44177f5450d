from dataclasses import replace
from itertools import groupby

import esper
import pytest

from components.animals import AnimalPose, Doing
from components.frame import Camera
from components.ride import Clock
from components.scenery import Kind
from components.world import the
from systems.common.animals import doing_of, doing_word
from systems.common.errands import send
from systems.frame.animals import PoseAnimals
from systems.step.animal_pictures import TurnPictures
from tests.systems.herding import beast, herd, wake, wild
from tests.systems.living import live, rouse, wilds
from tests.systems.staging import FLIP_BOOK, posed, ride_to, stage, thing


def poses(entity, steps):
    found = []
    for the(Clock).step in steps:
        found.append(AnimalPose(posed(PoseAnimals(), entity)[1]))
    return found


def test_one_that_does_not_roam_grazes_stands_and_looks_and_always_stoops_on_the_way_down():
    stage(Camera(place=470))
    shown = [pose for pose, _ in groupby(poses(thing(500, 9, kind=beast()), range(0, 9000, 4)))]
    assert set(shown) == {pose for pose in AnimalPose if pose <= AnimalPose.RARE_2} - {AnimalPose.LIE}
    assert {shown[at - 1] for at in range(1, len(shown)) if shown[at] is AnimalPose.GRAZE} == {
        AnimalPose.STOOP
    }


def test_it_looks_up_at_a_bike_that_is_near_and_says_so():
    stage(Camera(place=470))
    entity = thing(500, 9, kind=beast())
    ride_to(500)
    assert (poses(entity, [0]), doing_of(entity)) == ([AnimalPose.LOOK], Doing.LOOKING)


def test_what_is_no_animal_is_left_alone():
    stage(Camera(place=470))
    entity = thing(500, kind=FLIP_BOOK)
    assert (set(poses(entity, range(0, 900, 50))), doing_of(entity)) == ({0}, None)


@pytest.mark.parametrize(
    ("state", "pose", "word"),
    [
        ({"speed": 0.1, "strides": 3.6}, AnimalPose.WALK_3, "walking"),
        ({"speed": 0.1, "strides": 0.3, "gait": Doing.RUNNING}, AnimalPose.RUN_2, "running"),
        ({"then": Doing.LYING}, AnimalPose.LIE, "lying"),
        ({"then": Doing.DRINKING}, AnimalPose.GRAZE, "drinking"),
        ({"then": Doing.RARE}, AnimalPose.RARE_2, "yawning"),
    ],
)
def test_a_roaming_one_shows_what_it_is_doing(state, pose, word):
    wild()
    (entity,) = herd(300 + 20j)
    (roaming,) = wake()
    for name, value in {"mirrored": True, **state}.items():
        setattr(roaming, name, value)
    assert (poses(entity, [10]), doing_word(entity)) == ([pose], word)
    assert posed(PoseAnimals(), entity)[0]["mirrored"]


def test_a_roaming_picture_with_lettering_is_not_mirrored():
    wild()
    (entity,) = herd(300 + 20j)
    wake()[0].mirrored = True
    esper.add_component(entity, replace(esper.component_for_entity(entity, Kind), mirrors=False))
    assert not posed(PoseAnimals(), entity)[0]["mirrored"]


def test_a_picture_that_lives_by_rules_2_shows_its_conduct():
    wilds()
    (entity,) = herd(300 + 20j)
    (walker,) = rouse()
    send(walker, 300 + 30j, 40, 0)
    live(90, TurnPictures())
    row, pose = posed(PoseAnimals(), entity)
    assert (AnimalPose.WALK <= pose <= AnimalPose.WALK_4, row["mirrored"], doing_word(entity)) == (
        True,
        True,
        "walking",
    )
