"""Replays: each step's controls as they were applied, so later tuning of the steering cannot change one."""

import itertools
import struct
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Protocol, TypeVar

from pydantic import FailFast, Field

from components.mods import NO_KEYS, Keys
from components.photographer import RIDING, Stance
from components.race import Race
from components.ride import Bike, Handling, Rules
from game.level.conditions import Conditions
from game.level.level import Level
from game.level.parse.storage import MAX_PACK_MEGABYTES, is_pack
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import StagingError, stage
from game.level.weather_choices import WeatherChoice
from game.support.archive import Archive
from game.support.errors import UserError
from game.support.files import read_bytes, require_output
from game.support.stored import Stored, read_stored, write_stored
from game.support.units import clock_time
from game.timeline.control_log import MANUAL, PUT_BACK, RivalStep
from game.timeline.history import MAX_STEPS, History, Recorded
from game.timeline.stored_races import StoredRace
from systems.common.levers import classic_levers

T = TypeVar("T")
Bounded = Annotated[float, Field(ge=-10, le=10)]
StepControls = tuple[Bounded, Bounded, Annotated[int, Field(ge=0, le=MANUAL | PUT_BACK)]]
"""Lean in radians, acceleration in metres a step each step, and flags."""


Stride = Annotated[float, Field(ge=-1, le=1)]
Hundredths = Annotated[int, Field(ge=0, le=100)]
StepLevers = tuple[Hundredths, Hundredths, Annotated[int, Field(ge=0, le=1)]]
Metres = Annotated[float, Field(ge=-1e15, le=1e15)]
Checkpoint = tuple[Annotated[int, Field(ge=1)], Metres, Metres]
"""A step, and the bike's metres north and east at it."""
KeyChange = tuple[Annotated[int, Field(ge=0)], Annotated[list[str], Field(max_length=200)]]
"""A step, and the keys that are down from it until the next change."""
StanceChange = tuple[Annotated[int, Field(ge=0)], bool, bool, bool, Stride, Stride]
"""A step, and the Stance from it until the next change. Its walk is in metres north and east."""
BySteps = Annotated[list[T], Field(max_length=MAX_STEPS), FailFast()]


class ReplayFile(Stored):
    """Format 1 ends at `controls`, and is classic. Format 2 ends at `levers`."""

    safari_ride: Literal["replay"] = "replay"
    format: Literal[1, 2, 3] = 3
    level: str
    fingerprint: str
    """One of the level's `accepted_keys`."""
    checksum: int
    controls: BySteps[StepControls]
    handling: Handling = Handling.CLASSIC
    rules: Annotated[int, Field(ge=1)] = 1
    levers: BySteps[StepLevers] = Field(default_factory=list)
    """For each step: throttle, brake and horn."""
    checkpoints: BySteps[Checkpoint] = Field(default_factory=list)
    keys: BySteps[KeyChange] = Field(default_factory=list)
    """For a mod to read."""
    stances: BySteps[StanceChange] = Field(default_factory=list)
    rewinds: BySteps[Annotated[int, Field(ge=1)]] = Field(default_factory=list)
    """The steps that its rider went back to, and rode on from."""
    weather: WeatherChoice | None = None
    """What was chosen in place of the level's own."""
    race: StoredRace | None = None
    assignment: AssignmentSpec | None = None
    """Whole, since the level may not hold it, and it is in no ride key."""


class Replay(NamedTuple):
    handling: Handling
    controls: list[Recorded]
    """For `Ride.restart`."""
    conditions: Conditions


class Ridden(Protocol):
    """What a replay needs of a Ride."""

    level: Level
    handling: Handling
    conditions: Conditions

    @property
    def history(self) -> History: ...

    @property
    def now(self) -> int: ...

    def the(self, component_type: type[T]) -> T: ...


def _checksum(
    controls: list[StepControls], levers: list[StepLevers], changes: Iterable[KeyChange | StanceChange]
) -> int:
    moves = b"".join(struct.pack("<ddB", *step) for step in controls)
    presses = "".join(map(ascii, changes)).encode()
    return zlib.crc32(moves + b"".join(map(bytes, levers)) + presses)


