"""The real window on a virtual screen, playing to a PulseAudio server of its own that has a null sink."""

import ctypes
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.audio.synthesis import RATE

SCRIPT = str(Path(sys.executable).with_name("safari-ride"))


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


@contextmanager
def running(*command, **options):
    """Each in a session of its own, as on a desktop."""
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def private_environment(folder):
    """Every socket that the server or the game could look for is in the folder."""
    return os.environ | {
        **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "SAFARI_RIDE_HOME"), str(folder)),
        **dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), f"unix:path={folder}/none"),
        "PULSE_SERVER": f"unix:{folder}/pulse.socket",
        "SAFARI_RIDE_AUDIO": "pulseaudio",
    }


@contextmanager
def pulseaudio(folder):
    socket, environment = folder / "pulse.socket", private_environment(folder)
    environment.pop("DISPLAY", None)
    socket.unlink(missing_ok=True)
    with running(
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"),
        *("-L", f"module-null-sink sink_name=null rate={RATE} format=float32le norewinds=1"),
        *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
        env=environment,
        stderr=subprocess.DEVNULL,
    ) as server:
        until(socket.exists, 30)
        yield server


class Monitor:
    """What the sink plays, and when each piece of it arrived."""

    def __init__(self, parec):
        self.pieces, self.last_sound = [], 0.0
        threading.Thread(target=self._read, args=(parec.stdout,), daemon=True).start()

    def _read(self, stream):
        with suppress(ValueError):  # the stream was closed
            while piece := stream.read(8 * 96):
                self.pieces.append(piece)
                if any(piece):
                    self.last_sound = time.monotonic()

    def samples(self):
        return np.frombuffer(b"".join(self.pieces[:]), np.float32).reshape(-1, 2)


class Keyboard:
    """Through XTest, since starting xdotool takes longer than what is being timed."""

    def __init__(self, display):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))

    def set(self, letter, is_down):
        code = self._x.XKeysymToKeycode(self._display, ctypes.c_ulong(ord(letter))) & 0xFF
        self._test.XTestFakeKeyEvent(self._display, code, is_down, ctypes.c_ulong(0))
        self._x.XFlush(self._display)


class Rig:
    def __init__(self, stack):
        self._stack, self.folder = stack, Path(stack.enter_context(TemporaryDirectory()))
        screen = "Xvfb", "-displayfd", 1, "-screen", 0, "1024x640x24", "-noreset"
        xvfb = self._start(*screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.environment = private_environment(self.folder) | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}"
        }
        self.server = stack.enter_context(pulseaudio(self.folder))
        parec = "parec", "-d", "null.monitor", "--format=float32le", f"--rate={RATE}", "--latency-msec=5"
        self.monitor = Monitor(
            self._start(*parec, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )

    def _start(self, *command, **options):
        return self._stack.enter_context(running(*command, **options))

    def xdotool(self, *words):
        command = ["xdotool", *words]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def play(self, *arguments):
        self.game = self._start(SCRIPT, "play", *arguments, env=self.environment)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Safari Ride", "windowfocus", "--sync")


@contextmanager
def rig():
    with ExitStack() as stack:
        yield Rig(stack)
