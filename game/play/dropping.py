"""Add the packs that are dropped on the window to the player's own levels."""

import filecmp
import itertools
from collections.abc import Sequence
from pathlib import Path

from game.level.loading import load_level
from game.level.problems import BadFileError
from game.level.storage import MAX_PACK_MEGABYTES, is_pack
from game.play.folders import levels_folder
from game.play.game import NOTICE_SECONDS, Game
from game.play.screens.levels import LevelsScreen
from game.support.errors import UserError, plain
from game.support.files import cause, create, read_bytes


def _keep(pack: Path) -> tuple[Path, bool]:
    """Copy it under a free name, unless it is there already. Returns its path, and whether it is new."""
    folder = levels_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for own in sorted(filter(is_pack, folder.iterdir())):
            if own.is_file() and filecmp.cmp(own, pack, shallow=False):
                return own, False
    except OSError as error:
        raise UserError(f"{folder}: cannot use the folder: {cause(error)}") from None
    data = read_bytes(pack, MAX_PACK_MEGABYTES)
    stems = itertools.chain([pack.stem], (f"{pack.stem}-{number}" for number in itertools.count(2)))
    return next(path for stem in stems if create(path := folder / f"{stem}.zip", data)), True


def _add(pack: Path) -> tuple[Path | None, str]:
    """Where it now is, and what to tell the player."""
    if not is_pack(pack):
        return None, f"{pack.name} is not a .zip; `safari-ride pack` makes one of a level"
    try:
        name = load_level(pack).name
        path, is_new = _keep(pack)
    except BadFileError as error:
        first = next(problem for problem in error.problems if not problem.is_warning)
        return None, f"{pack.name} was not added: {first.message}"
    except UserError as error:
        return None, f"{pack.name} was not added: {error}"
    return path, f"Added {name} to your levels" if is_new else f"{name} is already among your levels"


def drop_files(game: Game, paths: Sequence[Path]) -> None:
    """The title goes on to the level's card. A ride is not interrupted."""
    results = [_add(path) for path in paths]
    kept = [path for path, _ in results if path]
    if kept:
        if game.at_title and len(game.menus) == 1:
            game.open_menu(LevelsScreen(game, is_trial=False))
        if isinstance(game.menu, LevelsScreen):
            game.menu.show(kept[-1])
    failures_first = sorted(results, key=lambda result: result[0] is not None)
    game.tell(plain(" · ".join(notice for _, notice in failures_first), 400), 2 * NOTICE_SECONDS)
