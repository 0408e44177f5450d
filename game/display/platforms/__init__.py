"""pyglet's window for each system, with the faults mended that the game would run into."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyglet.window import BaseWindow


def window_class() -> type["BaseWindow"]:
    """Each module can be imported only on its own system."""
    if sys.platform.startswith("linux"):
        from game.display.platforms.x11 import X11Window

        return X11Window
    from pyglet.window import Window

    return Window
