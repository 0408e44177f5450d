"""Ready pyglet and open an OpenGL 3.3 context, or say in one line what the machine lacks."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import pyglet

from game.support.errors import UserError

if TYPE_CHECKING:
    from pyglet.gl import Config
    from pyglet.window import BaseWindow

    from game.display.offscreen import Offscreen
    from game.display.window import RideWindow
    from game.play.game import Game

ON_LINUX = sys.platform.startswith("linux")
MESA = "install your graphics driver or, on Debian or Ubuntu, libgl1, libegl1 and libgl1-mesa-dri"


def ready(headless: bool) -> None:
    """This has to come before any import of `pyglet.gl` or `pyglet.window`."""
    if ON_LINUX and not headless and not os.environ.get("DISPLAY"):
        raise UserError(
            "there is no display: run this from a desktop, or use `safari-ride shot`, which needs none"
        )
    pyglet.options.headless = headless and ON_LINUX
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.dpi_scaling = "real" if ON_LINUX else "scaled"  # both give pointers in pixels


@contextmanager
def opening() -> Iterator[None]:
    """Turn any failure to get a context into advice. pyglet raises many types, some of them on import."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        detail = " ".join(str(error).split()) or type(error).__name__
        if type(error).__name__ == "NoSuchDisplayException":
            display = os.environ.get("DISPLAY")
            raise UserError(
                f"cannot open the display {display}: check DISPLAY, or use `safari-ride shot`"
            ) from None
        raise UserError(f"OpenGL 3.3 is not available ({detail}): {MESA}") from None


def config() -> "Config":
    """Multisampling is done in our own framebuffer, so any driver can give this."""
    from pyglet import gl

    bits = {"red_size": 8, "green_size": 8, "blue_size": 8}  # a headless context would have RGB565
    return gl.Config(major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, **bits)  # type: ignore[abstract]


def require_gl() -> None:
    from pyglet.gl import gl_info

    if not gl_info.have_version(3, 3):
        raise UserError(f"OpenGL 3.3 is needed, and this driver has {gl_info.get_version_string()}: {MESA}")


@cache
def hidden_context() -> "BaseWindow":
    """For drawing off screen. On Linux it needs no display."""
    ready(headless=True)
    with opening():
        window: BaseWindow = pyglet.window.Window(16, 16, visible=False, config=config(), vsync=False)
        require_gl()
    return window


def offscreen(width: int, height: int, samples: int | None = None) -> "Offscreen":
    hidden_context().switch_to()
    from game.display.offscreen import Offscreen

    return Offscreen(width, height, samples)


def open_window(game: "Game", width: int, height: int, screensaver: bool) -> "RideWindow":
    ready(headless=False)
    with opening():
        from game.display.window import RideWindow, Screensaver, title

        window = pyglet.window.Window(
            *((None, None) if screensaver else (width, height)),
            caption=title(game),
            resizable=True,
            fullscreen=screensaver,
            config=config(),
        )
        require_gl()
    handler = Screensaver(window, game) if screensaver else RideWindow(window, game)
    window.push_handlers(handler)
    return handler
