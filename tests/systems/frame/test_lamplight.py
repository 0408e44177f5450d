from dataclasses import replace

from pytest import approx

from components.daylight import Daylight
from components.values.spaces import ALPHA, FLAT_COLUMNS, FORWARD, RED, RIGHT
from components.world import the
from systems.frame.lamplight import MAX_POOLS, CastLamplight
from tests.systems.staging import BOARD, laid, sight, stage, thing

LAMP = replace(BOARD, lights_up=True, lamplight=2)
HOUSE = replace(BOARD, lights_up=True)


def lit(darkness, lamps, others=(), already=0.0):
    """The red light that each of the others gains."""
    stage(Daylight(darkness=darkness))
    for along, across in lamps:
        thing(along, across, height=4, kind=LAMP)
    for along, across, kind in others:
        thing(along, across, kind=kind)
    sightings = sight()
    sightings.light[:] = the(Daylight).light + already
    CastLamplight().process()
    return sightings.light[len(lamps) :, 0] - the(Daylight).light


def test_a_pool_adds_light_round_the_lamps_foot():
    lit(1, [(30, 4)])
    corners = laid().reshape(-1, FLAT_COLUMNS)
    assert corners[corners[:, RED].argmax(), [FORWARD, RIGHT]] == approx([30, 4])
    assert corners[corners[:, FORWARD].argmax(), [FORWARD, RED]] == approx([38, 0])
    assert not corners[:, ALPHA].any()


def test_it_lights_what_stands_near_and_a_house_less():
    others = (32, 4, BOARD), (38, 4, BOARD), (60, 4, BOARD), (32, 4, HOUSE)
    near, further, far, house = lit(1, [(30, 4)], others)
    assert near > further > far == 0
    assert 0 < house < near / 2


def test_it_does_not_add_to_a_brighter_headlight():
    assert lit(1, [(30, 4)], [(32, 4, BOARD)], already=0.7) == approx([0.7])


def test_there_is_none_by_day_or_from_a_lamp_far_off():
    for darkness, along in (0.1, 30), (1, 400):
        assert not lit(darkness, [(along, 4)], [(along + 1, 4, BOARD)]).any()
        assert not len(laid())


def test_a_lamp_just_passed_still_lights_the_road_ahead():
    lit(1, [(-1, 3)])
    assert laid()[..., FORWARD].max() == approx(7)


def test_only_the_nearest_pools_are_drawn():
    lit(1, [(100 - number, 4) for number in range(80)])
    assert laid()[..., FORWARD].max() == approx(20 + MAX_POOLS + 8)


def test_it_is_fainter_at_dusk_than_at_night():
    lit(0.5, [(30, 4)])
    dusk = laid()[..., RED].max()
    lit(1, [(30, 4)])
    assert 0 < dusk < 0.7 * laid()[..., RED].max()
