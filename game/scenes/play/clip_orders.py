"""Have another process make a clip, since a second ride and its drawing would stop the window."""

import pickle
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.camera_mode import CameraMode
from components.values.livery import Livery
from components.values.quality import Quality
from game.scenes.ride.captions import Captions
from game.support.errors import UserError
from game.support.files import replacing
from game.support.job import Job
from game.support.processes import start_module
from game.support.progress import Meter
from game.timeline.replay import ReplayFile

FAILED = b"!"  # starts a line that says why
TIDYING = 2.0  # seconds


class ClipOrder(NamedTuple):
    level: Path
    replay: ReplayFile
    mods: Sequence[Path]
    steps: range
    camera: CameraMode
    quality: Quality
    size: tuple[int, int]
    livery: Livery
    captions: Captions | None
    out: Path


class ClipJob(Job[Path]):
    """The clip is written whole, or not at all."""

    def __init__(self, order: ClipOrder) -> None:
        self._order = order
        self._process = start_module("game.cli.clip_maker", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        super().__init__(self._follow)

    def _follow(self, meter: Meter) -> Path:
        order, process, fault = self._order, self._process, "the program that was making it stopped"
        assert process.stdin and process.stdout
        with replacing(order.out) as draft, process:
            meter.words = "Getting ready"
            with suppress(OSError), process.stdin:
                pickle.dump(order._replace(out=draft), process.stdin)
            for line in process.stdout:
                if line.startswith(FAILED):
                    fault = line.removeprefix(FAILED).decode(errors="replace")
                with suppress(ValueError):  # a mod may print too
                    meter.words, meter.share = f"Filming: {float(line):.0%}", min(max(float(line), 0), 1)
            if process.wait():
                raise UserError(fault)
        return order.out

    def cancel(self) -> None:
        self._process.kill()
        self.wait(TIDYING)
