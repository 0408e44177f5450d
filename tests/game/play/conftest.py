import pytest

from components.ride import Handling
from game.play.catalog import read_summary
from game.play.game import Game
from game.play.hud import pointer
from game.play.hud.layout import marks
from game.play.hud.marks import Text
from game.play.keys import press
from game.play.records import quickest, records_of
from game.play.settings import Settings

SPRINT = "[[segment]]\nlength = 60\n"
LANE = """
[truck]
lead = 80
final_lead = 40
[[segment]]
length = 300
turn = 30
encounter = "cat"
scenery = [{ kind = "cow", along = 20, across = -4 }]
[[segment]]
length = 200
"""
RING = "loop = true\n[road]\nwidth = 10\n[[segment]]\nlength = 1\nturn = 180\nradius = 40\n"
RING += RING[RING.index("[[segment]]") :]


def best_record(level, flying=False):
    return quickest(records_of(level, Handling.CLASSIC)[0], flying)


class Player:
    """Sits at a Game as the window does."""

    def __init__(self, game):
        self.game = game

    @property
    def ride(self):
        return self.game.session.ride

    def tap(self, *keys):
        for key in keys:
            asked = press(self.game, key)
            self.game.inputs.release(key)
        return asked

    def wait(self, seconds, rate=30):
        return any([self.game.tick(1 / rate) for _ in range(round(seconds * rate))])  # noqa: C419

    def hold(self, key, seconds, rate=30):
        press(self.game, key)
        self.wait(seconds, rate)
        self.game.inputs.release(key)

    def sprint(self):
        self.tap("enter", "r")
        self.hold("up", 8)
        assert self.ride.over

    def click(self, words, right=0):
        """With the mouse, on the last text that says this."""
        text = [m for m in marks(self.game, 960, 600, {}) if isinstance(m, Text) and m.text == words][-1]
        pointer.click(self.game, text.x + 2 + right, text.y + 4, 960, 600)

    def read_levels(self):
        """As the window's second process does."""
        catalog = self.game.catalog
        catalog.summaries |= {path: read_summary(path) for path in catalog.paths if catalog.origins[path]}

    def reads(self):
        self.game.frame(960, 600)
        return " | ".join(m.text for m in marks(self.game, 960, 600, {}) if isinstance(m, Text))


@pytest.fixture
def play(level_from):
    games = []

    def start(level=LANE, settings=None, replay=None, **more):
        if isinstance(level, str):  # a file for each, or a later one would be reloaded into an earlier game
            level = level_from(level, f"level{len(games) or ''}.toml")
        games.append(Game(level, settings or Settings(), replay, **more))
        return Player(games[-1])

    yield start
    for game in games:
        game.session.close()
