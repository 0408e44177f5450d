"""Commands that open the window."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from components.camera_mode import CameraMode
from components.ride import Handling
from game.cli.options import (
    DEFAULT_SIZE,
    HandlingChoice,
    LevelName,
    MapAddress,
    ModFiles,
    QualityChoice,
    Real,
    ReplayFile,
    Rivals,
    RivalStrength,
    Size,
    Step,
    TerrainAddress,
    WeatherName,
    parse_size,
)
from game.cli.rides import entered_for, go_to, level_for, load_and_warn, open_friend, open_ride_file
from game.cli.tracks import level_file
from game.level.shipped import DEFAULT_LEVEL
from game.support.errors import UserError
from game.tracks.options import ImportOptions

if TYPE_CHECKING:
    from game.profile.settings import Settings
    from game.shell.app import App

PATIENCE = 1.0  # seconds to wait for a level's land, before opening the window on a progress bar


def settings_and_warn(path: Path | None) -> "Settings":
    from game.profile.settings import read_settings

    settings = read_settings(path)
    for warning in settings.warnings:
        print(warning, file=sys.stderr)
    return settings


def show(app: "App", size: tuple[int, int] | None) -> None:
    from game.display.launcher import open_window
    from game.support.heap import settle_heap

    window = open_window(app, size)
    settle_heap()
    window.run()


def title() -> None:
    from game.scenes.loading.scene import start_when_built
    from game.scenes.title.scene import TITLE_LEVEL, TitleScene
    from game.shell.app import App

    settings = settings_and_warn(None)
    with App(load_and_warn(TITLE_LEVEL), settings) as app:
        start_when_built(app, lambda: app.scenes.start(TitleScene(app)), patience=0)
        show(app, parse_size(DEFAULT_SIZE))


def _mention_unsaved_work(app: "App", track: Path) -> None:
    from game.editor.level_file import has_unsaved_work
    from game.profile.actions import Action
    from game.shell.wording import key_for

    if has_unsaved_work(track):
        key = key_for(app, Action.EDIT)
        app.notice.tell(f"This track has edits that were not saved · {key} brings them back")


def _opening_on_assignment(app: "App", number: int, handling: Handling | None) -> Callable[[], None]:
    """Over the list of the level's. Raises a UserError at once if there is no such one."""
    from game.assignments.catalog import assignment_of
    from game.scenes.assignment.numbered import AssignmentListScene
    from game.scenes.title.scene import TitleScene

    assignment = assignment_of(app.level, number)

    def start() -> None:
        listing = AssignmentListScene(app, app.level, handling)
        app.scenes.start(TitleScene(app), listing, listing.scene_for(number, assignment))

    return start


