"""A segment of road, with its encounter and its river."""

import math
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from game.level.schema.areas import Besides
from game.level.schema.entries import EntrySpec, Offset
from game.level.schema.fields import (
    Format2,
    Format3,
    KindName,
    Meant,
    OneOrMore,
    RoadWidth,
    SetName,
    Table,
    Tidy,
    shorthand,
)
from game.level.schema.weather import WeatherChangeSpec

LONGEST_SEGMENT = 100_000
SHARPEST_CORNER = 90
MAX_SLOPE = 0.35
MAX_LEFT_OUT = 1000
RoadPlace = Annotated[list[Offset], Field(min_length=2, max_length=2)]
SideSlope = Annotated[float, Field(ge=-300, le=300)]


class EncounterSpec(Table):
    """A cat that crosses the road, or a bird that flies over it, just ahead of the rider."""

    kind: Annotated[Literal["cat", "bird", "none"], Tidy]
    """Which."""
    along: Annotated[float, Field(ge=0, le=1_000_000)] | None = None
    """Metres from the segment's start: 128 for a cat, and 126 for a bird's first perch."""


class RiverSpec(Table):
    """A river that crosses under the road, which gets a bridge."""

    along: Annotated[float, Field(ge=0, le=1_000_000)]
    """Metres from the segment's start."""
    width: Annotated[float, Field(ge=2, le=200)] = 14
    """Metres from bank to bank."""
    depth: Annotated[float, Field(ge=1.5, le=50)] = 4
    """Metres from the road down to the water."""
    length: Annotated[float, Field(ge=100, le=4000)] = 500
    """Metres from end to end, half on each side. It stops short of any other stretch of road."""


class SegmentSpec(Table):
    """A straight, and the bend at its far end."""

    name: Annotated[str, Field(max_length=200), Format2] = ""
    """Shown on the map, and in messages."""
    length: Annotated[float, Field(ge=1, le=LONGEST_SEGMENT)]
    """Metres of straight road."""
    width: Annotated[RoadWidth | None, Format3] = None
    """Metres, if not as [road] says. It is eased over the segment's first 50 m at the most."""
    radius: Annotated[float, Field(gt=0, le=LONGEST_SEGMENT)] | None = None
    """Metres. Sweep the turn as a curve of this radius, after the straight."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees to the right; negative is left. Up to 90 as a corner, or 360 with a radius."""
    way: Annotated[Literal["open", "tunnel", "bridge"], Tidy, Format3] = "open"
    """Whether it goes through a tunnel or over a bridge."""
    climb: Annotated[float, Format2] = 0
    """Metres gained from its start to the end of its curve; negative descends. Up to 35% of that length."""
    left: Annotated[SideSlope | None, Field(title="Land slope, left"), Format2] = None
    """Per cent by which the land rises away from the road on the left; negative is a drop."""
    right: Annotated[SideSlope | None, Field(title="Land slope, right"), Format2] = None
    """Per cent by which it rises on the right; negative is a drop."""
    river: Annotated[Annotated[RiverSpec, shorthand("along", float | RiverSpec)] | None, Format2] = None
    """Metres along at which a river crosses under a bridge, or a table that also shapes it."""
    seconds: Annotated[Annotated[float, Field(ge=0.001, le=1_000_000)] | None, Format2] = None
    """The time that a recorded ride took over it. A ghost rides at that pace."""
    surface: Annotated[Literal["asphalt", "gravel"], Tidy, Format2] = "asphalt"
    """Gravel grips less, in sport handling."""
    speed_limit: Annotated[Annotated[float, Field(ge=5, le=1000)] | None, Format2] = None
    """Kilometres an hour. The autopilot keeps to it."""
    weather: Annotated[WeatherChangeSpec | None, Format3] = None
    """The weather from here on. `{}` clears it."""
    beside: Annotated[Besides, Format3] = []
    """A cover, such as "wood", for the land on both sides; or tables that also place them."""
    use: Annotated[list[SetName], OneOrMore] = []
    """The sets of scenery that stand along it."""
    scenery: list[EntrySpec] = []
    """What stands along this segment alone."""
    encounter: (
        Annotated[EncounterSpec, shorthand("kind", Literal["cat", "bird", "none"] | EncounterSpec)] | None
    ) = None
    """"cat" or "bird", or a table that also places it."""
    at_bend: KindName | None = None
    """A kind, for an adult and its young outside the bend, or "pond", for a pond with ducks."""
    rail: bool | None = None
    """Whether this bend has a rail, if not as [road] says."""
    leave_out: Annotated[list[RoadPlace], Field(max_length=MAX_LEFT_OUT), Format3] = []
    """[along, across] for each thing of a scatter that is left out here. The others stay where they are."""
    meant: Meant = []

    @field_validator("turn")
    @classmethod
    def _sharp_turn_has_radius(cls, turn: float, info: ValidationInfo) -> float:
        if abs(turn) > SHARPEST_CORNER and info.data.get("radius", "at fault") is None:
            raise ValueError(
                f"a corner can turn {SHARPEST_CORNER}° at the most; to turn {turn:g}°, add a radius"
            )
        return turn

    @field_validator("climb")
    @classmethod
    def _not_too_steep(cls, climb: float, info: ValidationInfo) -> float:
        if {"length", "turn", "radius"} <= info.data.keys():
            span = info.data["length"] + math.radians(abs(info.data["turn"])) * (info.data["radius"] or 0)
            if abs(climb) > MAX_SLOPE * span + 1e-9:
                raise ValueError(
                    f"that is a slope of {abs(climb) / span:.1%}, and the limit is {MAX_SLOPE:.0%}: "
                    f"this segment can climb or fall {math.floor(10 * MAX_SLOPE * span + 1e-6) / 10:g} m"
                )
        return climb

    @field_validator("radius")
    @classmethod
    def _radius_fits_road(cls, radius: float | None, info: ValidationInfo) -> float | None:
        least = (info.data.get("width", 0) or (info.context or {}).get("width", 0)) / 2
        if radius is not None and radius < least:
            raise ValueError(f"radius must be at least half the road's width, which is {least:g}")
        return radius
