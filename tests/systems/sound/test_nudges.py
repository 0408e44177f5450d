from components.race import Racer
from systems.sound.nudges import HearNudges
from tests.systems.rivals import rival_bike
from tests.systems.sound.hearing import hear
from tests.systems.staging import stage


def test_a_touch_knocks_once_and_from_its_side():
    stage()
    rival_bike(1, 2.0, 3.0, racer=Racer(touched_at=100))
    assert hear(HearNudges(), step=99) == []
    (first,), (later,) = (hear(HearNudges(), step=step) for step in (100, 106))
    assert (first.sound, first.age, later.age, later.source) == ("knock", 0, 0.2, first.source)
    assert first.pan > 0.5
    assert hear(HearNudges(), step=112) == []


def test_a_harder_touch_is_louder():
    gains = []
    for speed in 0.0, 0.2:
        stage()
        rival_bike(1, racer=Racer(touched_at=100, touch_speed=speed))
        gains.append(hear(HearNudges(), step=100)[0].gain)
    assert gains[1] > 2 * gains[0]


def test_one_that_is_out_of_earshot_is_not_heard():
    stage()
    rival_bike(1, 900.0, racer=Racer(touched_at=100))
    assert hear(HearNudges(), step=100) == []
