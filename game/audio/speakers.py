"""The game's end of the live mixer's process. Nothing here blocks, prints, or raises for want of a device."""

import os
import pickle
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from functools import partial

from components.sound import Voice
from game.audio.mixer import MAX_CUES, Mix
from game.audio.recordings import Recording
from game.support.processes import start_module

STALE_CUE = 0.3  # seconds; a cue that waited longer for the process is dropped
SETTLE = 1.0  # seconds from the loss of a device to the next process
RETRY = 30.0  # seconds, at least, between the starts of processes that never play


def _start_process() -> "subprocess.Popen[bytes]":
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL  # ALSA and JACK print their complaints to stderr
    return start_module("game.audio.live_mixer", stdin=pipe, stdout=pipe, stderr=nowhere)


class Speakers:
    """The process starts at the first `play`. A thread starts it and writes to it, since both can block."""

    def __init__(self) -> None:
        self.is_playing = False
        self.is_off = os.environ.get("SAFARI_RIDE_AUDIO", "").lower() == "none"
        """No device is wanted, so there is no need to work out what is sounding."""
        self._mix, self._cues = Mix(), deque[tuple[float, Voice]](maxlen=MAX_CUES)
        self._recordings: tuple[Recording, ...] = ()
        self._has_news, self._is_closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="speakers", daemon=True)
        self.process: subprocess.Popen[bytes] | None = None

    def play(self, mix: Mix, recordings: tuple[Recording, ...] = ()) -> None:
        """If the process is behind, it gets only the latest voices."""
        self._mix, self._recordings = mix, recordings
        self._cues.extend((time.monotonic(), cue) for cue in mix.cues)
        self._has_news.set()
        if self._thread.ident is None and not self.is_off and any(mix.volumes):
            self._thread.start()

    def close(self) -> None:
        self._is_closed.set()
        self._has_news.set()
        if self.process:
            self.process.kill()
        if self._thread.is_alive():
            self._thread.join(1)

    def _run(self) -> None:
        wait = 0.0
        while not self._is_closed.wait(wait):
            due = time.monotonic() + RETRY
            wait = SETTLE if self._serve() else max(due - time.monotonic(), 0.0)

    def _serve(self) -> bool:
        """Run one process until it ends. Returns whether it had a device."""
        has_played = False
        with suppress(OSError), _start_process() as self.process:
            assert self.process.stdin and self.process.stdout
            try:
                reports = iter(partial(self.process.stdout.read, 1), b"")
                has_played = self.is_playing = not self._is_closed.is_set() and b"!" in reports
                sent: tuple[Recording, ...] = ()
                self._has_news.set()  # all is news to a new process
                while has_played and self._has_news.wait() and not self._is_closed.is_set():
                    self._has_news.clear()
                    cues = self._fresh_cues()  # first, so that none goes ahead of its recording
                    if sent != self._recordings:
                        pickle.dump(sent := self._recordings, self.process.stdin)
                    pickle.dump(self._mix._replace(cues=cues), self.process.stdin)
                    self.process.stdin.flush()
            finally:
                self.is_playing = False
                self.process.kill()
        return has_played

    def _fresh_cues(self) -> list[Voice]:
        waiting = [self._cues.popleft() for _ in range(len(self._cues))]
        return [cue for since, cue in waiting if time.monotonic() - since < STALE_CUE]
