"""Where the shipped levels and scenery files are."""

import os
from pathlib import Path

import levels

DEFAULT_LEVEL = "safari"
FOLDER = Path(levels.__file__).parent


def shipped_levels() -> dict[str, Path]:
    paths = sorted(FOLDER.glob("*.toml"), key=lambda path: (path.stem != DEFAULT_LEVEL, path.stem))
    return {path.stem: path for path in paths}


def shipped_scenery() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("scenery/*.toml"))}


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(FOLDER))
