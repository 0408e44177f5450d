"""Commands that report on a ride."""

import json
from typing import Annotated

import typer

from components.camera_mode import CameraMode
from game.cli.options import (
    DEFAULT_SIZE,
    LATEST_STEP,
    CameraName,
    HandlingChoice,
    LevelName,
    ModFiles,
    QualityChoice,
    ReplayFile,
    Rivals,
    RivalStrength,
    Size,
    Step,
    WeatherName,
    parse_size,
)
from game.cli.rides import choose_view, go_to, opened
from game.level.shipped import DEFAULT_LEVEL


def trace(
    level: LevelName = DEFAULT_LEVEL,
    every: Annotated[int, typer.Option(metavar="N", min=1, help="Print every Nth step.")] = 1,
    replay: ReplayFile = None,
    handling: HandlingChoice = None,
    weather: WeatherName = None,
    rivals: Rivals = None,
    strength: RivalStrength = None,
    mod: ModFiles = None,
) -> None:
    """Print the ride, step by step, as JSON Lines."""
    from game.tools import reports

    with opened(level, replay, False, handling, mod, weather, rivals, strength) as (ride, replay_end):
        for row in reports.trace(ride, every, replay_end):
            print(json.dumps(row))


def sightings(
    at: Step,
    level: LevelName = DEFAULT_LEVEL,
    replay: ReplayFile = None,
    handling: HandlingChoice = None,
    weather: WeatherName = None,
) -> None:
    """Print what became of every thing at a step, as JSON Lines."""
    from game.tools import reports

    with opened(level, replay, handling=handling, weather=weather) as (ride, replay_end):
        go_to(ride, at, replay_end)
        for row in reports.survey(ride):
            print(json.dumps(row))


def bench(
    level: LevelName = DEFAULT_LEVEL,
    at: Annotated[
        int | None, typer.Option(metavar="STEP", min=0, max=LATEST_STEP, help="Time this one frame.")
    ] = None,
    frames: Annotated[
        int, typer.Option(metavar="N", min=1, max=1_000_000, help="How many frames to time.")
    ] = 300,
    size: Size = DEFAULT_SIZE,
    samples: Annotated[
        int, typer.Option(metavar="K", min=0, max=32, help="Multisampling; 0 turns it off.")
    ] = 4,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    handling: HandlingChoice = None,
    weather: WeatherName = None,
    rivals: Rivals = None,
    strength: RivalStrength = None,
    camera: CameraName = CameraMode.BARE,
    quality: QualityChoice = None,
) -> None:
    """Show what a frame costs, by system."""
    from game.display.start import offscreen
    from game.tools import benchmark

    width, height = parse_size(size)
    with (
        opened(level, handling=handling, weather=weather, rivals=rivals, strength=strength) as (ride, _),
        offscreen(width, height, samples) as screen,
    ):
        choose_view(ride, camera, quality or screen.default_quality)
        if at is not None:
            go_to(ride, at, None)
        steps = benchmark.spread(ride, frames) if at is None else [at] * frames
        result = benchmark.measure(ride, screen, steps)
    print(json.dumps(result) if as_json else benchmark.describe(result))
