import pytest

from components.ride import Handling
from components.sound import Bus
from game.audio.mixer import Mix
from game.profile.settings import read_settings
from game.scenes.settings.scene import SettingsScene
from tests.game.scenes.conftest import LANE, SPRINT
from tests.listening import clicks, level, played


class Ears:
    """Follows a game as the window does."""

    def __init__(self, player):
        self._player = player
        self.mix, self.cues, self.stretches = Mix(), [], []

    def __getattr__(self, name):
        return getattr(self._player, name)

    def _follow(self, seconds=0.0):
        if mix := self.app.mix(seconds):
            self.mix = mix
            self.cues += [cue.sound for cue in mix.cues]
        self.stretches.append((seconds, mix or self.mix._replace(cues=())))

    def wait(self, seconds):
        for _ in range(round(50 * seconds)):
            self.app.tick(0.02)
            self._follow(0.02)

    def press(self, key):
        self._player.press(key)
        self._follow()

    def tap(self, *keys):
        for key in keys:
            self.press(key)
            self.app.inputs.release(key)

    @property
    def sounds(self):
        return {voice.sound for voice in self.mix.voices}


@pytest.fixture
def ears(play):
    return lambda *level, **more: Ears(play(*level, **more))


def test_a_race_has_its_countdown_splits_finish_and_medal(ears):
    ears, heard = ears("[[segment]]\nlength = 150\n", handling=Handling.SPORT), set()
    ears.tap("enter")
    ears.wait(1.5)
    assert ears.cues == ["count"] * 2 and "engine 0" in ears.sounds
    ears.press("up")
    for _ in range(115):
        ears.wait(0.1)
        heard |= {(voice.sound, voice.source) for voice in ears.mix.voices}
    assert ears.cues == ["count", "count", "count", "go", "platinum"]
    assert sorted(sound for sound, _ in heard if sound in ("split", "finish")) == ["finish", *["split"] * 3]
    assert "finish" not in ears.sounds and "engine 0" in ears.sounds


def test_the_horn_and_the_throttle_are_heard_before_the_next_step(ears):
    ears = ears()
    ears.tap("enter")
    ears.wait(0.2)
    step, coasting = ears.session.ride.now, ears.mix.voices[0].dullness
    ears.press("t")
    ears.press("up")
    assert "horn" in ears.sounds and ears.mix.voices[0].dullness < coasting
    assert ears.session.ride.now == step


@pytest.mark.parametrize("key", ["space", "backspace", "right", "m"])
def test_pausing_winding_and_menus_fade_the_ride_with_no_click(ears, key):
    ears = ears()
    ears.wait(3)
    ears.press(key)
    ears.wait(0.8)
    assert not ears.sounds
    ears.app.inputs.release(key)
    ears.tap(*[key] * (key in ("space", "m")))
    ears.wait(0.4)
    samples = played(*ears.stretches)
    assert clicks(samples) < 0.002
    assert level(samples[-24000:-19200]) < 1e-3 < 0.02 < level(samples[-4800:])
    assert set(ears.cues) <= {"choose", "back"}


def test_a_seek_back_starts_the_voices_afresh_and_riding_on_does_not(ears):
    ears = ears(LANE)
    ears.wait(1)
    assert ears.mix.take == 0
    ears.session.wind(-2)
    ears.wait(0.02)
    assert ears.mix.take == 1


def test_a_jump_starts_the_voices_afresh_and_replays_nothing(ears):
    ears = ears(LANE)
    ears.wait(0.5)
    take = ears.mix.take
    ears.tap("j")
    ears.wait(0.1)
    assert ears.mix.take == take + 1 and ears.cues == []


def test_menus_click_and_the_title_is_quieter(ears):
    ears = ears()
    ears.wait(0.02)
    riding = ears.mix.voices[2].gain
    ears.show_title()
    ears.wait(0.02)
    assert 0 < ears.mix.voices[2].gain < 0.7 * riding
    ears.tap("down", "down")
    ears.cues.clear()
    ears.tap("down", "enter", "escape")
    assert ears.cues == ["move", "choose", "back"]


def test_the_shutter_sounds_as_it_is_pressed(ears):
    ears = ears()
    ears.begin_safari()
    ears.tap("v", "enter")
    assert ears.cues == ["choose", "shutter"]


def test_a_key_mutes_in_a_ride_and_in_a_menu(ears):
    ears = ears(SPRINT)
    ears.wait(0.1)
    ears.tap("o", "m")
    assert not any(ears.mix.volumes) and not ears.sounds and not ears.cues
    ears.tap("o")
    assert all(ears.mix.volumes) and ears.menu


def test_a_volume_is_heard_at_once_and_saved(ears):
    ears = ears()
    ears.app.scenes.push(settings := SettingsScene(ears.app))
    settings.gui.focus = "Engine volume"
    ears.tap(*["left"] * 5)
    assert (ears.mix.volumes[Bus.ENGINE], ears.mix.volumes[Bus.NATURE], ears.cues[-1]) == (0.25, 1, "rev")
    assert (read_settings().engine, read_settings().volume) == (0.5, 1)


def test_nothing_is_sent_while_nothing_changes(play):
    app = play().app
    assert app.mix() and app.mix() is None
    assert not app.mix(is_shown=False).voices
