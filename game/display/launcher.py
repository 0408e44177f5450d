"""Open the game's window. The modules that use OpenGL are imported once pyglet is ready."""

from typing import TYPE_CHECKING

from game.display.context import config, opening, ready, require_gl
from game.display.icon import icon_picture
from game.display.platforms import window_class

if TYPE_CHECKING:
    from game.display.window import Window
    from game.shell.app import App

ICON_SIDES = 16, 32, 128


def open_window(app: "App", size: tuple[int, int] | None) -> "Window":
    """With no size, it has the whole screen."""
    ready(headless=False)
    with opening():
        from pyglet.image import ImageData

        from game.display.window import Window

        width, height = size or (None, None)
        window = window_class()(
            width=width,
            height=height,
            caption=app.scenes.backdrop.caption,
            resizable=True,
            fullscreen=size is None,
            config=config(),
            file_drops=size is not None,
        )
        require_gl()
    window.set_icon(
        *(ImageData(side, side, "RGBA", icon_picture(side).tobytes(), -4 * side) for side in ICON_SIDES)
    )
    return Window(window, app)
