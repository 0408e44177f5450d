from components.sound import Callers, Calling
from components.values.call import Call
from components.world import the
from systems.sound.calls import HearCalls
from tests.systems.sound.hearing import hear
from tests.systems.staging import ride_to, stage


def test_a_call_stays_one_voice_and_moves_as_the_bike_passes():
    stage()
    the(Callers).calling[7] = Calling(Call("cow call"), 30, 1.0, 100 - 10j)
    heard = []
    for step, distance in ((30, 70), (45, 100), (60, 130)):
        ride_to(distance, speed=2.0)
        heard += hear(HearCalls(), step=step)
    coming, beside, going = heard
    assert [voice.age for voice in heard] == [0, 0.5, 1] and coming.source == going.source
    assert beside.pan < coming.pan < 0 and coming.pitch > 1 > going.pitch
