"""Open the ride that a command works on, and take it to where its arguments say."""

import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from components.camera_mode import CameraMode
from components.race import Race, Strength
from components.ride import Bike, Handling
from components.values.quality import Quality
from game.cli.options import LATEST_STEP
from game.level.weather_choices import WeatherChoice
from game.support.errors import plain

if TYPE_CHECKING:
    from game.challenges.reruns import Rerun
    from game.level.conditions import Conditions
    from game.level.level import Level
    from game.ride import Ride
    from game.timeline.replay import Replay


def load_and_warn(name: str) -> "Level":
    from game.level.loading import load_level

    level = load_level(name)
    for warning in level.warnings:
        print(warning, file=sys.stderr)
    return level


def level_for(name: str, *ride_files: Path | None) -> str:
    """A challenge brings its own."""
    from game.challenges.file import is_challenge

    return next((str(file) for file in ride_files if file and is_challenge(file)), name)


def open_friend(file: Path, level: "Level", handling: Handling | None) -> tuple[str, "Replay", "Rerun"]:
    """A challenge, which is audited, or a plain replay, with its rider's name."""
    from game.challenges.file import is_challenge, read_challenge, require_a_race
    from game.challenges.reruns import ride_again
    from game.support.chore import to_the_end
    from game.timeline.replay import open_replay

    if is_challenge(file):
        name, replay = read_challenge(file, level, handling)
        return name, replay, to_the_end(ride_again(level, replay, audited=file))
    require_a_race(replay := open_replay(file, level, handling), file)
    return "Friend", replay, to_the_end(ride_again(level, replay))


def open_ride_file(file: Path, level: "Level", handling: Handling | None) -> "Replay":
    """What `--replay` names."""
    from game.challenges.file import is_challenge
    from game.timeline.replay import open_replay

    return open_friend(file, level, handling)[1] if is_challenge(file) else open_replay(file, level, handling)


def entered_for(
    level: "Level",
    replay: "Replay | None",
    handling: Handling | None,
    rivals: int | None,
    strength: Strength | None,
) -> "Conditions":
    """The replay's conditions, which the flags have to agree with, or else the race that they ask for."""
    from game.level.conditions import Conditions
    from game.level.roster import require_grid

    if strength and not (replay.conditions.race.rivals if replay else rivals):
        why = "the replay has no rivals" if replay else "it needs --rivals"
        raise typer.BadParameter(why, param_hint="--strength")
    if replay:
        race = replay.conditions.race
        if rivals not in (None, race.rivals):
            raise typer.BadParameter(f"the replay has {race.rivals}", param_hint="--rivals")
        if strength not in (None, race.strength):
            raise typer.BadParameter(f"the replay's is {race.strength}", param_hint="--strength")
        return replay.conditions
    if rivals and handling is Handling.CLASSIC:
        raise typer.BadParameter("a race has sport handling, not classic", param_hint="--rivals")
    require_grid(level, race := Race(rivals or 0, strength or Strength.MEDIUM))
    return Conditions(race=race)


@contextmanager
def opened(
    level: str,
    replay: Path | None = None,
    scenery: bool = True,
    handling: Handling | None = None,
    mod_files: Sequence[Path] | None = None,
    weather: WeatherChoice | None = None,
    rivals: int | None = None,
    strength: Strength | None = None,
) -> Iterator[tuple["Ride", int | None]]:
    """A ride at its start and, if it follows a replay, the step at which that ends."""
    from game.cli.mod_files import loaded_mods
    from game.ride import Ride
    from game.timeline.replay import divergence

    loaded = load_and_warn(level_for(level, replay)).in_weather(weather)
    stored = open_ride_file(replay, loaded, handling) if replay else None
    conditions = entered_for(loaded, stored, handling, rivals, strength)
    handling, controls = (stored.handling, stored.controls) if stored else (handling, [])
    with (
        loaded_mods(mod_files) as mods,
        Ride(loaded, scenery or bool(replay or mods), mods, handling, conditions) as ride,
    ):
        ride.restart(controls)
        try:
            yield ride, len(controls) if replay else None
        finally:  # it may be why the command failed
            if replay and (words := divergence(ride)):
                print(plain(f"{replay}: warning: this replay {words}", 1000), file=sys.stderr)


@contextmanager
def writing(out: Path, ride: "Ride", replay: Path | None) -> Iterator[Path]:
    """As `replacing`, unless the ride reads that file. A mod may name one at any step, so it looks twice."""
    from game.api.files import FILES_READ
    from game.support.files import replacing, require_output

    inputs = *ride.level.files, *ride.mods.files, replay
    require_output(out, [*inputs, *FILES_READ])
    with replacing(out) as draft:
        yield draft
        require_output(out, FILES_READ)


def choose_view(ride: "Ride", camera: CameraMode, quality: Quality) -> None:
    from components.frame import View

    view = ride.the(View)
    view.camera, view.quality = camera, quality


def go_to(ride: "Ride", step: int, replay_end: int | None, option: str = "--at") -> None:
    if replay_end is not None and step > replay_end:
        raise typer.BadParameter(f"the replay ends at step {replay_end}", param_hint=option)
    ride.seek(step)
    if ride.now < step:
        raise typer.BadParameter(f"the ride finishes at step {ride.now}", param_hint=option)


def go_to_distance(ride: "Ride", metres: float, replay_end: int | None) -> None:
    """To the first step at which the bike has come that far, or else to the finish."""
    route = ride.level.road.route
    if math.isnan(metres) or (not route.loop and metres > math.ceil(route.length)):
        raise typer.BadParameter(f"the route is {route.length:,.0f} m long", param_hint="--distance")
    while (reached := ride.the(Bike).distance) < metres and not ride.over:
        if ride.now == (LATEST_STEP if replay_end is None else replay_end):
            what = "ride" if replay_end is None else "replay"
            raise typer.BadParameter(f"the {what} ends at {reached:,.0f} m", param_hint="--distance")
        ride.seek(ride.now + 1)
