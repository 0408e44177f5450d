"""Files that are dropped on the window. A pack is added to the player's levels; anything to ride opens."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.challenges.file import is_challenge
from game.level.loading import load_level
from game.level.parse.problems import BadFileError
from game.level.parse.storage import MAX_PACK_MEGABYTES, is_pack
from game.profile.catalog import files_in, is_level
from game.profile.own_levels import keep_level
from game.profile.recent import remember
from game.scenes.levels.scene import LevelsScene
from game.scenes.play.challenges import open_challenge
from game.scenes.play.levels import PlayLevelsScene
from game.scenes.play.scene import play_level
from game.scenes.track_import.landscape import is_tile_file
from game.scenes.track_import.reading import ReadingScene
from game.shell.app import App
from game.shell.menu import Choices
from game.support.errors import UserError, plain
from game.support.file_types import stored_file
from game.support.files import read_bytes
from game.tracks.read.suffixes import is_track
from game.ui.buttons import Button


def _first_error(error: UserError) -> str:
    if isinstance(error, BadFileError):
        return next(problem for problem in error.problems if not problem.is_warning).message
    return str(error)


def _add_packs(app: App, packs: Sequence[Path]) -> list[str]:
    """The title goes on to the last one's card. Returns what to tell the player, failures first."""
    failures, successes, kept = [], [], None
    for pack in packs:
        try:
            name = load_level(pack).name
            kept, is_new = keep_level(read_bytes(pack, MAX_PACK_MEGABYTES), pack.stem, ".zip")
        except UserError as error:
            failures.append(f"{pack.name} was not added: {_first_error(error)}")
        else:
            successes.append(
                f"Added {name} to your levels" if is_new else f"{name} is already among your levels"
            )
    if kept:
        if len(list(app.scenes)) == 1:
            app.scenes.push(PlayLevelsScene(app, app.level, play_level))
        if isinstance(top := app.scenes.top, LevelsScene):
            top.show(kept)
    return [*failures, *successes]


def _rides_among(paths: Sequence[Path]) -> list[Path]:
    """Its levels or else its tracks. What comes with a level is its art, its schema or its source."""
    files = [each for path in paths for each in (files_in(path) if path.is_dir() else [path])]
    levels = [path for path in files if is_level(path) and not is_track(path)]
    return levels or [
        path for path in filter(is_track, files) if path in paths or path.suffix.lower() != ".json"
    ]


def _open(app: App, path: Path) -> None:
    if is_track(path):
        app.scenes.push(ReadingScene(app, path))
    elif is_challenge(path):
        open_challenge(app, path)
    else:
        play_level(app, path, opened=partial(remember, path))


def _offer(app: App, paths: Sequence[Path]) -> None:
    """A drop is easily made by mistake, so it ends no run, and no safari, without asking."""
    if len(paths) == 1 and not any(scene.has_something_to_lose for scene in app.scenes):
        _open(app, paths[0])
    else:
        buttons = [
            Button(path.name, partial(_open, app, path), "The present ride ends", path) for path in paths
        ]
        app.scenes.push(Choices(app, "Open", [*buttons, Button("Cancel", app.scenes.pop)]))


def _why_not(path: Path) -> str:
    if path.is_dir():
        return f"{path.name} has no level or track in it"
    if is_tile_file(path):
        return f"{path.name} is for a real landscape: drop a track first, and then this"
    if stored := stored_file(path):
        return f"{path.name} is {stored}"
    if path.suffix.lower() == ".toml":
        try:
            load_level(path)
        except UserError as error:
            return f"{path.name}: {_first_error(error)}"
    return f"{path.name} is not a level, a pack or a track"


def drop_files(app: App, paths: Sequence[Path]) -> None:
    packs = [
        path
        for path in paths
        if is_pack(path) and not (is_track(path) or path.is_dir() or is_challenge(path))
    ]
    others = [path for path in paths if path not in packs]
    notices = _add_packs(app, packs)
    if found := _rides_among(others):
        app.notice.clear()
        _offer(app, found)
        notices = [*filter(None, [app.notice.text]), *notices]  # why it did not open
    else:
        notices = [*map(_why_not, others), *notices]
    if notices:
        app.notice.tell(plain(" · ".join(notices), 400))
