import numpy as np

from systems.sound.wind import HearWind
from tests.systems.sound.hearing import hear
from tests.systems.staging import per_step, ride_to, stage


def test_it_rises_with_speed_in_both_ears_and_gusts():
    stage()
    heard = []
    for speed in (0, 20, 60):
        ride_to(100, speed=per_step(speed))
        left, right = hear(HearWind())
        assert left.pan < 0 < right.pan and left.age != right.age
        heard.append((left.gain, left.pitch, -left.dullness))
    assert (np.diff(heard, axis=0) > 0).all()
    gains = [hear(HearWind(), step=step)[0].gain for step in range(0, 900, 30)]
    assert max(gains) > 1.3 * min(gains)
