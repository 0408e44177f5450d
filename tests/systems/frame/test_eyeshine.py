import pytest
from pytest import approx

from components.daylight import Daylight
from components.frame import Renderings
from components.skeletons import Skeletons
from components.values.body import Bone
from components.values.lens import EYE_HEIGHT
from components.world import the
from systems.frame.eyeshine import ShineEyes
from tests.systems.boxes import SOLID, stand, stirred_by
from tests.systems.staging import stage, thing


def glints(darkness=1.0, beam=0.2, degrees=180):
    """For an animal 2 m tall, 20 m ahead and 1 m to the right."""
    stage(Daylight(darkness=darkness))
    thing(20, 1, kind=SOLID)
    stand(degrees).beam[:] = beam
    return stirred_by(ShineEyes())


def test_a_glint_is_drawn_on_each_eye_and_is_no_part_of_its_shape():
    added = glints()
    assert added["foot"].tolist() == approx([19 + 1.2j, 19 + 0.8j])
    assert added["rise"] == approx(1.8 - EYE_HEIGHT, abs=0.01)
    assert (added["opacity"] == 1).all()
    assert not len(the(Renderings).instances.on_screen[0])


def test_one_that_looks_aside_shows_its_near_eye_alone():
    assert glints(degrees=110)["foot"].real.tolist() == approx([19.47], abs=0.02)


def test_they_fade_at_the_edge_of_the_beam():
    assert 0 < glints(beam=0.01)["opacity"].max() < 0.5


@pytest.mark.parametrize("change", [{"darkness": 0.65}, {"beam": 0}, {"degrees": 0}])
def test_they_take_real_dark_and_eyes_that_face_the_headlight(change):
    assert not len(glints(**change))


def test_eyes_that_are_shut_do_not_shine():
    stage(Daylight(darkness=1.0))
    thing(20, 1, kind=SOLID)
    stand(180).beam[:] = 0.2
    the(Skeletons).bones[:, Bone.EYES, :, 1] *= 0.14
    assert not len(stirred_by(ShineEyes()))
