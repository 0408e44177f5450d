"""Start a ride for a program, with a window or without."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from operator import index
from os import PathLike, fspath
from typing import Any

import esper

from components.race import MOST_LAPS, MOST_RIVALS, Race, Strength
from components.ride import Handling
from components.values.lens import HEIGHT, WIDTH
from game.api.scripted_ride import ScriptedRide
from game.assignments.assignment import Assignment, assignment_on
from game.assignments.attempt import Attempt
from game.assignments.catalog import assignment_of
from game.level.conditions import Conditions
from game.level.level import Level
from game.level.loading import load_level
from game.level.parse.problems import BadFileError
from game.level.parse.validation import from_keys
from game.level.roster import require_grid
from game.level.schema.assignments import AssignmentSpec
from game.level.weather_choices import WeatherChoice
from game.mods import Mods, require_systems
from game.ride import Ride
from game.support.errors import UserError

HANDLINGS, WEATHERS = tuple(map(str, Handling)), tuple(map(str, WeatherChoice))
STRENGTHS = tuple(map(str, Strength))


def _mods(
    handling: str | None,
    set_up: Callable[[], None] | None,
    step_systems: Iterable[esper.Processor],
    frame_systems: Iterable[esper.Processor],
) -> Mods:
    if handling is not None and handling not in HANDLINGS:
        raise ValueError(f"unknown handling {handling!r}; the choices are {', '.join(HANDLINGS)}")
    return Mods(
        set_up, require_systems("step_systems", step_systems), require_systems("frame_systems", frame_systems)
    )


def _level(level: str | PathLike[str], weather: str | None) -> Level:
    if weather is not None and weather not in WEATHERS:
        raise ValueError(f"unknown weather {weather!r}; the choices are {', '.join(WEATHERS)}")
    return load_level(fspath(level)).in_weather(WeatherChoice(weather) if weather else None)


def _race(level: Level, handling: str | None, rivals: int, strength: str, laps: int, seed: int) -> Conditions:
    if not 0 <= index(rivals) <= MOST_RIVALS:
        raise ValueError(f"rivals has to be from 0 to {MOST_RIVALS}, not {rivals}")
    if strength not in STRENGTHS:
        raise ValueError(f"unknown strength {strength!r}; the choices are {', '.join(STRENGTHS)}")
    if not 1 <= index(laps) <= MOST_LAPS:
        raise ValueError(f"laps has to be from 1 to {MOST_LAPS}, not {laps}")
    if rivals and handling == Handling.CLASSIC:
        raise ValueError("a race has sport handling, not classic")
    require_grid(level, race := Race(index(rivals), Strength(strength), index(laps), index(seed) % 2**32))
    return Conditions(race=race)


def _assignment(level: Level, which: int | Mapping[str, Any], rivals: int) -> Assignment:
    if rivals:
        raise ValueError("an assignment has no rivals")
    try:
        if isinstance(which, Mapping):
            return assignment_on(level, from_keys(AssignmentSpec, which))
        return assignment_of(level, index(which))
    except BadFileError:
        raise
    except UserError as error:
        raise ValueError(str(error)) from None


def open_ride(
    level: str | PathLike[str],
    *,
    handling: str | None = None,
    weather: str | None = None,
    rivals: int = 0,
    strength: str = "medium",
    laps: int = 1,
    seed: int = 0,
    assignment: int | Mapping[str, Any] | None = None,
    set_up: Callable[[], None] | None = None,
    step_systems: Iterable[esper.Processor] = (),
    frame_systems: Iterable[esper.Processor] = (),
) -> ScriptedRide:
    """A ride of a level file or a shipped level, at step 0. Raises a LevelError if the level is bad.

    `set_up` runs in the ride's world before step 0 is kept. Added step systems run after the game's own, and
    added frame systems before rendering. With `rivals` it is a race, of so many `laps` if the road is a loop.
    `assignment` is the number of one of the level's, or the keys of an `[[assignment]]` as a dict.
    """
    mods, loaded = _mods(handling, set_up, step_systems, frame_systems), _level(level, weather)
    conditions = _race(loaded, handling, rivals, strength, laps, seed)
    assigned = None if assignment is None else _assignment(loaded, assignment, rivals)
    conditions = assigned.conditions if assigned else conditions
    ride = Ride(loaded, True, mods, Handling(handling) if handling else None, conditions)
    return ScriptedRide(ride, Attempt(assigned, ride) if assigned else None)


def play(
    level: str | PathLike[str],
    *,
    handling: str | None = None,
    weather: str | None = None,
    rivals: int = 0,
    strength: str = "medium",
    laps: int = 1,
    seed: int = 0,
    set_up: Callable[[], None] | None = None,
    step_systems: Iterable[esper.Processor] = (),
    frame_systems: Iterable[esper.Processor] = (),
) -> None:
    """As `open_ride`, in the game's window, until that closes. With any additions, it keeps no records."""
    from game.display.launcher import open_window
    from game.profile.settings import read_settings
    from game.scenes.play.scene import PlayScene
    from game.scenes.ride.session import Session
    from game.scenes.title.scene import TitleScene
    from game.shell.app import App

    mods, loaded = _mods(handling, set_up, step_systems, frame_systems), _level(level, weather)
    conditions = _race(loaded, handling, rivals, strength, laps, seed)
    with App(loaded, read_settings(), mods) as app:
        session = Session(loaded, None, mods, Handling(handling) if handling else None, conditions)
        app.scenes.start(TitleScene(app), PlayScene(app, session))
        with closing(open_window(app, (WIDTH, HEIGHT))) as window:
            window.run()
