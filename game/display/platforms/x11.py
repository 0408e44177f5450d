"""The window on Linux. It mends pyglet's side of XDND, the protocol for dropping files."""

import ctypes
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XlibWindow


class X11Window(XlibWindow):
    _xdnd_source: Any
    _xdnd_version: Any
    _xdnd_format: Any

    def _event_drag_enter(self, ev: Any) -> None:
        """pyglet raises if a drag offers three types or fewer, which the message itself lists."""
        source, flags, *types = ev.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(ev)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, ev: Any) -> None:
        """pyglet raises if what is dropped is not files."""
        if self._xdnd_format:
            super()._event_drag_drop(ev)
        else:
            self._tell_source(is_taken=False)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """pyglet tells the root window instead, which leaves the file manager waiting."""
        self._tell_source(is_taken=True)

    def _tell_source(self, is_taken: bool) -> None:
        event: Any = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._xdnd_source, 32
        message.message_type = self._xdnd_atoms["XdndFinished"]
        message.data.l[:3] = self._window, is_taken, self._xdnd_atoms["XdndActionCopy"] if is_taken else 0
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, ctypes.byref(event))
        xlib.XFlush(self._x_display)
