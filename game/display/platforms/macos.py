"""The window on macOS."""

from typing import Any

import pyglet
from pyglet.app import cocoa
from pyglet.window.cocoa import CocoaWindow

from game.display.leaving import Leaving
from game.display.platforms.common import GameWindow

TERMINATE_CANCEL = 0  # an NSApplicationTerminateReply
POLL_SECONDS = 1 / 250


def applicationShouldTerminate_(delegate: object, application: object) -> int:  # noqa: N802 (Cocoa's name)
    """Cmd+Q would end the process on the spot, with nothing saved. This makes it the close button."""
    for window in list(pyglet.app.windows):
        if isinstance(window, MacWindow):
            window.dispatch_event("on_close")
    return TERMINATE_CANCEL


cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)


class MacWindow(GameWindow, CocoaWindow):
    _windowed_points: Any = None

    def set_fullscreen(self, fullscreen: bool = True, *more: Any, **options: Any) -> None:
        """pyglet saves the window's size in pixels and restores it in points, which doubles it on Retina."""
        if fullscreen and not self.fullscreen:
            self._windowed_points = self._width, self._height
        elif self.fullscreen and self._windowed_points:
            self._windowed_size = self._windowed_points
        super().set_fullscreen(fullscreen, *more, **options)

    def run(self, leaving: Leaving) -> None:
        """On Apple silicon, pyglet may poll its clock from a timer, which is 0.1 ms if given no interval."""
        is_polled = isinstance(pyglet.app.event_loop, cocoa.CocoaAlternateEventLoop)
        pyglet.app.run(POLL_SECONDS if is_polled else None)
