"""Add a file to the player's own levels."""

from pathlib import Path

from game.profile.folders import levels_folder
from game.support.errors import UserError
from game.support.files import cause, create, free_names, make_folder


def keep_level(data: bytes, stem: str, suffix: str) -> tuple[Path, bool]:
    """Under a free name, unless it is there already. Returns its path, and whether it is new."""
    make_folder(folder := levels_folder())
    try:
        for own in sorted(folder.glob("[!.]*")):  # a kill leaves a hidden draft
            if own.is_file() and own.stat().st_size == len(data) and own.read_bytes() == data:
                return own, False
    except OSError as error:
        raise UserError(f"{folder}: cannot use the folder: {cause(error)}") from None
    return next(path for path in free_names(folder, stem, suffix) if create(path, data)), True
