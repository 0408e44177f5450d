import pytest
from pytest import approx

from components.movers import Encounter
from components.scenery import CatPose, Crossing
from systems.common.cat import cat_place
from systems.step.cats import MoveCats
from tests.systems.staging import actor, parts, stage


@pytest.mark.parametrize(
    ("frame", "across", "lift", "pose"),
    [
        (-1, 5, 0, "REST"),
        (2, 4.085, 0, "STRIDE"),
        (4, 3.17, 0, "REST"),
        (10, 0.425, 0, "FROZEN"),
        (34, 0.425, 0, "COIL"),
        (35, -1.141, 0.27, "FLIGHT"),
        (36, -2.90275, 0.17, "FLIGHT"),
        (37, -3.49, 0, "LAND"),
        (500, -3.49, 0, "COLLAPSE"),
    ],
)
def test_the_cat_crosses_as_published(frame, across, lift, pose):
    stage()
    cat = actor(Crossing(), 128, 0, Encounter(frame=frame))
    MoveCats().process()
    placed, sprite = parts(cat)
    assert (placed.along, placed.across, placed.lift) == approx((128, across, lift))
    assert sprite.pose == CatPose[pose]


def test_it_clears_a_wide_road():
    assert (cat_place(-1, 10)[0], cat_place(38, 10)[0]) == approx((13, -11.49))
