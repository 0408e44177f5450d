import io
import pickle

import numpy as np

from components.sound import Voice
from game.audio import player
from game.audio.mixer import Mix
from game.audio.player import Player
from game.audio.recordings import Recording
from tests.benchmarks.sound_server import until


def tell(listener, *messages):
    listener.listen(io.BytesIO(b"".join(map(pickle.dumps, messages))))


def test_it_holds_the_last_voices_through_a_stall_but_not_for_ever(monkeypatch):
    tell(listener := Player(), Mix([Voice("horn")]))
    assert all(listener.next_block(480).any() for _ in range(100))
    monkeypatch.setattr(player, "GAME_PATIENCE", -1)
    assert not [listener.next_block(480) for _ in range(60)][-1].any()


def test_a_sound_joins_in_once_it_is_made():
    tone = (20000 * np.sin(np.arange(9600) / 9)).astype(np.int16).tobytes()
    for name in ("water", "loop 1"):
        tell(listener := Player(), (Recording("loop 1", tone, True),))
        until(lambda at=listener, name=name: tell(at, Mix([Voice(name)])) or at.next_block(480).any(), 60)


def test_half_a_message_is_the_end_of_the_game():
    (listener := Player()).listen(io.BytesIO(pickle.dumps(Mix([Voice("horn")]))[:-9]))
    assert not listener.next_block(480).any()
