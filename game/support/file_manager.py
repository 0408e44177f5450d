"""Show a folder in the desktop's file manager."""

import shutil
import subprocess
import sys
from pathlib import Path

from game.support.errors import UserError
from game.support.files import cause
from game.support.processes import desktop_environment


def file_manager() -> str | None:
    return shutil.which({"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open"))


def show_folder(program: str, folder: Path) -> None:
    try:
        quiet = subprocess.DEVNULL
        subprocess.Popen([program, folder.absolute()], stdout=quiet, stderr=quiet, env=desktop_environment())
    except OSError as error:
        raise UserError(f"Cannot show {folder}: {cause(error)}") from None
