"""Runs pyglet's own Cocoa window and event loop over a mock of Objective-C, and prints what came of it."""

import json
import signal
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet

from game.display.context import opening, ready
from game.display.leaving import Leaving

ready(headless=True)
import pyglet.app  # noqa: E402
import pyglet.window  # noqa: E402

pyglet.options.dpi_scaling = "scaled"
darwin, methods = MagicMock(), {}


def method(_encoding):
    return lambda function: methods.setdefault(function.__qualname__, function)


darwin.ObjCSubclass().method = darwin.cocoapy.ObjCSubclass().method = method
darwin.cocoapy.ObjCClass().sharedApplication().isRunning.return_value = False
for name in ("", ".cocoapy", ".quartzkey"):
    sys.modules[f"pyglet.libs.darwin{name}"] = getattr(darwin, name[1:]) if name else darwin
sys.modules["pyglet.display.cocoa"] = sys.modules["pyglet.window.cocoa.pyglet_delegate"] = MagicMock()
pyglet.libs.darwin = darwin
darwin.quartzkey.keymap, darwin.quartzkey.charmap = {}, {}

from pyglet.app import cocoa  # noqa: E402
from pyglet.window.cocoa import CocoaWindow  # noqa: E402

from game.display.platforms.macos import MacWindow  # noqa: E402


def retina(window_class):
    """A window of 960 by 600 points. Only the making of the NSWindow is left out."""
    window = window_class.__new__(window_class)
    window._width, window._height, window._enable_event_queue = 960, 600, False
    window._screen = MagicMock(width=1440, height=900)
    window.get_framebuffer_size = lambda: (2 * window._width, 2 * window._height)
    window._create, window.switch_to, window.close = list, list, list
    window.get_location, window.set_location, window._event_queue = lambda: (0, 0), max, []
    return window


def size_after_full_screen(window_class):
    window = retina(window_class)
    window.set_fullscreen(True)
    window.set_fullscreen(False)
    return window._width, window._height


def replaces_handlers():
    before = signal.getsignal(signal.SIGINT)
    with opening():
        pyglet.app.platform_event_loop = cocoa.CocoaPlatformEventLoop()
        within = signal.getsignal(signal.SIGINT)
    return within is not before, signal.getsignal(signal.SIGINT) is not before


def timer_interval(run):
    pyglet.app.platform_event_loop._timer = None
    pyglet.app.event_loop = cocoa.CocoaAlternateEventLoop()
    run()
    return cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_.call_args.args[0]


def command_q():
    window, closed = retina(MacWindow), []
    window.push_handlers(on_close=lambda: closed.append(True) or True)
    pyglet.app.windows.add(window)
    return methods["applicationShouldTerminate_"](None, None), closed


def symbol_of(letter):
    view = SimpleNamespace(_window=MagicMock())
    darwin.cocoapy.cfstring_to_string.return_value = letter
    methods["PygletView_Implementation.keyUp_"](view, MagicMock())
    return view._window.dispatch_event.call_args.args[1]


results = {
    "sizes": [size_after_full_screen(each) for each in (CocoaWindow, MacWindow)],
    "handlers replaced": replaces_handlers(),
    "intervals": [
        timer_interval(lambda: pyglet.app.run(None)),
        timer_interval(lambda: retina(MacWindow).run(Leaving(list))),
    ],
    "quit": command_q(),
    "symbol": symbol_of("ж"),
}
print(json.dumps(results))
