"""Tell what a file is, so that one that is given in place of a level or a track can be called by its name."""

import os
import re
import shlex
from pathlib import Path

from game.support.track_files import SUFFIXES, has_suffix

HEAD = 4096  # bytes
LEVEL_NAME = re.compile(rb'"level"\s*:\s*"([^"\\]{1,60})"')
NOT_TOML = re.compile(rb"\A(?:\xef\xbb\xbf)?\s*[{<]|\0")
TRACK = re.compile(rb'<(?:gpx|kml|TrainingCenterDatabase)\b|\A.{8}\.FIT|"(?:Feature|LineString)', re.DOTALL)
ART = ".svg", ".png", ".jpg", ".jpeg", ".webp"
SOUNDS = ".wav", ".flac", ".ogg", ".mp3"
KEPT = {
    "record": "a record of a best lap, which the game keeps; ride its level to race its ghost",
    "recent": "the game's list of recent levels; choose one of them on the title screen",
    "field guide": "the game's field guide; open it from the title screen",
    "tour progress": "your progress on the tour; choose Continue on the title screen",
    "cover": "a cover from your album; open that from the title screen",
    "day": "how a day's road went, which the game keeps; its level is the .toml file beside it",
    "challenge": "a part of a challenge that was unzipped; give the zip itself",
    "map source": "where the game remembers your map, with any key; do not share it",
    "secret": "the secret that hides the ends of your recordings; do not share it",
}
TAG = re.compile(rf'"safari_ride"\s*:\s*"(replay|{"|".join(KEPT)})"'.encode())


def _head(path: Path) -> bytes:
    """Empty if it could be TOML, or cannot be read."""
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return b""
    try:
        with path.open("rb") as file:
            head = file.read(HEAD)
    except OSError:
        return b""
    return head if NOT_TOML.search(head) else b""


def _typed(path: Path) -> str:
    return shlex.quote(path.as_posix())


def stored_file(path: Path) -> str | None:
    """What it is and what to do with it, if it is one of the game's own JSON files."""
    if not (tag := TAG.search(head := _head(path))):
        return None
    if tag[1] != b"replay":
        return KEPT[tag[1].decode()]
    of = f' of "{name[1].decode(errors="replace")}"' if (name := LEVEL_NAME.search(head)) else ""
    return f"a replay{of}; watch it with `safari-ride play LEVEL --replay {_typed(path)}`"


def other_than_level(path: Path) -> str | None:
    """The same, of any file that the game knows and that cannot be a level."""
    if not (head := _head(path)):
        return None
    if stored := stored_file(path):
        return stored
    if TRACK.search(head) or (has_suffix(path.name, *SUFFIXES) and not has_suffix(path.name, ".json")):
        return f"a GPS track; make a level of it with `safari-ride import {_typed(path)} --out LEVEL.toml`"
    if has_suffix(path.name, *ART):
        return "a picture; name it as the `art` of a kind in a level"
    return "a sound; name it as the `sound` of a kind in a level" if has_suffix(path.name, *SOUNDS) else None
