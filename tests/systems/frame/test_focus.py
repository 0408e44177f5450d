import pytest

from components.draw_list import DrawList
from components.viewfinder import Aim, Viewfinder
from components.world import the
from game.photo.exposure import frame_through
from game.ride import Ride
from systems.frame.focus import FocusLens
from tests.systems.boxes import SOLID
from tests.systems.staging import sight, stage, thing

HERD = """[[segment]]
length = 200
scenery = [
  { kind = "zebra", along = 30, across = 0 },
  { kind = "zebra", along = 60, across = 6 },
  { kind = "rock", along = 15, across = -0.5, height = 0.9 },
]
"""


@pytest.fixture
def ride(level_from):
    with Ride(level_from(HERD)) as ride:
        yield ride


@pytest.mark.parametrize(("yaw", "distance"), [(0, 30), (-0.035, 30), (0.1, 60), (-0.3, None)])
def test_it_focuses_on_the_animal_in_the_middle_or_on_a_third(ride, yaw, distance):
    blur = frame_through(ride, Aim(yaw, zoom=7), 960, 600).blur
    assert blur.distance == ride.the(Viewfinder).focus.distance == pytest.approx(distance, abs=0.5)


def test_a_longer_lens_blurs_more_and_a_lowered_camera_nothing(ride):
    short, long = (frame_through(ride, Aim(zoom=zoom), 960, 600).blur for zoom in (3, 9))
    assert 0 == long.radius_at(30.5) < 5 * short.radius_at(500) < long.radius_at(500)
    assert abs(long.smear) == pytest.approx(3 * abs(short.smear))
    assert ride.frame().blur is None


def test_it_looks_past_what_is_no_animal_unless_it_is_focused_by_hand():
    stage()
    thing(10)
    animal = thing(25, kind=SOLID)
    sight()
    viewfinder = the(Viewfinder)
    viewfinder.aim = Aim(zoom=4)
    FocusLens().process()
    assert (viewfinder.focus.entity, the(DrawList).blur.distance) == (animal, pytest.approx(25, abs=0.1))
    viewfinder.aim = Aim(zoom=4, focus=10)
    FocusLens().process()
    assert (viewfinder.focus.distance, the(DrawList).blur.distance) == (None, 10)