def _key_changes(history: History, steps: int) -> list[KeyChange]:
    first, keys_at = history.first, history.keys_at
    changed = (step for step in range(first, first + steps) if keys_at(step) != keys_at(step - 1))
    return [(step - first, sorted(keys_at(step))) for step in changed]


def _keys_by_step(replay: ReplayFile) -> Iterator[Keys]:
    changes, down = dict(replay.keys), NO_KEYS
    for step in range(len(replay.controls)):
        yield (down := frozenset(changes.get(step, down)))


def _stance_changes(history: History, steps: int) -> Iterator[StanceChange]:
    for step in range(history.first, history.first + steps):
        if (stance := history.stance(step)) != history.stance(step - 1):
            cuts_engine, crouches, dismounts, walk = stance
            yield step - history.first, cuts_engine, crouches, dismounts, walk.real, walk.imag


def _stances_by_step(replay: ReplayFile) -> Iterator[Stance]:
    changes = {each[0]: Stance(*each[1:4], complex(*each[4:])) for each in replay.stances}
    stance = RIDING
    for step in range(len(replay.controls)):
        yield (stance := changes.get(step, stance))


def _checkpoints(ride: Ridden, steps: int) -> list[Checkpoint]:
    """Those of the history's first so many steps. The present is one too, if the replay ends there."""
    first, places = ride.history.first, ride.history.checkpoints.places
    if steps and first + steps == ride.now:
        places = places | {ride.now: ride.the(Bike).place}
    return [
        (step - first, round(place.real, 3), round(place.imag, 3))
        for step, place in sorted(places.items())
        if step <= first + steps
    ]


def replay_of(ride: Ridden, last_step: int | None = None) -> ReplayFile:
    """The ride from its start to that step, or else to the one that it is at."""
    history, level = ride.history, ride.level
    controls = list(history.up_to(last_step or ride.now))
    levers = [history.levers(history.first + step) for step in range(len(controls))]
    keys, stances = _key_changes(history, len(controls)), list(_stance_changes(history, len(controls)))
    race, steps = ride.conditions.race, range(history.first, history.first + len(controls))
    return ReplayFile(
        level=level.name,
        fingerprint=level.ride_key(ride.handling),
        checksum=_checksum(controls, levers, (*keys, *stances)),
        controls=controls,
        handling=ride.handling,
        rules=ride.conditions.rules.number,
        weather=level.weather,
        race=StoredRace.of(race, history.rivals, steps) if race.rivals else None,
        assignment=ride.conditions.assignment,
        levers=levers,
        checkpoints=_checkpoints(ride, len(controls)),
        keys=keys,
        stances=stances,
        rewinds=sorted(step - history.first for step in history.rewinds if step in steps),
    )


def without_keys(replay: ReplayFile) -> ReplayFile:
    checksum = _checksum(replay.controls, replay.levers, replay.stances)
    return replay.model_copy(update={"keys": [], "checksum": checksum})


def divergence(ride: Ridden) -> str | None:
    """What to say of a replay whose bike has missed a checkpoint, in as much of it as has been ridden."""
    if (step := ride.history.checkpoints.first_missed) is None:
        return None
    when = f"{clock_time(step)} (step {step})"
    return f"does not ride as it did when it was saved: by {when} the bike is elsewhere"


