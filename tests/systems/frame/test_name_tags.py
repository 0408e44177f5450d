from dataclasses import replace

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, View
from components.values.spaces import ALPHA, RIGHT, UP
from components.world import the
from game.level.roster import ROSTER
from game.scenery.fixtures.name_plate import name_plate
from systems.frame.name_tags import SIZE, TagRacers
from tests.systems.outside import pose, stage_outside
from tests.systems.rivals import rival_bike


def tags(*places, names=True, roll=0.0, **shown):
    stage_outside(View(names=names), Camera(sees_bike=True, roll=roll))
    for number, place in enumerate(places, 1):
        seen = replace(pose(place.real), **shown)
        seen.origin[RIGHT] = place.imag
        esper.add_component(rival_bike(number), seen)
    TagRacers().process()
    return the(DrawList).overlay


def test_a_name_hangs_over_its_riders_head():
    (tag,) = tags(10 + 2j)
    scale = the(Camera).focal / 10.1
    assert abs((tag[..., RIGHT].min() + tag[..., RIGHT].max()) / 2 - 2 * scale) < 2
    assert abs(tag[..., UP].min() - 0.5 * scale) < 2


def test_names_fade_with_distance_and_go_with_the_dials():
    near, far = (tags(ahead + 0j)[0][..., ALPHA].max() for ahead in (10, 35))
    assert 0 < far < 0.6 * near
    assert not tags(45 + 0j)
    assert not tags(10 + 0j, names=False)


def test_the_nearer_of_two_that_would_overlap_is_shown_and_never_more_than_three():
    (shown,), (nearer,) = tags(21 + 0j, 20 + 0.1j), tags(99 + 0j, 20 + 0.1j)
    assert np.array_equal(shown, nearer)
    assert len(tags(*(10 + 2j * side for side in range(-2, 3)))) == 3


def test_it_is_the_riders_first_name():
    (tag,), plate = tags(10 + 0j), name_plate(ROSTER[0].name.split()[0], SIZE)
    assert np.array_equal(tag[..., ALPHA], plate[..., ALPHA])


def test_it_stays_over_them_as_the_camera_rolls():
    (level,), (rolled,) = tags(10 + 4j), tags(10 + 4j, roll=0.3)
    assert rolled[..., UP].min() > level[..., UP].min() + 50


def test_one_who_is_unseen_or_thrown_off_has_none():
    assert not tags(10 + 0j, is_seen=False)
    assert not tags(10 + 0j, rider=object())


def test_two_may_hang_one_above_the_other():
    assert len(tags(5 + 0j, 25 + 0j)) == 2
