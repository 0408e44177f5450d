"""The top of a level and of a scenery file, and the tables for the road and what is on it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from pydantic.json_schema import GenerateJsonSchema

from components.movers import Chase
from components.values.route import DEFAULT_WIDTH
from game.level.schema.areas import MAX_AREAS, AreaSpec
from game.level.schema.assignments import MAX_ASSIGNMENTS, AssignmentSpec
from game.level.schema.buildings import MAX_BUILDINGS, BuildingSpec
from game.level.schema.entries import SetSpec
from game.level.schema.fields import (
    Elevation,
    Format2,
    Format3,
    Hex,
    Index,
    Loop,
    Meant,
    OneOrMore,
    RoadWidth,
    Table,
    Tidy,
    Whole,
)
from game.level.schema.hills import MAX_HILLS, HillSpec
from game.level.schema.kinds import OwnKindSpec
from game.level.schema.segments import SegmentSpec
from game.level.schema.surroundings import ColorsSpec, LandSpec, LookSpec, MountainsSpec, SunSpec
from game.level.schema.weather import WeatherSpec

FORMAT = 3


class RoadSpec(Table):
    """The road itself."""

    width: RoadWidth = DEFAULT_WIDTH
    """Metres."""
    rails: bool = True
    """Whether bends have a rail on their outside."""


class TruckSpec(Table):
    """The truck that the rider chases. Leave the table out for none."""

    lead: Annotated[float, Field(ge=Chase.MIN_LEAD, le=100_000)] = Chase().lead
    """Metres ahead at the start."""
    final_lead: Annotated[float, Field(ge=Chase.MIN_LEAD, le=100_000)] = Chase().final_lead
    """Metres ahead at the finish, and on later laps."""
    color: Hex = "#1C2E66"
    """Its paint."""


class TrafficSpec(Table):
    """Cars, vans and tractors. Leave the table out for none."""

    per_km: Annotated[float, Field(ge=0, le=40)] = 4
    """Vehicles on each kilometre, both ways together."""
    side: Annotated[Literal["right", "left"], Tidy] = "right"
    """The side of the road that they and the autopilot keep to."""
    seed: Whole = 0
    """Another number gives other traffic."""
    tractors: Annotated[bool, Format3] = True
    """Whether it has any. The autopilot follows one for as long as it is ahead."""


class MedalsSpec(Table):
    """Seconds for a lap in sport handling, in place of those worked out from the road."""

    bronze: Annotated[float, Field(gt=0, le=1_000_000)]
    """The longest time that earns a medal."""
    silver: Annotated[float, Field(gt=0, le=1_000_000)]
    """No longer than bronze."""
    gold: Annotated[float, Field(gt=0, le=1_000_000)]
    """No longer than silver."""
    platinum: Annotated[Annotated[float, Field(gt=0, le=1_000_000)] | None, Format3] = None
    """No longer than gold. Without it, the level has no platinum."""

    @property
    def seconds(self) -> tuple[float, ...]:
        return self.bronze, self.silver, self.gold, *filter(None, [self.platinum])

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.gold <= self.silver <= self.bronze:
            raise ValueError("gold has to be the shortest time, and bronze the longest")
        if self.platinum and self.platinum > self.gold:
            raise ValueError("platinum cannot be a longer time than gold")
        return self


class LeaveOutSpec(Table):
    """What the included files have, and this level does without."""

    area: Annotated[list[Index], Field(max_length=MAX_AREAS)] = []
    """Their numbers, from 0."""
    building: Annotated[list[Index], Field(max_length=MAX_BUILDINGS)] = []
    """Their numbers, from 0."""


class SceneryFile(Table):
    """Kinds and sets that several levels share, or the bulk of one level's place."""

    format: Annotated[Whole, Field(ge=1, le=FORMAT)]
    """The version of the file format."""
    include: Annotated[list[str], OneOrMore] = []
    """Scenery files: paths relative to this file, or the names of shipped ones."""
    kinds: dict[str, OwnKindSpec] = {}
    """Kinds of your own, by name."""
    sets: dict[str, SetSpec] = {}
    """Sets of scenery, by name."""
    area: Annotated[list[AreaSpec], Field(max_length=MAX_AREAS), Format3] = []
    """Woods, fields, water and towns."""
    building: Annotated[list[BuildingSpec], Field(max_length=MAX_BUILDINGS), Format3] = []
    """Buildings of any outline."""


class LevelFile(SceneryFile):
    """A Safari Ride level. Lengths are metres, angles are degrees, and right is positive."""

    name: Annotated[str, Field(max_length=200)] = ""
    """Shown in the menu and the window's title. The file's name by default."""
    author: Annotated[str, Field(max_length=200), Format2] = ""
    """Who made it."""
    description: Annotated[str, Field(max_length=1000), Format2] = ""
    """A sentence or two about it, for the menu and the map."""
    credit: Annotated[str, Field(max_length=500), Format3] = ""
    """Whose data it was made from. It is shown on its card, its map and every picture of it."""
    bearing: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees clockwise from north that the first segment heads."""
    loop: Loop = False
    """The last segment joins the first, and laps run on. "auto" adds what it takes to close the circuit."""
    keep_clear: Annotated[bool, Format2] = False
    """Every scatter keeps clear of water and buildings, unless its entry says otherwise."""
    handling: Annotated[Literal["classic", "sport"], Tidy, Format2] = "classic"
    """How the bike rides unless the player chooses otherwise. In "sport", tyres have limited grip."""
    medals: Annotated[MedalsSpec | None, Format2] = None
    """The level's own medal times."""
    elevation: Annotated[Elevation, Format2] = 0
    """Metres above the sea at the start."""
    land: Annotated[LandSpec, Format2] = Field(default_factory=LandSpec)
    hill: Annotated[list[HillSpec], Field(max_length=MAX_HILLS), Format3] = []
    """Hills and hollows, laid on the land."""
    leave_out: Annotated[LeaveOutSpec, Format3] = Field(default_factory=LeaveOutSpec)
    road: RoadSpec = Field(default_factory=RoadSpec)
    truck: TruckSpec | None = None
    traffic: Annotated[TrafficSpec | None, Format2] = None
    sun: SunSpec = Field(default_factory=SunSpec)
    weather: Annotated[WeatherSpec, Format3] = Field(default_factory=WeatherSpec)
    mountains: MountainsSpec = Field(default_factory=MountainsSpec)
    colors: ColorsSpec = Field(default_factory=ColorsSpec)
    look: LookSpec = Field(default_factory=LookSpec)
    segment: Annotated[list[SegmentSpec], Field(min_length=1)]
    """The road, in order."""
    assignment: Annotated[list[AssignmentSpec], Field(max_length=MAX_ASSIGNMENTS), Format3] = []
    """Pictures to take against the clock. With none, some are made for it."""
    meant: Meant = []


class _AuthorsNames(GenerateJsonSchema):
    """Leave the classes' `Spec` suffix out of the JSON Schema, since it means nothing to an author."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Spec")


def json_schema(file: type[SceneryFile]) -> dict[str, Any]:
    schema = file.model_json_schema(schema_generator=_AuthorsNames)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
