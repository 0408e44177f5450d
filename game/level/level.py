"""A level, ready to ride. It never changes, so any number of Rides can share it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from components.level import Land, Look, Palette, Ponds, Road, Skyline
from components.movers import Chase
from components.ride import Handling
from components.values.habitat import Habitat
from components.values.sun import SunPath
from game.audio.recordings import Recording
from game.land.plan import Area, Building
from game.level.identity.facts import building_facts, plant_facts, road_facts
from game.level.identity.fingerprint import classic_fingerprint, movement_fingerprint, sport_fingerprint
from game.level.identity.ride_key import keys_in_weather, ride_key
from game.level.parse.document import Source
from game.level.parse.problems import Problem
from game.level.placement import Placement
from game.level.schema.assignments import AssignmentSpec
from game.level.weather_choices import WeatherChoice, spells_of
from game.support import progress
from game.support.heap import in_bulk


@dataclass(frozen=True)
class Level:
    name: str
    source: Source
    road: Road
    railed: list[bool]
    placements: list[Placement]
    ponds: Ponds
    chase: Chase | None
    sun: SunPath
    skyline: Skyline
    palette: Palette
    look: Look
    warnings: list[Problem]
    files: set[Path]
    """Saving any of these changes the level."""
    path: Path
    """What was opened: its own file, or the pack that holds that."""
    handling: Handling = Handling.CLASSIC
    """Its usual one."""
    land: Land = field(default_factory=Land)
    areas: Sequence[Area] = ()
    buildings: Sequence[Building] = ()
    """Those with outlines. Some of a town's are never built: see `standing_buildings`."""
    seconds: tuple[float | None, ...] = ()
    """What a recorded ride took over each segment."""
    habitat: Habitat | None = None
    movement_facts: tuple[float, ...] = ()
    """The numbers that decide how its herds and traffic move, if it has any."""
    land_facts: Sequence[float] = ()
    """The numbers that decide its land's heights and waters, if it has hills."""
    medal_seconds: tuple[float, ...] = ()
    """Its author's times, if it has any: for bronze, silver, gold and perhaps platinum."""
    recordings: tuple[Recording, ...] = ()
    """Its kinds' own sounds."""
    author: str = ""
    description: str = ""
    credit: str = ""
    """For the data that it was made from. Whatever shows the level shows this."""
    segment_names: tuple[str, ...] = ()
    """One for each segment in the file, empty if it has none. `loop = "auto"` added any further segments."""
    assignments: Sequence[AssignmentSpec] = ()
    """Those that its author wrote."""
    weather: WeatherChoice | None = None
    """What was chosen in place of its own."""
    as_written: "Level | None" = None
    """The level that it was chosen for."""

    def in_weather(self, choice: WeatherChoice | None) -> "Level":
        """The same place in that weather, or with None, in its own. They share their land."""
        if choice is self.weather:
            return self
        level = self.as_written or self
        if choice is None:
            return level
        if choice not in level._weathered:
            road = replace(level.road, spells=spells_of(choice, level.road.route.path_length))
            road = level.road if road.spells == level.road.spells else road
            level._weathered[choice] = replace(level, road=road, weather=choice, as_written=level)
        return level._weathered[choice]

    @cached_property
    def _weathered(self) -> dict[WeatherChoice, "Level"]:
        return {}

    def built(self) -> Self:
        """Work out now what would otherwise hold up the start of a ride."""
        land = self.land
        with in_bulk():
            # One at a time, since Python 3.11 locks a cached property for every level while it is worked out.
            _ = land.is_hilly and land.terrain, land.run_ons, land.cover, land.is_hilly and land.cover_index
            with progress.doing(progress.READYING):
                if land.is_hilly:
                    _ = land.terrain.surface(np.zeros(1, complex), 0.0), land.terrain.height_grid
                progress.advance(0.5)
                self.accepted_keys(self.handling)
        return self

    def segment_source(self, number: int) -> Source:
        return self.source / "segment" / number if number < len(self.segment_names) else self.source / "loop"

    def segment_label(self, number: int) -> str:
        """Its number and its name, for messages."""
        if number >= len(self.segment_names):
            return f"{number} (added to close the loop)"
        return f'{number} ("{name}")' if (name := self.segment_names[number]) else str(number)

    @cached_property
    def standing_buildings(self) -> Sequence[Building]:
        """Those that are built."""
        if not self.buildings:
            return ()
        from game.cover.buildings.sites import sites_of  # its libraries take a while to import

        return sites_of(list(self.buildings), self.land.terrain).built_on().buildings

    @cached_property
    def fingerprint(self) -> str:
        """The same for two levels that have the same road and things, whatever their colours and light."""
        classic = classic_fingerprint(self.road.route, self.railed, self.chase, self.placements)
        places = road_facts(self.road) + building_facts(self.buildings) + self._plant_facts
        return movement_fingerprint(classic, self.movement_facts + places)

    @cached_property
    def _plant_facts(self) -> tuple[float, ...]:
        return plant_facts(self.road, self.areas)

    @cached_property
    def _known_keys(self) -> dict[Handling, str]:
        return self.as_written._known_keys if self.as_written else {}

    def _clear_key(self, handling: Handling) -> str:
        if handling not in self._known_keys:
            self._known_keys[handling] = ride_key(
                handling,
                self.road,
                self.placements,
                self.chase,
                self.movement_facts,
                self.land_facts,
                self.buildings,
                self._plant_facts,
            )
        return self._known_keys[handling]

    def ride_key(self, handling: Handling) -> str:
        """What new records and replays are filed under. Only what can affect the ride changes it."""
        return keys_in_weather((self._clear_key(handling),), self.road.spells, self.road.snow_line)[0]

    def accepted_keys(self, handling: Handling) -> tuple[str, ...]:
        """The ride key, and then any fingerprint that older files have in its place."""
        return keys_in_weather(self.clear_keys(handling), self.road.spells, self.road.snow_line)

    def clear_keys(self, handling: Handling) -> tuple[str, ...]:
        """The same, as they are in clear weather."""
        classic = (self.as_written or self).fingerprint
        older = sport_fingerprint(classic, self.road) if handling is Handling.SPORT else classic
        return self._clear_key(handling), older
