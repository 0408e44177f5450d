import pytest

from components.frame import EncounterFrames, Moment
from components.movers import Encounter
from components.world import the
from systems.frame.encounter_frames import CountEncounterFrames
from tests.systems.staging import actor, stage


@pytest.mark.parametrize("lag", [0, 0.25])
def test_only_those_that_are_playing_have_a_frame_between_steps(lag):
    stage(Moment(lag=lag))
    _, playing, _ = (actor(Encounter(frame=frame), 100) for frame in (Encounter.WAITING, 3, Encounter.OVER))
    CountEncounterFrames().process()
    assert the(EncounterFrames).frames == ({playing: 2.75} if lag else {})
