"""What the game's window is on every system."""

import pyglet
from pyglet.window import BaseWindow

from game.display.leaving import Leaving


class GameWindow(BaseWindow):
    def draw(self, dt: float) -> None:
        """The game draws and flips when it has a frame.

        pyglet calls this while a window is dragged on Windows, and its own would flip an undrawn buffer.
        """

    def run(self, leaving: Leaving) -> None:
        """Run pyglet's loop. Each system adds its own ways of being cut off to `leaving`."""
        pyglet.app.run(None)
