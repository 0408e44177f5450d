from pytest import approx

from systems.frame.lost_things import LoseThingsInFog
from tests.systems.staging import gather, thing
from tests.systems.weathers import stage_weather


def test_a_thing_fades_out_just_by_the_end_of_sight():
    stage_weather(fog=100)
    for along in 50, 90, 100, 300:
        thing(along)
    nearby = gather()
    LoseThingsInFog().process()
    assert nearby.things["opacity"] == approx([1, 0.5, 0, 0])
