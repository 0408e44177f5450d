"""The levels on offer: those shipped, the player's own, and those opened lately."""

import math
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from components.ride import Handling
from components.values.weather import Spell
from game.level.identity.ride_key import keys_in_weather
from game.level.level import Level
from game.level.loading import load_level
from game.level.parse.storage import is_pack
from game.level.shipped import shipped_levels
from game.level.weather_choices import WeatherChoice, spells_of
from game.photo.wildlife import animals_of
from game.profile.folders import levels_folder
from game.profile.recent import recent_levels
from game.support.errors import UserError, plain
from game.ui.route_map import route_map

SEGMENTS = re.compile(rb"(?:^|[\r\n])[^#\r\n]*segment")  # and not in a comment


@dataclass(frozen=True)
class Summary:
    """What a level's card says."""

    name: str
    length: float = 0.0
    climb: float = 0.0
    handling: Handling = Handling.CLASSIC
    keys: dict[Handling, tuple[str, ...]] = field(default_factory=dict)
    """In clear weather."""
    outline: str = ""
    """The route from above, as SVG."""
    error: str = ""
    animal_kinds: int = 0
    author: str = ""
    description: str = ""
    credit: str = ""
    path_length: float = 0.0
    spells: tuple[Spell, ...] = ()
    snow_line: float = math.inf
    loop: bool = False

    def keys_in(self, handling: Handling, weather: WeatherChoice | None) -> tuple[str, ...]:
        spells = spells_of(weather, self.path_length) if weather else self.spells
        return keys_in_weather(self.keys[handling], spells, self.snow_line)


def summary_of(level: Level) -> Summary:
    level = level.in_weather(None)
    route, keys = level.road.route, {each: level.clear_keys(each) for each in Handling}
    return Summary(
        level.name,
        route.length,
        level.road.ascent,
        level.handling,
        keys,
        route_map(route).svg,
        animal_kinds=len({each.kind.name for each in animals_of(level)}),
        author=level.author,
        description=level.description,
        credit=level.credit,
        path_length=route.path_length,
        spells=level.road.spells,
        snow_line=level.road.snow_line,
        loop=route.loop,
    )


def read_summary(path: Path) -> Summary:
    try:
        return summary_of(load_level(path))
    except UserError as error:
        return Summary(plain(path.stem), error=str(error).partition("\n")[0])


def is_level(path: Path) -> bool:
    """A file with no segments is scenery for the others to include."""
    with suppress(OSError):
        is_toml = path.suffix.lower() == ".toml"
        return path.is_file() and (is_pack(path) or (is_toml and bool(SEGMENTS.search(path.read_bytes()))))
    return False


def files_in(folder: Path) -> list[Path]:
    """And in its folders: a level that has files of its own, as a pack's saved copy does, is in one."""
    with suppress(OSError):
        return sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")])
    return []


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _saved_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


class Catalog:
    """Reading a level takes many frames, so the window fills in `summaries` and `pictures` as they come."""

    def __init__(self, opened: Path) -> None:
        self.focus: object = None
        """The card that the player is on, which is drawn before the others."""
        self._opened = opened
        self.paths: list[Path] = []
        self.origins: dict[Path, str] = {}
        """For a level that is not shipped: "Yours" or "Recent"."""
        self.summaries: dict[Path, Summary] = {}
        self.pictures: dict[Path, bytes] = {}
        """As PNG; empty for a level that could not be drawn."""
        self._saved: dict[Path, int] = {}

    def refresh(self) -> None:
        origins: dict[Path, str] = {}
        for origin, paths in (
            ("", list(shipped_levels().values())),
            ("Yours", list(filter(is_level, files_in(levels_folder())))),
            ("Recent", [self._opened, *recent_levels()]),
        ):
            for path in paths:
                origins.setdefault(real(path), origin)
        self.paths, self.origins = list(origins), origins
        for path in self.paths:
            if self._saved.get(path) != (saved := _saved_at(path)):
                self._saved[path] = saved
                self.summaries.pop(path, None)
                self.pictures.pop(path, None)

    def after(self, path: Path) -> Path:
        """The next level that is not known to be broken."""
        self.refresh()
        at = self.paths.index(real(path)) + 1 if real(path) in self.paths else 0
        onward = self.paths[at:] + self.paths[:at]
        return next(each for each in onward if not self.summaries.get(each, Summary("")).error)
