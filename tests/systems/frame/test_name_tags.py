import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, View
from components.values.spaces import ALPHA, RIGHT, UP
from components.world import the
from systems.frame.name_tags import TagRacers
from tests.systems.outside import pose, stage_outside
from tests.systems.rivals import rival_bike


def tags(*places, names=True):
    stage_outside(View(names=names))
    for number, place in enumerate(places, 1):
        seen = pose(place.real)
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
