import pytest
from PIL import Image

from components.ride import Handling
from game.mods import NO_MODS
from game.profile.catalog import read_summary
from game.profile.records import quickest, records_of
from game.profile.settings import Settings
from game.scenes.file_chooser import scene as chooser
from game.scenes.play.scene import PlayScene
from game.scenes.ride.scene import RideScene
from game.scenes.ride.session import Session
from game.scenes.safari.scene import SafariScene
from game.scenes.title.scene import TitleScene
from game.shell.app import App
from game.timeline.replay import ReplayKeeper
from game.ui.events import Drop, FocusLost, KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Scroll, Typed
from game.ui.primitives import Text

QUITS, STAYS = "quits", "stays"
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
    """Sits at an App as the window does."""

    def __init__(self, app):
        self.app = app
        app.paint = lambda _, width, height, over: Image.new("RGB", (width, height))

    @property
    def scene(self):
        return self.app.scenes.backdrop

    @property
    def menu(self):
        top = self.app.scenes.top
        return None if isinstance(top, RideScene) else top

    @property
    def focus(self):
        return self.menu.gui.focus_in(self.menu.gui.lay_out(self.app.viewport))

    @property
    def at_title(self):
        return isinstance(self.scene, TitleScene)

    ride = property(lambda self: self.scene.ride)
    session = property(lambda self: self.scene.session)
    playback = property(lambda self: self.scene.playback)
    safari = property(lambda self: self.scene.safari)
    notice = property(lambda self: self.app.notice.text)

    def show_title(self):
        self.app.scenes.pop_to_first()

    def show_free_ride(self):
        self.show_title()
        self.click("Free ride")

    def begin_safari(self):
        self.app.scenes.open(SafariScene(self.app, Session(self.ride.level)))

    def save_replay(self, path):
        self.session.give_replay(keeper := ReplayKeeper(path))
        return keeper.save()

    def press(self, key):
        self.app.handle(KeyDown(key))

    def release(self, key):
        self.app.handle(KeyUp(key))

    def tap(self, *keys):
        """Gives QUITS or STAYS."""
        for key in keys:
            self.press(key)
            self.release(key)
        return QUITS if self.app.is_quitting else STAYS

    def write(self, text):
        """Into a text field. A window sends both the key and its letter."""
        for letter in text:
            self.press(letter)
            self.app.handle(Typed(letter))
            self.wait(0.06)
            self.release(letter)

    def wait(self, seconds, rate=30):
        return any([self.app.tick(1 / rate) for _ in range(round(seconds * rate))])  # noqa: C419

    def hold(self, key, seconds, rate=30):
        self.press(key)
        self.wait(seconds, rate)
        self.release(key)

    def sprint(self):
        self.tap("enter", "r")
        self.hold("up", 8)
        assert self.ride.over

    def hover(self, x, y, travel=0j):
        return self.app.handle(PointerMove(x, y, travel))

    def click_at(self, x, y):
        """The button stays down."""
        self.app.handle(PointerDown(x, y))

    def let_go(self):
        self.app.handle(PointerUp())

    def click(self, words, right=0):
        """With the mouse, on the last text that says this."""
        text = [m for m in self.primitives() if isinstance(m, Text) and m.text == words][-1]
        self.click_at(text.x + 2 + right, text.y + 4)
        self.let_go()

    def scroll(self, up):
        self.app.handle(Scroll(up))

    def drop(self, paths):
        self.app.handle(Drop(paths))

    def lose_focus(self):
        self.app.handle(FocusLost())

    def read_levels(self):
        """As the window's second process does."""
        catalog = self.app.catalog
        catalog.summaries |= {path: read_summary(path) for path in catalog.paths if catalog.origins[path]}

    def frame(self, width=960, height=600):
        return self.scene.frame(width, height)

    def primitives(self, width=960, height=600):
        self.app.size = width, height
        return self.app.primitives()

    def reads(self):
        self.frame()
        return " | ".join(m.text for m in self.primitives() if isinstance(m, Text))


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """The file chooser starts here, and not among the real user's files."""
    monkeypatch.setattr(chooser, "usual_folders", lambda: {"Downloads": tmp_path / "Downloads"})
    return tmp_path / "Downloads"


@pytest.fixture
def play(level_from):
    apps = []

    def start(level=LANE, settings=None, replay=None, mods=NO_MODS, handling=None):
        if isinstance(level, str):  # a file for each, or a later one would be reloaded into an earlier game
            level = level_from(level, f"level{len(apps) or ''}.toml")
        apps.append(app := App(level, settings or Settings(), mods))
        app.scenes.start(TitleScene(app), PlayScene(app, Session(level, replay, mods, handling)))
        return Player(app)

    yield start
    for app in apps:
        app.scenes.close()
