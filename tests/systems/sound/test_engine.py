import numpy as np
import pytest

from components.ride import Controls, Followed, Footing
from components.sound import ENGINE_LAYERS
from components.world import the
from systems.common.engine import engine
from systems.common.riders import of_player
from systems.sound.engine import HearEngine
from tests.systems.rivals import rival_bike
from tests.systems.sound.hearing import by_sound, hear
from tests.systems.staging import other_bike, per_step, ride_to, stage


def note(speed, throttle=1.0, step=None, **live):
    """The engine's revs, gain and dullness."""
    ride_to(100, speed=per_step(speed))
    of_player(Controls).throttle = throttle
    layers = hear(HearEngine(), step=step, **live)[:4]
    revs = [voice.pitch * made_at for voice, made_at in zip(layers, ENGINE_LAYERS, strict=True)]
    assert revs == pytest.approx([revs[0]] * 4)
    return revs[0], sum(voice.gain for voice in layers), layers[0].dullness


@pytest.mark.parametrize("speed", [0, 10, 15.9, 16.1, 45, 75])
def test_its_pitch_is_what_the_rev_counter_shows(speed):
    stage()
    assert note(speed)[0] == pytest.approx(engine(speed, 1)[1])


def test_it_pulls_uphill_and_burbles_off_the_throttle():
    stage()
    (_, coasting, dull), (_, level, half) = note(20, 0), note(20, 0.2)
    of_player(Footing).slope = 0.1
    _, climbing, bright = note(20, 0.2)
    assert coasting < level < climbing
    assert 1 == dull > half > bright


def test_the_throttle_shuts_for_a_change_up_but_not_for_a_seek():
    stage()
    assert [note(speed, step=step)[2] for step, speed in enumerate((15, 17, 17, 17, 17))] == [0, 1, 1, 1, 0]
    assert note(30, step=500)[2] == 0


def test_it_recedes_at_a_steady_speed_and_comes_back_with_a_change():
    stage()
    steady = [note(20, step=step) for step in range(0, 400, 5)]
    assert steady[-1][1] < 0.7 * steady[0][1]
    assert 0.01 < np.ptp([revs for revs, _, _ in steady]) / steady[0][0] < 0.05
    assert note(24, step=400)[1] > steady[0][1]


def test_a_waiting_bike_idles_until_the_player_blips_it():
    stage()
    assert note(9, waited=3)[0] == pytest.approx(1.3)
    of_player(Controls).throttle = 0
    assert hear(HearEngine(), waited=3, throttle=1.0)[0].pitch * ENGINE_LAYERS[0] > 4


def test_the_horn_sounds_from_a_replay_or_straight_from_the_key():
    stage()
    assert "horn" not in by_sound(hear(HearEngine()))
    assert "horn" in by_sound(hear(HearEngine(), horn=True))
    of_player(Controls).horn = True
    assert "horn" in by_sound(hear(HearEngine()))
    assert "horn" not in by_sound(hear(HearEngine(), waited=1))


def engines(**live):
    """By source, each one's gain, pan and pitch."""
    found = {}
    for voice in hear(HearEngine(), **live):
        gain, *_ = found.get(voice.source, (0,))
        found[voice.source] = gain + voice.gain, voice.pan, voice.pitch
    return list(found.values())


def test_each_bike_in_earshot_is_heard_from_where_it_is():
    stage()
    ride_to(100)
    for distance, across in ((100, 2), (160, -2), (400, 0)):
        other_bike(distance, across)
    own, beside, ahead = engines()
    assert own[0] > beside[0] > 2 * ahead[0] > 0
    assert beside[1] > 0.8 > own[1] == 0 > ahead[1]


def test_the_listener_is_with_the_followed_bike_and_the_keys_stay_the_players():
    stage()
    ride_to(100)
    the(Followed).entity = other_bike(100, 2)
    players, followed = engines()
    assert (players[1] < -0.8, followed[1]) == (True, 0)
    assert [voice.pan < -0.8 for voice in hear(HearEngine(), horn=True) if voice.sound == "horn"] == [True]


def test_rivals_rev_on_the_grid_each_in_their_own_time():
    stage()
    rivals = rival_bike(1, 8.0), rival_bike(2, 8.0)
    heard = [hear(HearEngine(), step=0, waited=waited) for waited in range(1, 60)]
    first, second = (
        [next(each.pitch for each in voices if each.source >> 32 == rival) for voices in heard]
        for rival in rivals
    )
    assert all(max(each) > 2 * min(each) for each in (first, second))
    assert first.index(max(first)) != second.index(max(second))
