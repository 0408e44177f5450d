"""pyglet's window for each system, with the faults mended that the game would run into."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.display.platforms.common import GameWindow


def window_class() -> type["GameWindow"]:
    """Each module can be imported only on its own system."""
    platform: str = sys.platform  # a variable, so that mypy checks every branch
    if platform == "darwin":
        from game.display.platforms.macos import MacWindow

        return MacWindow
    if platform in ("win32", "cygwin"):
        from game.display.platforms.windows import WindowsWindow

        return WindowsWindow
    from game.display.platforms.x11 import X11Window

    return X11Window
