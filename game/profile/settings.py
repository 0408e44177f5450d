"""The player's settings file. None of it changes how a ride goes."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from components.camera_mode import CameraMode
from components.race import MOST_LAPS, MOST_RIVALS, Strength
from components.values.lens import FIELD_OF_VIEW
from components.values.quality import Quality
from game.level.parse.document import Document, Source
from game.level.parse.problems import BadFileError, Problem
from game.level.parse.validation import refuse_newer, validated
from game.level.schema.fields import OneOrMore, Table, Tidy, Whole, tidy
from game.level.weather_choices import WeatherChoice
from game.profile.actions import KEY_NAMES, Action, is_pad
from game.profile.folders import settings_file
from game.support.errors import suggestion

FORMAT = 3
AUTO = "auto"  # TOML has no None
CAMERAS = CameraMode.SADDLE, CameraMode.CHASE, CameraMode.BARE  # that can be ridden from
NARROWEST_VIEW, WIDEST_VIEW = 50, 110  # degrees
OTHER_NAMES = {"esc": "escape", "return": "enter", "control": "ctrl", "del": "delete"}
Share = Annotated[float, Field(ge=0, le=1)]


class CameraTable(Table):
    roll: Share = 1
    lens: Share = 1
    motion: Share | None = None
    view: Annotated[Literal["saddle", "chase", "bare"], Tidy] = "saddle"
    field_of_view: Annotated[float, Field(ge=NARROWEST_VIEW, le=WIDEST_VIEW)] = FIELD_OF_VIEW


class DisplayTable(Table):
    hud: bool = True
    smooth: Annotated[bool | None, BeforeValidator(lambda value: None if tidy(value) == AUTO else value)] = (
        None
    )
    quality: Annotated[Literal["auto", "low", "high"], Tidy] = "auto"
    mph: bool = False
    full_screen: bool = False
    braking_line: bool = False
    best_line: bool = False
    minimap: bool = True
    scale_down: bool = True


class SoundTable(Table):
    volume: Share = 1
    engine: Share = 1
    nature: Share = 1


class RaceTable(Table):
    rivals: Annotated[Whole, Field(ge=1, le=MOST_RIVALS)] = MOST_RIVALS
    strength: Annotated[Literal["easy", "medium", "hard"], Tidy] = "easy"
    laps: Annotated[Whole, Field(ge=1, le=MOST_LAPS)] = 3
    weather: Annotated[Literal["auto", "clear", "rain", "showers", "fog", "snow"], Tidy] = "auto"


class PlayerTable(Table):
    name: str = ""


class SettingsFile(Table):
    format: Annotated[Whole, Field(ge=1, le=FORMAT)] = 1
    camera: CameraTable = Field(default_factory=CameraTable)
    display: DisplayTable = Field(default_factory=DisplayTable)
    sound: SoundTable = Field(default_factory=SoundTable)
    race: RaceTable = Field(default_factory=RaceTable)
    player: PlayerTable = Field(default_factory=PlayerTable)
    keys: dict[str, Annotated[list[Annotated[str, Tidy]], OneOrMore]] = Field(default_factory=dict)


def _default_bindings() -> dict[str, Action]:
    return {key: action for action in Action for key in action.default_keys}


@dataclass(frozen=True)
class Settings:
    roll: float = 1.0
    lens: float = 1.0
    hud: bool = True
    smooth: bool | None = None
    """None leaves it to the window."""
    bindings: Mapping[str, Action] = field(default_factory=_default_bindings)
    motion: float = 1.0
    view: CameraMode = CameraMode.SADDLE
    field_of_view: float = FIELD_OF_VIEW
    mph: bool = False
    full_screen: bool = False
    braking_line: bool = False
    best_line: bool = False
    minimap: bool = True
    volume: float = 1.0
    engine: float = 1.0
    nature: float = 1.0
    """The last two are shares of the volume."""
    scale_down: bool = True
    quality: Quality | None = None
    """None leaves it to the renderer."""
    rivals: int = MOST_RIVALS
    strength: Strength = Strength.EASY
    laps: int = 3
    weather: WeatherChoice | None = None
    """Those four are the race that was last set up."""
    name: str = ""
    """That the player's challenges go by."""
    path: Path | None = field(default=None, compare=False)
    """The file that was named instead of the player's own."""
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    def keys_for(self, action: Action) -> list[str]:
        return [key for key, bound in self.bindings.items() if bound is action]


def _bindings(written: Mapping[str, list[str]], table: Source, problems: list[Problem]) -> dict[str, Action]:
    """An action that is written loses its usual keys, and takes its new ones from any other action."""
    actions = {action.name.lower(): action for action in Action}
    chosen: dict[str, Action] = {}
    for name, keys in written.items():
        action = actions.get(tidy(name))
        if action is None:
            problems.append((table / name).error(f'unknown action "{name}"{suggestion(name, actions)}'))
            continue
        for number, key in enumerate(OTHER_NAMES.get(key, key) for key in keys):
            source = table / name / number
            if key not in KEY_NAMES:
                problems.append(source.error(f'unknown key "{key}"{suggestion(key, KEY_NAMES)}'))
            elif (holder := chosen.setdefault(key, action)) is not action:
                problems.append(source.error(f'"{key}" is already the key for {holder.name.lower()}'))

    rebound = {actions.get(tidy(name)) for name in written}
    on_pad = {action for key, action in chosen.items() if is_pad(key)}
    return chosen | {
        key: action
        for key, action in _default_bindings().items()
        if key not in chosen and action not in (on_pad if is_pad(key) else rebound)
    }


def _left_without_keys(
    written: Mapping[str, list[str]], bindings: Mapping[str, Action], table: Source
) -> Iterator[Problem]:
    """A warning for each action whose every usual key was taken by another."""
    spelling = {tidy(name): name for name in written}
    with_keys = {action for key, action in bindings.items() if not is_pad(key)}
    for action in Action:
        name, key = action.name.lower(), action.default_keys[0]
        if action not in with_keys and name not in spelling:
            taker = bindings[key].name.lower()
            yield (table / spelling[taker]).warning(
                f'{taker} takes "{key}", which leaves {name} with no key; give it one in [keys]'
            )


def read_settings(path: Path | None = None) -> Settings:
    """From that file, or else from the player's own if there is one. Raises a BadFileError."""
    if path is None and not os.path.exists(settings_file()):  # noqa: PTH110 (never raises)
        return Settings()
    document = Document(path or settings_file())
    refuse_newer(document, FORMAT)
    problems: list[Problem] = []
    file = validated(document, SettingsFile, problems)
    bindings = _bindings(file.keys, Source(document, ("keys",)), problems) if file else {}
    if file is None or problems:
        raise BadFileError(problems)
    camera, quality, race = file.camera, file.display.quality, file.race
    return Settings(
        roll=camera.roll,
        lens=camera.lens,
        # Someone who stilled the camera in format 1 would not want it to start shaking.
        motion=min(camera.roll, camera.lens) if camera.motion is None else camera.motion,
        view=CameraMode(camera.view),
        field_of_view=camera.field_of_view,
        bindings=bindings,
        path=path,
        warnings=tuple(_left_without_keys(file.keys, bindings, Source(document, ("keys",)))),
        quality=None if quality == AUTO else Quality(quality),
        rivals=race.rivals,
        strength=Strength(race.strength),
        laps=race.laps,
        name=file.player.name,
        weather=None if race.weather == AUTO else WeatherChoice(race.weather),
        **file.display.model_dump(exclude={"quality"}),
        **dict(file.sound),
    )
