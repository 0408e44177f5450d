"""Opens real Win32 windows, pyglet's and the game's, and prints how each behaved."""

import json
import threading
from unittest.mock import MagicMock, patch

import pyglet

from game.display.context import config, ready
from game.display.leaving import Leaving

ready(headless=False)
from pyglet.libs.win32 import _user32, constants  # noqa: E402

from game.display.platforms.windows import CTRL_CLOSE_EVENT, WindowsWindow, on_console_event  # noqa: E402


def swap_interval_and_flips_in_a_drag(window_class):
    window = window_class(64, 64, config=config())
    window._enable_event_queue = False  # as in a running loop
    with patch.object(window.context, "set_vsync") as set_vsync, patch.object(window.context, "flip") as flip:
        window.set_vsync(True)
        _user32.SendMessageW(window._hwnd, constants.WM_ENTERSIZEMOVE, 0, 0)
        pyglet.app.platform_event_loop._timer_func()
        _user32.SendMessageW(window._hwnd, constants.WM_EXITSIZEMOVE, 0, 0)
    window.close()
    return bool(set_vsync.call_args.args[0]), flip.call_count


def is_saved_before_the_console_goes():
    window, leaving, seen = WindowsWindow(64, 64, config=config()), Leaving(save := MagicMock()), []
    console = threading.Thread(
        target=lambda: seen.extend((on_console_event(CTRL_CLOSE_EVENT, leaving), save.called))
    )
    with leaving.guarding():
        console.start()
        window.run(leaving)
    console.join()
    return all(seen)


pyglet.clock.schedule_interval(lambda _: None, 0.1)  # as the game has its tick
results = {
    "pyglet's": swap_interval_and_flips_in_a_drag(pyglet.window.Window),
    "ours": swap_interval_and_flips_in_a_drag(WindowsWindow),
    "saved": is_saved_before_the_console_goes(),
}
print(json.dumps(results))
