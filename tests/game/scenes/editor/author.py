"""Works the editor as its window does, with no window."""

import time
from contextlib import contextmanager
from functools import partial

import numpy as np
from PIL import Image

from game.editor.bends import apexes
from game.editor.level_file import open_draft
from game.profile.settings import Settings
from game.ride import Ride
from game.scenes.editor import file_commands
from game.scenes.editor.editor import Editor
from game.scenes.editor.handles.heights import HeightStrip
from game.scenes.editor.handles.road import midpoints
from game.scenes.editor.scene import EditorScene
from game.shell.app import App
from game.shell.question import QuestionScene
from game.ui.events import (
    Chord,
    Drop,
    KeyDown,
    KeyUp,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    TextMotion,
    Typed,
)
from game.ui.primitives import Text
from game.ui.widget import Control


class BlankSurface:
    def __init__(self, *size):
        self.size = size

    def picture(self, draw):
        return Image.new("RGB", self.size)

    def close(self):
        pass


class Author:
    """Points are pixels from the middle of the window, as `right + up * 1j`."""

    def __init__(self, path, at=0, is_temporary=False):
        is_new = not path.exists()
        draft = open_draft(path, is_new)
        self.path, self.left_on, self.app = path, None, App(draft.level, Settings())
        self.app.new_surface = BlankSurface
        with Ride(draft.level) as ride:
            ride.seek(at)
            self.editor = Editor(
                self.app, draft, ride, partial(setattr, self, "left_on"), is_temporary=is_temporary
            )
        self.scene = EditorScene(self.editor)
        self.app.scenes.start(self.scene)
        (file_commands.offer_new_level if is_new else file_commands.greet)(self.editor)
        self.look()

    def close(self):
        self.app.scenes.close()

    @property
    def notice(self):
        return self.app.notice.text

    @property
    def question(self):
        top = self.app.scenes.top
        return top if isinstance(top, QuestionScene) else None

    @property
    def text(self):
        return self.editor.draft.text

    @property
    def data(self):
        return self.editor.draft.data

    def look(self):
        return self.app.scenes.backdrop.frame(*self.app.size), self.app.primitives()

    def reads(self):
        return " | ".join(mark.text for mark in self.look()[1] if isinstance(mark, Text))

    def pixel(self, point):
        width, height = self.app.size
        return point.real + width / 2 - 0.5, point.imag + height / 2 - 0.5

    def point_at(self, point):
        self.app.handle(PointerMove(*self.pixel(point)))
        self.look()

    def press(self, point):
        self.point_at(point)
        self.app.handle(PointerDown(*self.pixel(point)))

    def release(self):
        self.app.handle(PointerUp())
        self.look()

    def click(self, point):
        """A point, or a button by the start of its label or its tip."""
        self.press(self.button(point) if isinstance(point, str) else point)
        self.release()

    def drag(self, start, travel):
        self.press(start)
        for share in 0.5, 1:
            self.point_at(start + share * travel)
        self.release()

    @contextmanager
    def holding(self, key):
        self.app.handle(KeyDown(key))
        yield
        self.app.handle(KeyUp(key))

    def key(self, *chords):
        for chord in chords:
            key = chord.removeprefix("ctrl+")
            self.app.handle(KeyDown(key) if key == chord else Chord(key))
            self.app.handle(KeyUp(key))
            self.look()

    def type(self, text):
        self.app.handle(Typed(text) if text else TextMotion("backspace"))
        self.key("enter")

    def drop(self, *paths):
        self.app.handle(Drop(list(paths)))
        self.look()

    def reach(self, name):
        """Scroll the inspector's list to that control, and give its place."""
        gui, viewport = self.scene.gui, self.app.viewport
        for _ in range(300):
            layout = gui.lay_out(viewport)
            slots = {slot.widget.label or slot.widget.tip: slot for slot in layout.controls.values()}
            slot = slots.get(name) or next(slot for label, slot in slots.items() if label.startswith(name))
            if slot.is_shown:
                return self._middle(slot.box)
            box = layout.bars[-1].list_box
            self.point_at(self._middle(box))
            self.wheel(5 if slot.box.y > box.y else -5)
        raise AssertionError(f"{name} cannot be reached")

    def choose(self, *names):
        for name in names:
            self.click(self.reach(name))

    def type_in(self, name, text):
        self.choose(name)
        self.type(text)

    def wheel(self, notches):
        for _ in range(abs(notches)):
            self.app.handle(Scroll(np.sign(notches)))
        self.look()

    def wait(self, seconds=0.3):
        for _ in range(round(seconds / 0.06)):
            self.app.tick(0.06)
        self.look()

    def catch_up(self):
        """As a window would, in time."""
        while self.editor.is_behind and not self.editor.draft.fault:
            time.sleep(0.005)
            self.editor.follow_landscaper(1.0)
        self.look()

    def buttons(self):
        """Those in view, by their labels or their tips."""
        slots = self.app.scenes.top.gui.lay_out(self.app.viewport).slots
        shown = [slot for slot in slots if slot.is_shown and isinstance(slot.widget, Control)]
        return {slot.widget.label or slot.widget.tip: slot.box for slot in shown}

    def button(self, name):
        boxes = self.buttons()
        box = boxes.get(name) or next(box for label, box in boxes.items() if label.startswith(name))
        return self._middle(box)

    def _middle(self, box):
        return complex(box.middle_x, box.middle_y) * self.app.viewport.unit - complex(*self.app.size) / 2

    def thing(self, kind, nth=0):
        """The middle of the nth nearest that is in front of the camera."""
        editor, world = self.editor, self.editor.world
        lifts = np.array([each.lift + (each.height / 2 if each.kind.poses else 0) for each in world.things])
        points = editor.view.on_screen(world.places, lifts)
        order = np.abs(world.places - editor.fly_view.viewpoint.place).argsort()
        return complex(
            [points[n] for n in order if world.things[n].kind.name == kind and points[n] == points[n]][nth]
        )

    def ground(self, segment, along, across):
        route = self.editor.draft.road.route
        place = route.on_map(np.array([segment]), np.array([complex(along, across)]))[0]
        return complex(self.editor.view.on_screen(place)[0])

    def bend(self, segment, is_new=False):
        places = (midpoints if is_new else apexes)(self.editor.draft.road.route, segment + 1)
        return complex(self.editor.chart.on_screen(places)[segment])

    def height(self, segment):
        return HeightStrip(self.editor).handles[segment]