def play(
    level: LevelName = DEFAULT_LEVEL,
    at: Step = 0,
    paused: Annotated[bool, typer.Option("--paused", help="Start paused.")] = False,
    manual: Annotated[bool, typer.Option("--manual", help="Start at the handlebars.")] = False,
    size: Size = DEFAULT_SIZE,
    replay: ReplayFile = None,
    save_replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the ride on leaving.")
    ] = None,
    screensaver: Annotated[bool, typer.Option("--screensaver", help="Full screen, until any input.")] = False,
    settings: Annotated[Path | None, typer.Option(metavar="FILE", help="Use this settings file.")] = None,
    handling: HandlingChoice = None,
    weather: WeatherName = None,
    rivals: Rivals = None,
    strength: RivalStrength = None,
    camera: Annotated[
        CameraMode | None, typer.Option(case_sensitive=False, help="The view; the settings' by default.")
    ] = None,
    ghost: Annotated[
        Path | None, typer.Option(metavar="REPLAY", help="Race a saved ride, or a challenge.")
    ] = None,
    photo: Annotated[bool, typer.Option("--photo", help="Go on a photo safari.")] = False,
    assignment: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Take on one of the level's, counting from 0.")
    ] = None,
    mute: Annotated[bool, typer.Option("--mute", help="Start with the sound off.")] = False,
    mod: ModFiles = None,
    quality: QualityChoice = None,
    real: Real = False,
    terrain: TerrainAddress = None,
    map: MapAddress = None,
) -> None:
    """Ride a level, or a GPS track, in a window. Press H there for the keys."""
    from game.challenges.file import is_challenge
    from game.cli.mod_files import loaded_mods
    from game.level.conditions import USUAL
    from game.photo.wildlife import animals_of
    from game.profile.recent import remember
    from game.scenes.loading.scene import start_when_built
    from game.scenes.play.challenges import greet
    from game.scenes.play.scene import PlayScene
    from game.scenes.ride.session import Session
    from game.scenes.safari.scene import SafariScene
    from game.scenes.screensaver.scene import ScreensaverScene
    from game.scenes.title.scene import TitleScene
    from game.shell.app import App
    from game.timeline.replay import ReplayKeeper, require_room_for_replay

    pixels = parse_size(size)
    if screensaver and (manual or paused):
        raise typer.BadParameter("a screensaver cannot be --manual or --paused", param_hint="--screensaver")
    if photo and (screensaver or replay or ghost or rivals):
        raise typer.BadParameter(
            "a photo safari cannot have --screensaver, --replay or --ghost, or --rivals", param_hint="--photo"
        )
    if assignment is not None and (photo or screensaver or replay or ghost or rivals or at or paused):
        raise typer.BadParameter(
            "an assignment cannot have --photo, --screensaver, --replay, --ghost, --rivals, --at or --paused",
            param_hint="--assignment",
        )
    if save_replay:
        require_room_for_replay(save_replay, [replay, ghost, settings, *(mod or ())])
    if not (replay or ghost or photo or screensaver) and is_challenge(Path(level)):
        ghost = Path(level)
    level, chosen = level_for(level, replay, ghost), settings_and_warn(settings)
    with ExitStack() as stack:
        file = stack.enter_context(level_file(level, ImportOptions(real=real, terrain=terrain, map=map)))
        loaded = load_and_warn(file).in_weather(weather)
        if photo and not animals_of(loaded):
            raise UserError(f"{level}: this level has no animals to photograph")
        stored = open_ride_file(replay, loaded, handling) if replay else None
        conditions = entered_for(loaded, stored, handling, rivals, strength)
        handling, controls = (stored.handling, stored.controls) if stored else (handling, None)
        handling = Handling.SPORT if conditions.race.rivals else handling
        friend, raced, run = open_friend(ghost, loaded, handling) if ghost else ("", None, None)
        handling = raced.handling if raced else handling
        if is_challenged := bool(ghost and not replay and is_challenge(ghost)):
            conditions = replace(entered_for(loaded, raced, handling, rivals, strength), rules=USUAL.rules)
        loaded = loaded.in_weather(weather or (raced.conditions if raced else conditions).weather)
        if replay and loaded.road.spells != loaded.in_weather(conditions.weather).road.spells:
            raise UserError(f"{ghost}: this replay was ridden in other weather than {replay}")
        mods = stack.enter_context(loaded_mods(mod))
        is_track, keeper = file != level, ReplayKeeper(save_replay) if save_replay else None
        app = stack.enter_context(App(loaded, chosen, mods, keeper, is_track))
        app.toggles.is_muted, app.toggles.quality = mute, quality or chosen.quality
        app.toggles.view = camera or (CameraMode.BARE if screensaver else chosen.view)

        def start() -> None:
            with ExitStack() as unless_started:
                session = unless_started.enter_context(
                    closing(Session(loaded, controls, mods, handling, conditions))
                )
                go_to(session.ride, at, session.replay_end)
                if run:
                    session.race_friend(friend, run)
                if manual or ((ghost or (rivals and not at)) and not (replay or screensaver)):
                    session.take_handlebars()
                scene = (ScreensaverScene if screensaver else SafariScene if photo else PlayScene)(
                    app, session
                )
                app.scenes.start(TitleScene(app), scene)
                unless_started.pop_all()
            if run and is_challenged:
                greet(app, friend, run)
            if paused:
                scene.playback.toggle_pause()
            if is_track:  # its level is gone once we leave
                _mention_unsaved_work(app, loaded.path)
            elif not is_challenged:
                remember(loaded.path)
            session.ride.frame()  # the first is slow, and the window would stand blank meanwhile

        opening = start if assignment is None else _opening_on_assignment(app, assignment, handling)
        start_when_built(app, opening, None if screensaver else PATIENCE)
        show(app, None if screensaver else pixels)


def _level_path(name: str) -> tuple[Path, bool]:
    """And whether it is yet to be made."""
    from game.level.loading import find_level
    from game.level.parse.problems import BadFileError

    try:
        path = find_level(name)
    except BadFileError:  # a bare name, as `new` takes
        path = Path(f"{name}.toml")
    if not (path.suffix or os.path.lexists(path)):
        path = path.with_suffix(".toml")
    return path, path.suffix.lower() == ".toml" and not os.path.lexists(path)


def edit(
    level: Annotated[str, typer.Argument(help="A level file, a shipped level, a track or a new file.")],
    at: Step = 0,
    size: Size = DEFAULT_SIZE,
) -> None:
    """Change a level with the mouse, or start a new one."""

    from game.editor.level_file import open_draft
    from game.profile.recent import remember
    from game.ride import Ride
    from game.scenes.editor.editor import Editor
    from game.scenes.editor.file_commands import greet, offer_new_level
    from game.scenes.editor.scene import EditorScene
    from game.shell.app import App

    pixels = parse_size(size)
    with level_file(level) as file:
        (path, is_new), is_track = _level_path(file), file != level
        draft = open_draft(path, is_new)
        with App(draft.level, settings_and_warn(None)) as app:
            with Ride(draft.level) as ride:
                go_to(ride, at, None)
                editor = Editor(app, draft, ride, lambda _: app.quit(), is_temporary=is_track)
            app.scenes.start(EditorScene(editor))
            (offer_new_level if is_new else greet)(editor)
            if not (is_new or is_track):
                remember(path)
            show(app, pixels)
