import numpy as np
import pytest
from pytest import approx

from components.animals import Doing
from components.ride import Clock
from components.world import the
from game.scenery.animals.habits import HABITS
from game.scenery.animals.notes import NOTES
from systems.common.activities import activities_of
from systems.common.animals import doing_word
from systems.common.scenery_index import SceneryIndex
from tests.systems.living import animals, rouse, wilds
from tests.systems.staging import ride_to


def activity(entity, lag=0.0):
    return activities_of(the(SceneryIndex).rows_of([entity]), lag)[0]


def test_one_that_does_not_roam_has_only_its_kinds_pastimes():
    wilds()
    (lion,) = animals("lion", 300 + 20j, roam=0)
    seen = {activity(lion).doing for the(Clock).step in range(0, 40_000, 200)}
    assert seen == set(HABITS["lion"].pastimes) - {Doing.GRAZING, Doing.RARE}


def test_its_head_follows_a_bike_that_passes_behind_it_with_no_jump():
    wilds()
    (zebra,) = animals("zebra", 300 - 6j, roam=0)
    looks = []
    for distance in np.arange(260, 340, 0.2):
        ride_to(distance)
        looks.append((activity(zebra).attention, activity(zebra).gaze))
    assert np.abs(np.diff(looks, axis=0)).max() < 0.11
    assert (looks[0][0], np.max(looks, axis=0)[0]) == (0, 1)


def test_a_turn_is_shown_part_way_between_steps():
    wilds()
    (entity,) = animals("zebra", 300 + 20j)
    conduct = rouse()[0].conduct
    conduct.heading, conduct.turning = 1.0, 0.1
    assert activity(entity, 0.25).heading == approx(0.975)


@pytest.mark.parametrize(
    ("name", "word", "too_soon", "soon_enough"), [("moose", "kneeling", 14, 22), ("hippo", "yawning", 7, 15)]
)
def test_a_rare_moment_counts_only_once_its_pose_is_mostly_taken(name, word, too_soon, soon_enough):
    wilds()
    (entity,) = animals(name, 300 + 20j)
    conduct = rouse()[0].conduct
    conduct.doing, conduct.before, conduct.since, conduct.attention = Doing.RARE, Doing.STANDING, 100, 0.0
    words = [doing_word(entity) for the(Clock).step in (100, 100 + too_soon, 100 + soon_enough)]
    assert words == ["standing", "standing", word]


def test_every_kind_has_its_notes():
    assert NOTES.keys() == HABITS.keys()
