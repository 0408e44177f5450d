"""Commands that draw off screen."""

from pathlib import Path
from typing import Annotated

import typer

from components.camera_mode import CameraMode
from game.cli import options
from game.cli.options import DEFAULT_SIZE, FURTHEST, LATEST_STEP, LevelName, ReplayFile, Size
from game.cli.rides import choose_view, go_to, go_to_distance, opened, writing
from game.level.shipped import DEFAULT_LEVEL

WithHud = Annotated[bool, typer.Option("--hud", help="Draw the dials, and a mod's text.")]


def shot(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .png file to write.")],
    level: LevelName = DEFAULT_LEVEL,
    at: Annotated[
        int | None, typer.Option(metavar="STEP", min=0, max=LATEST_STEP, help="The step; 30 make a second.")
    ] = None,
    distance: Annotated[
        float | None,
        typer.Option(metavar="M", min=0, max=FURTHEST, help="Metres along the route, instead of a step."),
    ] = None,
    size: Size = DEFAULT_SIZE,
    replay: ReplayFile = None,
    handling: options.HandlingChoice = None,
    weather: options.WeatherName = None,
    rivals: options.Rivals = None,
    strength: options.RivalStrength = None,
    camera: options.CameraName = CameraMode.BARE,
    mod: options.ModFiles = None,
    hud: WithHud = False,
    quality: options.QualityChoice = None,
) -> None:
    """Save the picture at one step, or at one distance."""
    from game.display.start import offscreen
    from game.tools.stills import picture_of

    width, height = options.parse_size(size)
    options.require_suffix(out, ".png")
    if (at is None) == (distance is None):
        raise typer.BadParameter("give one of them", param_hint="--at or --distance")
    with (
        opened(level, replay, True, handling, mod, weather, rivals, strength) as (ride, replay_end),
        writing(out, ride, replay) as draft,
    ):
        if at is None:
            go_to_distance(ride, distance or 0.0, replay_end)
        else:
            go_to(ride, at, replay_end)
        with offscreen(width, height) as screen:
            choose_view(ride, camera, quality or screen.default_quality)
            picture_of(ride, screen, hud).save(draft, "PNG")


def record(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .gif, .webp, .mp4 or .wav file to write.")],
    level: LevelName = DEFAULT_LEVEL,
    first: Annotated[
        int, typer.Option("--from", metavar="STEP", min=0, max=LATEST_STEP, help="The first step.")
    ] = 0,
    last: Annotated[
        int | None,
        typer.Option(
            "--to", metavar="STEP", min=0, max=LATEST_STEP, help="The last step; the finish by default."
        ),
    ] = None,
    every: Annotated[
        int, typer.Option(metavar="N", min=1, max=30, help="Keep every Nth step, for a smaller file.")
    ] = 1,
    size: Size = DEFAULT_SIZE,
    replay: ReplayFile = None,
    handling: options.HandlingChoice = None,
    weather: options.WeatherName = None,
    rivals: options.Rivals = None,
    strength: options.RivalStrength = None,
    camera: options.CameraName = CameraMode.BARE,
    mute: Annotated[bool, typer.Option("--mute", help="Leave the sound out of an .mp4.")] = False,
    mod: options.ModFiles = None,
    hud: WithHud = False,
    quality: options.QualityChoice = None,
) -> None:
    """Save a stretch of the ride as a clip, or as sound."""
    from rich.console import Console
    from rich.progress import track

    from game.tools import clips, soundtracks

    width, height = options.parse_size(size)
    options.require_suffix(out, *clips.ANIMATIONS, ".mp4", ".wav")
    suffix = out.suffix.lower()
    if suffix == ".wav" and (mute or every > 1):
        raise typer.BadParameter(
            "a .wav holds the sound of every step", param_hint="--mute" if mute else "--every"
        )
    if last is not None and last < first:
        raise typer.BadParameter("it is before --from", param_hint="--to")
    with (
        opened(level, replay, True, handling, mod, weather, rivals, strength) as (ride, replay_end),
        writing(out, ride, replay) as draft,
    ):
        if last is None:
            last = ride.ride_lap() if replay_end is None else replay_end
        steps = range(first, max(last, first) + 1, every)
        if fault := clips.too_long(out.suffix, len(steps), width, height):
            raise typer.BadParameter(fault, param_hint="--to")
        go_to(ride, last, replay_end, "--to")
        go_to(ride, first, replay_end, "--from")
        ridden = steps if suffix in clips.ANIMATIONS else range(first, steps[-1] + 1)
        ride.level.built()  # a terminal has room for one bar at a time
        shown = track(ridden, "Recording", console=Console(stderr=True))
        if suffix == ".wav":
            soundtracks.write_wav(ride, shown, steps[-1], draft)
            return
        from game.display.start import offscreen  # only now, since sound needs no OpenGL

        with offscreen(width, height) as screen:
            choose_view(ride, camera, quality or screen.default_quality)
            if suffix == ".mp4":
                clips.write_mp4(ride, screen, shown, steps, draft, mute, hud)
            else:
                clips.ANIMATIONS[suffix](clips.pictures(ride, screen, shown, hud), draft, every)
