from dataclasses import replace

from components.daylight import Daylight
from components.world import the
from systems.frame.street_lights import SwitchOnLights
from tests.systems.staging import FLIP_BOOK, posed, stage, thing

HOUSE = replace(FLIP_BOOK, lights_up=True)


def poses_at(darkness, entities):
    the(Daylight).darkness = darkness
    return [posed(SwitchOnLights(), entity)[1] for entity in entities]


def test_each_look_gives_way_to_its_lit_pose_at_night_and_other_kinds_are_left():
    stage()
    things = thing(10, kind=HOUSE), thing(20, kind=HOUSE, pose=2), thing(30, kind=FLIP_BOOK)
    assert poses_at(0, things) == [0, 2, 0]
    assert poses_at(1, things) == [1, 3, 0]


def test_they_come_on_one_by_one_and_stay_on():
    stage()
    houses = [thing(10 * number, kind=HOUSE) for number in range(1, 9)]
    early, late = poses_at(0.3, houses), poses_at(0.38, houses)
    assert 0 < sum(early) < sum(late) < len(houses)
    assert all(before <= after for before, after in zip(early, late, strict=True))
