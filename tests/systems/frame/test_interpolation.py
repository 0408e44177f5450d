import math

from pytest import approx

from components.frame import Moment, Nearby, Previous
from components.scenery import Placed, Sprite
from components.world import the
from systems.frame.interpolation import InterpolateThings
from tests.systems.staging import parts, posed, stage, thing


def blended(placed_before, sprite_before=None):
    stage(Moment(lag=0.25))
    thing(10)
    mover = thing(50, across=4, lift=2, tilt=0.4)
    the(Previous).writes[Placed][mover] = vars(placed_before)
    if sprite_before:
        the(Previous).writes[Sprite][mover] = vars(sprite_before)
    row, _ = posed(InterpolateThings(), mover)
    assert parts(mover)[0] == Placed(0, 50, 4, 2)
    return row


def test_a_thing_is_drawn_part_way_from_where_it_was_and_turns_the_short_way_round():
    row = blended(Placed(0, 46, 0, 0, turn=math.tau - 0.4), Sprite(2, opacity=0))
    assert (row["place"], row["lift"], row["bearing"]) == approx((49 + 3j, 1.5, -0.1), abs=1e-6)
    assert (row["tilt"], row["opacity"]) == approx((0.3, 0.75))
    assert (the(Nearby).feet, the(Nearby).distances) == (approx([10, 49 + 3j]), approx([10, abs(49 + 3j)]))


def test_one_that_jumped_is_not_swept_there():
    assert blended(Placed(0, 20, 4))["place"] == 50 + 4j
