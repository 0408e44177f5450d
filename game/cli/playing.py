"""The command that opens the window."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DEFAULT_SIZE, LevelName, ReplayFile, Size, Step, go_to, load_and_warn, parse_size
from game.cli.tracks import level_file
from game.level.shipped import DEFAULT_LEVEL
from game.support.errors import plain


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
) -> None:
    """Ride a level, or a GPS track, in a window. Press H there for the keys."""
    from game.display.start import open_window
    from game.play.game import Game
    from game.play.settings import read_settings
    from game.support.heap import settle_heap
    from game.timeline.replay import read_replay, require_room_for_replay

    width, height = parse_size(size)
    if screensaver and (manual or paused):
        raise typer.BadParameter("a screensaver cannot be --manual or --paused", param_hint="--screensaver")
    if save_replay:
        require_room_for_replay(save_replay)
    chosen = read_settings(settings)
    with (
        level_file(level) as file,
        Game(loaded := load_and_warn(file), chosen, read_replay(replay, loaded) if replay else None) as game,
    ):
        go_to(game.session.ride, at, game.session.replay_end)
        game.playback.paused = paused
        if manual:
            game.session.take_handlebars()
        window = open_window(game, width, height, screensaver)
        settle_heap()

        def save() -> None:
            if save_replay and (remark := game.session.save_replay(save_replay)):
                print(plain(remark, 1000), file=sys.stderr)

        window.run(on_leaving=save)
