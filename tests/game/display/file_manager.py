"""Drops a file on a window by XDND, as a file manager does: python file_manager.py WINDOW TYPE FILE."""

import ctypes
import sys
from pathlib import Path

from pyglet.libs.x11 import xlib

target, offered, uri = int(sys.argv[1]), sys.argv[2], f"{Path(sys.argv[3]).as_uri()}\r\n".encode()
display = xlib.XOpenDisplay(None)
own = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)


def atom(name):
    return xlib.XInternAtom(display, name.encode(), False)


def send(event):
    xlib.XSendEvent(display, target, False, 0, ctypes.byref(event))
    xlib.XFlush(display)


def say(name, *words):
    event = xlib.XEvent()
    message = event.xclient
    message.type, message.window, message.format = xlib.ClientMessage, target, 32
    message.message_type = atom(name)
    message.data.l[: 1 + len(words)] = own, *words
    send(event)


xlib.XSetSelectionOwner(display, atom("XdndSelection"), own, 0)
say("XdndEnter", 5 << 24, atom(offered))
say("XdndPosition", 0, 50 << 16 | 50, 0, atom("XdndActionCopy"))
say("XdndDrop")
for _ in range(20):
    xlib.XNextEvent(display, ctypes.byref(event := xlib.XEvent()))
    if event.type == xlib.SelectionRequest:
        asked, answer = event.xselectionrequest, xlib.XEvent()
        data = (ctypes.c_ubyte * len(uri))(*uri)
        xlib.XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, 0, data, len(uri))
        answer.type = xlib.SelectionNotify
        for field in ("requestor", "selection", "target", "property", "time"):
            setattr(answer.xselection, field, getattr(asked, field))
        send(answer)
    elif event.type == xlib.ClientMessage and event.xclient.message_type == atom("XdndFinished"):
        print("taken" if event.xclient.data.l[1] else "refused")
        break