def require_room_for_replay(path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Forgetting the file's name after the flag must not cost anyone a level."""
    require_output(path, inputs)
    if path.is_file() and path.stat().st_size:
        try:
            read_stored(path, ReplayFile, "replay")
        except UserError:
            raise UserError(f"{path}: it exists and is not a replay, so it will not be overwritten") from None


class ReplayKeeper:
    """For `--save-replay`: it is given each ride as that ends, and saves the last that went anywhere."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: tuple[ReplayFile, bool] | None = None

    def keep(self, replay: ReplayFile, ends_at_edit: bool) -> None:
        if replay.controls or not self._kept:
            self._kept = replay, ends_at_edit

    def save(self) -> str | None:
        """Returns a remark, if what was saved is not simply the ride."""
        if not self._kept:
            return None
        (replay, ends_at_edit), path = self._kept, self._path
        require_room_for_replay(path)  # another file may have taken its name during the ride
        if not replay.controls and path.is_file() and path.stat().st_size:
            return f"{path}: the ride is at its start, so the replay that was there is kept"
        write_stored(path, replay)
        if not ends_at_edit:
            return None
        last = len(replay.controls)
        return f"{path}: the level was edited at step {last}, and this replay is of the ride until then"


def _guessed_levers(acceleration: float) -> StepLevers:
    throttle, brake = classic_levers(acceleration)
    return round(100 * throttle), round(100 * brake), 0


def _rivals_by_step(path: Path, replay: ReplayFile) -> Iterator[tuple[RivalStep, ...]]:
    if not replay.race:
        return itertools.repeat((), len(replay.controls))
    if replay.handling is not Handling.SPORT or replay.rules < 2:
        raise UserError(f"{path}: this replay is damaged: a race needs sport handling and rules 2")
    try:
        return replay.race.by_step(len(replay.controls))
    except ValueError:
        raise UserError(f"{path}: this replay is damaged: a rival's controls cannot be read") from None


def read_replay(path: Path) -> ReplayFile:
    """Raises a UserError."""
    if is_pack(path):
        try:
            Archive(read_bytes(path, MAX_PACK_MEGABYTES))
        except UserError as error:  # it may be a challenge that was cut short
            raise UserError(f"{path}: {error}") from None
        raise UserError(f"{path}: this is a zip, and not a replay such as `play --save-replay` writes")
    return read_stored(path, ReplayFile, "replay")


def open_replay(path: Path, level: Level, handling: Handling | None = None) -> Replay:
    """Raises a UserError unless it is for this level, and for the handling and weather that are chosen."""
    return checked_replay(read_replay(path), path, level, handling)


def checked_replay(replay: ReplayFile, path: Path, level: Level, handling: Handling | None = None) -> Replay:
    """The same, of one that has been read. `path` is for errors."""
    if replay.rules > (latest := Rules().number):
        raise UserError(
            f"{path}: this replay needs rules {replay.rules}, and this Safari Ride has up to {latest}"
        )
    is_whole = len(replay.levers) in (0, len(replay.controls))
    if not is_whole or replay.checksum != _checksum(
        replay.controls, replay.levers, (*replay.keys, *replay.stances)
    ):
        raise UserError(f"{path}: this replay is damaged: its controls do not match their checksum")
    if handling not in (None, replay.handling):
        raise UserError(f"{path}: this replay is for {replay.handling} handling, not {handling}")
    keys = level.in_weather(replay.weather).accepted_keys(replay.handling)
    if level.weather and keys != level.accepted_keys(replay.handling):
        ridden_in = replay.weather or "the level's own"
        raise UserError(f"{path}: this replay's weather is {ridden_in}, not {level.weather}")
    if replay.fingerprint not in keys:
        which = (
            "another version of this level"
            if replay.level == level.name
            else f'another level, "{replay.level}"'
        )
        raise UserError(
            f"{path}: this replay is for {which} (fingerprint {replay.fingerprint}, not {keys[0]})"
        )
    if replay.assignment:
        try:
            stage(level, replay.assignment)
        except StagingError as error:
            raise UserError(f"{path}: this replay's assignment cannot be staged: {error}") from None
    levers = replay.levers or [_guessed_levers(acceleration) for _, acceleration, _ in replay.controls]
    places = {step: complex(north, east) for step, north, east in replay.checkpoints}
    checkpoints = map(places.get, range(1, len(levers) + 1))
    rest = levers, checkpoints, _keys_by_step(replay), _stances_by_step(replay), _rivals_by_step(path, replay)
    rewinds = set(replay.rewinds)
    controls: list[Recorded] = [
        (*replay.controls[step], *more, step in rewinds) for step, more in enumerate(zip(*rest, strict=True))
    ]
    race = replay.race.race if replay.race else Race()
    return Replay(
        replay.handling, controls, Conditions(Rules(replay.rules), replay.weather, race, replay.assignment)
    )
