"""A monkey at the App: whatever it does, nothing raises, drawing changes nothing, and no world is left."""

import os
import random

import esper
import pytest

from components.ride import Handling
from game.profile.actions import KEY_NAMES
from game.profile.settings import Settings
from game.ui.events import (
    Chord,
    Drop,
    FocusLost,
    KeyDown,
    KeyUp,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    TextMotion,
    Typed,
)
from game.ui.gui import ARROWS, CANCELLING, CHOOSING
from game.ui.primitives import Text
from tests.game.scenes.conftest import RING, SPRINT

HERD = '[[segment]]\nlength = 90\nscenery = [{ kind = "cow", along = 20, across = -4 }]\n'
SIZES = (960, 600), (640, 400), (3840, 2160), (400, 900), (30, 20)
KEYS = sorted(KEY_NAMES), sorted(Settings().bindings), sorted(ARROWS), [*CHOOSING, *CANCELLING, "m"]


def events(player, shown, chance, files):
    width, height = player.app.size
    x, y = chance.uniform(0, width), chance.choice([chance.uniform(0, height), height * 0.96])
    texts = [each for each in shown if isinstance(each, Text)]
    if texts and chance.random() < 0.7:
        _, x, y, *_ = chance.choice(texts)
    key = chance.choice(chance.choice(KEYS))
    choices = {
        (KeyDown(key), KeyUp(key)): 20,
        (KeyDown(key),): 1,
        (PointerMove(x, y), PointerDown(x + 1, y + 1), PointerUp()): 8,
        (PointerDown(x, y, chance.choice(["left", "right"])), PointerMove(y, x, 9 + 4j)): 2,
        (Scroll(chance.uniform(-3, 3)),): 2,
        (Chord(chance.choice("fzy")), Typed("é"), TextMotion("backspace")): 1,
        (FocusLost(),): 0.5,
        (Drop(tuple(chance.sample(files, chance.randint(1, 2)))),): 0.7,
    }
    return chance.choices(list(choices), choices.values())[0]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SAFARI_RIDE_SEEDS", 3))))
def test_any_input(play, level_from, tmp_path, monkeypatch, seed):
    chance, worlds = random.Random(seed), set(esper.list_worlds())
    small = {name: level_from(text, f"{name}.toml").path for name, text in (("a", RING), ("b", SPRINT))}
    monkeypatch.setattr("game.profile.catalog.shipped_levels", lambda: small)
    monkeypatch.setattr("game.scenes.daily.diary.road_of", lambda _: small["b"])
    monkeypatch.setattr("game.scenes.editor.scene.EditorScene.take_a_portrait", lambda _: False)
    monkeypatch.setattr("game.scenes.editor.checker.Checker.poll", lambda *_: False)
    (tmp_path / "bad.toml").write_text("format = 1\n[[segment]]\nlength = -1")
    files = [*small.values(), tmp_path / "bad.toml", tmp_path / "gone.zip", tmp_path]
    player = play(HERD, handling=chance.choice(list(Handling)))
    app = player.app
    (player.show_title, player.begin_safari, player.frame)[seed % 3]()
    shown = app.primitives()
    for _ in range(250):
        for event in events(player, shown, chance, files):
            app.handle(event)
            app.mix()
        app.is_quitting = False
        player.wait(chance.choice([0, 0.1, 0.1, 0.7]), rate=10)
        if chance.random() < 0.05:
            app.size = chance.choice(SIZES)
            player.frame(*app.size)
        shown = app.primitives()
        assert shown == app.primitives()
    app.close()
    assert set(esper.list_worlds()) == worlds
