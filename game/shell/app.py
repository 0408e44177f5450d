"""What the scenes share, and the one way in for a window's events, time and drawing."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol, Self

from PIL import Image

from components.draw_list import DrawList
from components.values.lens import HEIGHT, WIDTH
from components.values.quality import Quality
from game.audio.mixer import Mix
from game.level.level import Level
from game.mods import NO_MODS, Mods
from game.profile.actions import Action
from game.profile.catalog import Catalog, real
from game.profile.folders import tour_file
from game.profile.screenshots import save_screenshot
from game.profile.settings import Settings
from game.profile.tour_progress import TourProgress
from game.shell.inputs import Inputs
from game.shell.soundtrack import Soundtrack
from game.shell.stack import Stack
from game.shell.stopwatch import Stopwatch
from game.shell.toggles import Toggles
from game.support.errors import UserError, plain
from game.timeline.replay import ReplayKeeper
from game.tour.loading import shipped_tour
from game.ui.canvas import Canvas
from game.ui.credit import credit_strip
from game.ui.events import CloseRequest, Drop, Event, FocusLost, KeyDown, KeyUp, PointerDown
from game.ui.geometry import Viewport
from game.ui.notices import Notice
from game.ui.primitives import Primitive

STALL = 0.25  # seconds; in a longer tick, as while a level loads, a notice was not on the screen
BRIEF = 1.5  # seconds, for a notice that only confirms a key


class OffscreenTarget(Protocol):
    """For pictures of another level than the one in view, whose art would push that one's out."""

    size: tuple[int, int]
    """Build frames at this size."""

    def picture(self, draw: DrawList) -> Image.Image: ...

    def close(self) -> None: ...


class App:
    paint: Callable[[DrawList, int, int, Sequence[Primitive]], Image.Image]
    new_surface: Callable[[int, int], OffscreenTarget]
    """The window supplies these two."""

    def __init__(
        self,
        level: Level,
        settings: Settings,
        mods: Mods = NO_MODS,
        replay_keeper: ReplayKeeper | None = None,
        is_temporary: bool = False,
    ) -> None:
        self.level = level
        """The one that was ridden last, which the title shows."""
        self.temporary_level = real(level.path) if is_temporary else None
        """One that was imported from a track, and is deleted on leaving."""
        self.settings, self.mods, self.replay_keeper = settings, mods, replay_keeper
        self.scenes = Stack(self._on_change_of_scene)
        self.inputs, self.toggles = Inputs(settings.bindings), Toggles.of(settings)
        self.notice, self.soundtrack, self.stopwatch = Notice(), Soundtrack(), Stopwatch()
        self.catalog = Catalog(level.path)
        self.size = WIDTH, HEIGHT
        """The window's, in pixels."""
        self.default_quality = Quality.LOW
        """What the window's renderer suits."""
        self.patience: float | None = None
        """Seconds to wait for a level before showing a progress bar. With no window there is no limit."""
        self.has_shown_title = self.is_quitting = False
        if settings.warnings:
            self.notice.tell(f"Settings: {settings.warnings[0].message}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.scenes.close()

    def close(self) -> None:
        """Close every scene, and save the replay if one is wanted. Raises a UserError."""
        self.quit()
        try:
            self.scenes.close()
        finally:
            if self.replay_keeper and (remark := self.replay_keeper.save()):
                self.report(remark)

    @cached_property
    def progress(self) -> TourProgress:
        return TourProgress(tour_file(), shipped_tour())

    @property
    def viewport(self) -> Viewport:
        return Viewport(*self.size)

    @property
    def quality(self) -> Quality:
        return self.toggles.quality or self.default_quality

    def action_of(self, key: str) -> Action | None:
        return self.settings.bindings.get(key)

    def quit(self) -> None:
        self.is_quitting = True

    def leave_ride(self) -> None:
        """For the title, if the player came from there."""
        (self.scenes.pop_to_first if self.has_shown_title else self.quit)()

    def report(self, *remarks: str) -> None:
        """In the terminal too, where a path can be copied."""
        print(*(plain(remark, 1000) for remark in remarks), sep="\n", file=sys.stderr)
        self.notice.tell(plain(remarks[0], 1000))

    def _on_change_of_scene(self, is_back: bool) -> None:
        self.notice.clear()
        self.inputs.change_mode()
        self.soundtrack.cue("back" if is_back else "choose")

    def handle(self, event: Event) -> bool:
        """The top scene has keys and the pointer. What befalls the whole window goes down the stack."""
        if self.is_quitting:
            return True
        match event:
            case KeyDown(key):
                is_new = self.inputs.press(key)
                return (
                    not is_new or self.scenes.top.handle(event) or self._press_shortcut(self.action_of(key))
                )
            case CloseRequest():
                if not any(scene.handle(event) for scene in self.scenes):
                    self.quit()
                return True
            case Drop() | FocusLost():
                return any(scene.handle(event) for scene in self.scenes)
            case KeyUp(key):
                self.inputs.release(key)
            case PointerDown():
                self.inputs.uses_pad = False
        return self.scenes.top.handle(event)

    def _press_shortcut(self, action: Action | None) -> bool:
        """These work in any scene that has no other use for their keys."""
        toggles = self.toggles
        match action:
            case Action.MUTE:
                toggles.is_muted = not toggles.is_muted
                self.notice.tell(f"Sound {'off' if toggles.is_muted else 'on'}", BRIEF)
            case Action.FULL_SCREEN:
                toggles.full_screen = not toggles.full_screen
            case Action.SCREENSHOT:
                self._take_screenshot()
            case _:
                return False
        return True

    def _credit(self, foot: float = 0.0) -> Sequence[Primitive]:
        ride = self.scenes.backdrop.ride
        return credit_strip(ride.level.credit, *self.size, foot) if ride else ()

    def picture(self, draw: DrawList) -> Image.Image:
        """Of a frame of the ride in view, to be kept."""
        return self.paint(draw, *self.size, self._credit())

    def _take_screenshot(self) -> None:
        backdrop = self.scenes.backdrop
        if not (ride := backdrop.ride):
            return
        picture = self.picture(backdrop.frame(*self.size))
        try:
            self.report(f"Saved {save_screenshot(picture, ride.level.path, ride.now)}")
        except UserError as error:
            self.report(str(error))

    def tick(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to show."""
        top, backdrop = self.scenes.top, self.scenes.backdrop
        has_changed = self.notice.tick(min(seconds, STALL))
        if backdrop is not top:
            has_changed |= backdrop.tick_covered(seconds)
        return top.tick(seconds) or has_changed or top is not self.scenes.top

    def primitives(self) -> list[Primitive]:
        """What goes over the picture."""
        canvas = Canvas(*self.size)
        for scene in self.scenes.drawn:
            scene.draw(canvas)
        self.notice.draw(canvas, self.scenes.top.notice_y(canvas))
        return [*canvas.primitives, *self._credit(self.scenes.backdrop.credit_y())]

    def mix(self, seconds: float = 0.0, is_shown: bool = True) -> Mix | None:
        """Call after each tick, with its length, and after each event. Gives None if nothing has changed."""
        backdrop, is_muted = self.scenes.backdrop, self.toggles.is_muted
        is_heard = is_shown and not is_muted
        voices, take = backdrop.voices(seconds, backdrop is not self.scenes.top) if is_heard else ([], 0)
        return self.soundtrack.mix(voices, take, None if is_muted else self.settings)
