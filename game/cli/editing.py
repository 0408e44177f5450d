"""The command that opens the editor."""

import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DEFAULT_SIZE, Size, Step, go_to, parse_size
from game.cli.playing import settings_and_warn
from game.support.errors import UserError


def _level_path(name: str) -> tuple[Path, bool]:
    """And whether it is yet to be made."""
    from game.level.loading import find_level
    from game.level.problems import BadFileError
    from game.tracks.suffixes import is_track

    try:
        path = find_level(name)
    except BadFileError:  # a bare name, as `new` takes
        path = Path(f"{name}.toml")
    if is_track(path):
        raise UserError(
            f"{path}: this is a track; make a level of it with `safari-ride import`, and edit that"
        )
    if not (path.suffix or os.path.lexists(path)):
        path = path.with_suffix(".toml")
    return path, path.suffix.lower() == ".toml" and not os.path.lexists(path)


def edit(
    level: Annotated[str, typer.Argument(help="A level file, a shipped level's name, or a new file's.")],
    at: Step = 0,
    size: Size = DEFAULT_SIZE,
) -> None:
    """Change a level with the mouse, or start a new one."""
    from game.display.start import open_window
    from game.editor.opening import open_draft, open_editor
    from game.play.game import Game
    from game.play.recent import remember
    from game.support.heap import settle_heap

    width, height = parse_size(size)
    path, is_new = _level_path(level)
    draft = open_draft(path, is_new)
    with Game(draft.level, settings_and_warn(None)) as game:
        game.is_only_for_editing = True
        go_to(game.session.ride, at, None)
        editor = open_editor(draft, game.session.ride, is_new)
        if not is_new:
            remember(path)
        window = open_window(game, width, height, screensaver=False)
        window.edit(editor)
        settle_heap()
        window.run(on_leaving=lambda: None)
