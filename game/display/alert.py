"""A message in a box of its own, for when the game's window has gone. Run it with the text."""

import ctypes
import shutil
import subprocess
import sys

from game.support.processes import desktop_environment

TITLE = "Safari Ride"
ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND
WIDTH, HEIGHT, MARGIN = 680, 340, 28


def _desktop_commands(text: str) -> list[list[str]]:
    script = "on run words", f'display alert "{TITLE}" message (item 1 of words) as critical', "end run"
    return [
        ["osascript", *(part for line in script for part in ("-e", line)), text],
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
        ["kdialog", "--title", TITLE, "--error", text],
        ["xmessage", "-center", "-title", TITLE, text],
    ]


def _in_own_window(text: str) -> None:
    """The last resort, since it needs OpenGL, which may be what failed."""
    import pyglet

    from game.scenery.lettering import FONT_FAMILY, FONT_FILE

    pyglet.font.add_file(FONT_FILE)
    words = f"{text}\n\nClick, or press a key, to close this."
    window = pyglet.window.Window(WIDTH, HEIGHT, TITLE)
    label = pyglet.text.Label(
        words,
        MARGIN,
        HEIGHT - MARGIN,
        width=WIDTH - 2 * MARGIN,
        anchor_y="top",
        multiline=True,
        font_name=FONT_FAMILY,
    )

    def on_draw() -> None:
        window.clear()
        label.draw()

    def close(*_: object) -> None:
        pyglet.app.exit()

    window.push_handlers(on_draw=on_draw, on_key_press=close, on_mouse_press=close)
    pyglet.app.run(0.2)


def alert(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, ERROR_IN_FRONT)
    elif command := next((each for each in _desktop_commands(text) if shutil.which(each[0])), None):
        subprocess.run(command, env=desktop_environment(), check=False)
    else:
        _in_own_window(text)


if __name__ == "__main__":
    alert(sys.argv[1])
