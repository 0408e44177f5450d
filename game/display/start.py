"""Open a window, or a surface with none. The modules that use OpenGL are imported once pyglet is ready."""

from typing import TYPE_CHECKING

from game.display.context import config, hidden_context, opening, ready, require_gl
from game.display.platforms import window_class

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen
    from game.display.window import RideWindow
    from game.play.game import Game


def offscreen(width: int, height: int, samples: int | None = None) -> "Offscreen":
    hidden_context().switch_to()
    from game.display.offscreen import Offscreen

    return Offscreen(width, height, samples)


def open_window(game: "Game", width: int, height: int, screensaver: bool) -> "RideWindow":
    ready(headless=False)
    with opening():
        from game.display.window import RideWindow, Screensaver, title

        window = window_class()(
            width=None if screensaver else width,
            height=None if screensaver else height,
            caption=title(game),
            resizable=True,
            fullscreen=screensaver,
            config=config(),
            file_drops=not screensaver,
        )
        require_gl()
    handler = Screensaver(window, game) if screensaver else RideWindow(window, game)
    window.push_handlers(handler)
    return handler
