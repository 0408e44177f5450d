"""Leave a log and a message when the game fails, since a player who double-clicked has no terminal."""

import ctypes
import platform
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections import deque
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from types import TracebackType
from typing import IO

from game.profile.folders import logs_folder
from game.support.errors import UserError
from game.support.files import create, free_names, make_folder
from game.support.processes import start_module
from game.support.signals import ending_signals

KEPT_LINES, SHOWN_LINES = 500, 6
TRACEBACK = "Traceback (most recent call last)"
REFUSALS = 1, 2  # the exit codes of a bad file and of bad arguments
CTRL_C_ON_WINDOWS = 0xC000013A


def write_log(text: str) -> Path | None:
    head = f"Safari Ride {version('safari-ride')}, {platform.platform()}, Python {platform.python_version()}"
    for folder in logs_folder(), Path(tempfile.gettempdir()):
        with suppress(UserError):
            make_folder(folder)
            names = free_names(folder, time.strftime("safari-ride-%Y-%m-%d-%H%M%S"), ".log")
            return next(path for path in names if create(path, f"{head}\n\n{text}".encode(errors="replace")))
    return None


def _where(log: Path | None) -> str:
    return f"The details are in {log}" if log else "No log could be written."


def log_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    text = "".join(traceback.format_exception(kind, error, trace))
    print(text + _where(write_log(text)), file=sys.stderr)


def has_terminal() -> bool:
    """Windows makes a console for a program that is double-clicked, which only its own processes share."""
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) > 1)
    return sys.stderr.isatty()


def _was_asked_to_end(code: int) -> bool:
    asked = (end for number in ending_signals() for end in (-number, 128 + number))
    return code in (0, CTRL_C_ON_WINDOWS, *asked)


def _relay(stream: IO[bytes], lines: deque[bytes]) -> None:
    for line in stream:
        lines.append(line)
        with suppress(OSError, AttributeError):
            sys.stderr.buffer.write(line)
            sys.stderr.buffer.flush()


def _run(command: list[str]) -> tuple[int, str]:
    """Its exit code, and the end of its errors."""
    process, lines = subprocess.Popen(command, stderr=subprocess.PIPE), deque[bytes](maxlen=KEPT_LINES)

    def pass_on(number: int, _: object) -> None:
        if number != signal.SIGINT:  # Ctrl+C reaches it by itself
            process.terminate()

    for number in ending_signals():
        signal.signal(number, pass_on)
    relay = threading.Thread(target=_relay, args=(process.stderr, lines), daemon=True)
    relay.start()
    code = process.wait()
    relay.join(1)  # a helper that outlives it keeps the pipe open
    return code, b"".join(lines.copy()).decode(errors="replace")


def show_message(text: str) -> None:
    """From another process, so that a script is not kept waiting."""
    nowhere = subprocess.DEVNULL
    start_module("game.display.alert", text, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def watch(command: list[str]) -> int:
    """Run the game to its end, and return its exit code."""
    code, errors = _run(command)
    if _was_asked_to_end(code):
        return 128 - code if code < 0 else code
    is_refusal = code in REFUSALS and TRACEBACK not in errors
    if not (is_refusal and has_terminal()):
        where = _where(write_log(f"{errors}\nExit code {code}\n"))
        why = "\n".join(line[:300] for line in errors.splitlines()[-SHOWN_LINES:])
        heading = f"Safari Ride cannot go on:\n\n{why}" if is_refusal else "Sorry, Safari Ride has crashed."
        print(where, file=sys.stderr)
        show_message(f"{heading}\n\n{where}")
    return 128 - code if code < 0 else code
