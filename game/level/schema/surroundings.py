"""The tables for what is round the road: the sun, the mountains, the land, and how they look."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.level import Palette
from game.level.schema.fields import (
    Coordinate,
    Elevation,
    Format2,
    Format3,
    Hex,
    MonthDay,
    Table,
    Tidy,
    TimeOfDay,
    Whole,
)

_PALETTE = Palette()


class SunSpec(Table):
    """Where the sun is and how it moves. The light, the sky and the stars follow from it."""

    time: TimeOfDay = "12:40"
    """The time at the start, by the sun: it is highest at "12:00"."""
    date: MonthDay = "12-21"
    """Month and day."""
    latitude: Annotated[float, Field(ge=-90, le=90)] = 45
    """Degrees north; negative is south."""
    pace: Annotated[float, Field(ge=0, le=10_000)] = 108
    """How many times faster than life the day passes. 0 holds the sun still."""
    aurora: Annotated[float, Field(ge=0, le=1), Format3] = 0
    """How bright the northern or southern lights are on a clear night. They light the land."""


class RangeSpec(Table):
    """One range of mountains."""

    bearing: Annotated[float, Field(ge=-360, le=360)]
    """Degrees clockwise from north of its middle."""
    width: Annotated[float, Field(ge=1, le=360)] = 100
    """Degrees of the horizon that it covers."""
    height: Annotated[float, Field(gt=0, le=45)] = 10
    """Degrees above the horizon that its highest peak may reach."""
    color: Hex = "#5B6A8F"
    """Its rock."""
    snow: Annotated[float, Field(ge=0, le=45)] | None = None
    """Degrees above the horizon from which it has snow."""
    ripples: Annotated[list[Annotated[float, Field(ge=0, le=40)]], Field(min_length=2, max_length=2)] = [
        8,
        21,
    ]
    """Peaks in a full circle, [large, small]."""


class MountainsSpec(Table):
    """The skyline."""

    ranges: Annotated[list[RangeSpec], Field(max_length=16)] | None = None
    """Far to near. Left out, there is a snowy range to the north and a dark one to the west; [] for none."""
    hills: Annotated[float, Field(ge=0, le=5)] = 1
    """How high the grassy land all round is; 0 is a flat plain."""


class HeightsSpec(Table):
    """A grey picture of the land's heights, with north at its top."""

    file: Annotated[str, Field(min_length=1)]
    """A PNG of 8 or 16 bits, as a path from this file."""
    west: Coordinate
    """Metres east of the start to its left edge; negative is west."""
    east: Coordinate
    """The same, to its right edge."""
    south: Coordinate
    """Metres north of the start to its bottom edge; negative is south."""
    north: Coordinate
    """The same, to its top edge."""
    low: Annotated[float, Field(ge=-12_000, le=10_000)]
    """The elevation of black."""
    high: Annotated[float, Field(ge=-12_000, le=10_000)]
    """The elevation of white."""

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        for first, second in ("west", "east"), ("south", "north"):
            if getattr(self, second) - getattr(self, first) < 1:
                raise ValueError(f"{second} has to be at least 1 m more than {first}")
        if self.high < self.low:
            raise ValueError("high, which is the elevation of white, cannot be less than low")
        return self


class LandSpec(Table):
    """The shape of the land round the road."""

    relief: Annotated[float, Field(ge=0, le=3000)] = 0
    """Metres by which it rises and falls away from the road."""
    seed: Whole = 0
    """Another number gives other hills."""
    rock: Annotated[float, Field(gt=0, le=1000)] = 75
    """Per cent of slope from which bare rock shows."""
    snow: Elevation | None = None
    """The elevation from which snow lies."""
    ice: Annotated[Elevation | None, Format3] = None
    """The elevation from which water is frozen. The ice is thin, and bears nothing."""
    water: Elevation | None = None
    """The elevation of the sea, or of a great lake. It covers all the land that is lower."""
    reach: Annotated[Annotated[float, Field(ge=4000, le=30_000)] | None, Format3] = None
    """Metres to which it is seen: 4,000 by default."""
    heights: Annotated[HeightsSpec | None, Format3] = None
    """A picture that gives its shape."""
    bridges: Annotated[Literal["stone", "timber"], Tidy, Format3] = "stone"
    """What the bridges that segments ask for are built of. It never changes a ride."""
    walls: Annotated[bool, Format3] = True
    """From format 3, whether a wall holds each steep cutting."""


class ColorsSpec(Table):
    """Colours by day; night dims them."""

    sky: Hex = _PALETTE.sky.hex
    """The sky by day."""
    night: Hex = _PALETTE.night.hex
    """The sky by night."""
    sunset: Hex = _PALETTE.sunset.hex
    """The horizon at sunrise and sunset."""
    grass: Hex = _PALETTE.grass.hex
    """The land."""
    road: Hex = _PALETTE.road.hex
    """The paving."""
    lines: Hex = _PALETTE.lines.hex
    """The road's markings."""
    water: Hex = _PALETTE.water.hex
    """Ponds, rivers and the sea."""
    bank: Hex = _PALETTE.bank.hex
    """Their shores."""
    rock: Annotated[Hex, Format2] = _PALETTE.rock.hex
    """Steep land."""
    snow: Annotated[Hex, Format2] = _PALETTE.snow.hex
    """High land."""
    gravel: Annotated[Hex, Format2] = _PALETTE.gravel.hex
    """A gravel road."""
    sunlight: Annotated[Hex, Format3] = _PALETTE.sunlight.hex
    """What a low sun tints the land, on a level with hills."""
    shade: Annotated[Hex, Format3] = _PALETTE.shade.hex
    """The same, where the sun does not reach, and after it has set."""


class LookSpec(Table):
    """Additions to the picture. None changes the ride."""

    shadows: bool = True
    """Shadows on the ground, away from the sun."""
    haze: bool = True
    """Far things fade toward the sky's colour."""
    stars: bool = True
    """Stars at night."""
    headlight: bool = True
    """The bike's headlight."""
    reflections: bool = True
    """Ponds take the sky's colour."""
    markings: bool = True
    """Edge lines, a dashed centre line and the finish line."""
    tufts: bool = True
    """Tufts on the near grass."""
    chevrons: bool = True
    """Boards that point round sharp bends."""
    fade_in: bool = True
    """Far things fade in as they come into sight."""
    camp: Annotated[bool, Format2] = False
    """A camp with its lamps lit, beyond the finish of an open road."""
    sway: Annotated[bool, Format2] = True
    """Trees and grass sway in the wind."""
    run_on: Annotated[bool, Format3] = True
    """An open road runs on out of sight at both ends."""
    finish: Annotated[bool, Format3] = True
    """A chequered gantry over a finish that has no gantry or camp."""
    glare: Annotated[bool, Format3] = True
    """The sun is brighter than its halo. Off, it is an orange disc."""
    grain: Annotated[bool, Format3] = True
    """Patches and specks on the near ground, on a level with hills."""
    mist: Annotated[bool, Format3] = False
    """Mist lies low in the morning, and thinly from dusk, on a level with hills."""
    fireflies: Annotated[bool, Format3] = False
    """Fireflies come out at sunset."""
    frogs: Annotated[bool, Format3] = False
    """Frogs are heard, and cicadas by day."""
