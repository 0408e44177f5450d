"""From pyglet's key symbols to the names that settings use."""

import ctypes

from pyglet.window import BaseWindow, key

from game.display.context import ON_LINUX

# X11 reports a letter of another alphabet by its key's code. It takes the Latin letter on the same key.
LETTER_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
BY_PLACE = {
    key.user_key(first + place): letter
    for first, row in LETTER_ROWS.items()
    for place, letter in enumerate(row)
    if ON_LINUX
}
ALIKE = {
    "return": "enter",
    "num_enter": "enter",
    "quoteleft": "grave",
    **{f"num_{arrow}": arrow for arrow in ("up", "down", "left", "right")},
    **{f"{side}{name}": name for side in "lr" for name in ("shift", "ctrl", "alt")},
}


def key_name(symbol: int) -> str:
    name = BY_PLACE.get(symbol) or key.symbol_string(symbol).lower().removeprefix("_")
    return ALIKE.get(name, name)


def is_down(window: BaseWindow, symbol: int) -> bool | None:
    """Whether a key is down, whichever window was told so. None where the system is not X11."""
    display = getattr(window, "_x_display", None)
    if display is None:
        return None
    from pyglet.libs.x11 import xlib

    keys = ctypes.create_string_buffer(32)
    xlib.XQueryKeymap(display, keys)
    code = symbol >> 32 or xlib.XKeysymToKeycode(display, symbol)  # pyglet shifts a nameless key's code up
    return bool(keys.raw[code // 8] >> code % 8 & 1)
