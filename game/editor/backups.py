"""Unsaved work is written after every edit, so that it outlives a crash, a kill or a power cut.

Each backup is a folder of two level files: the draft, and what its file held, so that the two can be merged
with whatever the file holds by then.
"""

import hashlib
import os
import secrets
import shutil
from pathlib import Path
from typing import NamedTuple

from game.play.folders import unsaved_folder
from game.support.files import make_folder, replacing

DRAFT, BASE = "unsaved.toml", "as-last-saved.toml"


class Backup(NamedTuple):
    folder: Path
    text: str
    base: str


def _prefix(level: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(level))).hexdigest()[:12]


def new_folder(level: Path) -> Path:
    """Each editor has its own, since two may have the same level open."""
    return unsaved_folder() / f"{_prefix(level)}-{secrets.token_hex(3)}"


def keep(backup: Backup) -> None:
    make_folder(backup.folder)
    for name, text in (BASE, backup.base), (DRAFT, backup.text):
        with replacing(backup.folder / name) as part:
            part.write_bytes(text.encode())


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def latest(level: Path) -> Backup | None:
    found = []
    for folder in unsaved_folder().glob(f"{_prefix(level)}-*"):
        try:
            text, base = ((folder / name).read_bytes().decode() for name in (DRAFT, BASE))
            found.append(((folder / DRAFT).stat().st_mtime_ns, Backup(folder, text, base)))
        except (OSError, UnicodeDecodeError):
            continue
    return max(found)[1] if found else None
