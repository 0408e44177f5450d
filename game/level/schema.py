"""Level and scenery files. Each docstring is also the description in the JSON Schema."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator
from pydantic.json_schema import GenerateJsonSchema

from components.level import Palette
from components.movers import Chase
from components.values.paving import SURVEYED
from components.values.route import DEFAULT_WIDTH
from game.level.fields import (
    Colors,
    Format2,
    Hex,
    KindName,
    Loop,
    MonthDay,
    OneOrMore,
    SetName,
    ShippedKindName,
    Table,
    Tidy,
    TimeOfDay,
    Whole,
    shorthand,
)
from game.support.text import one_line

FORMAT = 2
POND = "pond"
LONGEST_SEGMENT = 100_000
SHARPEST_CORNER = 90
MAX_SLOPE = 0.35
LONGEST_TEXT = 60
KEYS_OF_A_KIND = "height", "vary", "color", "herd", "watch", "blink", "text", "roam"

Offset = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]
Height = Annotated[float, Field(gt=0, le=1000)]
Elevation = Annotated[float, Field(ge=-1000, le=10_000)]
SideSlope = Annotated[float, Field(ge=-300, le=300)]
Count = Annotated[Whole, Field(ge=1)]
Pair = Annotated[list[Annotated[float, Field(ge=-1000, le=1000)]], Field(min_length=2, max_length=2)]
_PALETTE = Palette()


class HerdSpec(Table):
    """Animals in loose lines. The first stands at the entry's place, and the rest further on and out."""

    count: Count
    """How many."""
    per_line: Count = 3
    """How many stand in each line."""
    step: Pair = [2, 5]
    """Metres [along, outward] from one animal to the next in its line."""
    line_step: Pair = [6, 0]
    """Metres [along, outward] from one line to the next."""
    wobble: Pair = [1.5, 1.2]
    """Metres [along, outward] by which each strays from its place, at the most."""
    rhythm: Pair = [2.7, 1.9]
    """Animal n strays by wobble times [sin, cos] of n times this, in radians."""
    young_every: Annotated[Whole, Field(ge=0)] = 4
    """One in this many, starting with the second, is half height. 0 for none."""
    watch: Annotated[Whole, Field(ge=0)] | None = None
    """The animal, counting from 0, that the autopilot slows down to look at."""

    @model_validator(mode="after")
    def _watched_exists(self) -> Self:
        if self.watch is not None and self.watch >= self.count:
            raise ValueError(
                f"watch counts from 0, so in a herd of {self.count} it is {self.count - 1} at the most"
            )
        return self


class ScatterSpec(Table):
    """Things strewn from `along` to the entry's end, and from `across` outward. They keep off the road."""

    count: Count | None = None
    """How many, on each side that is used."""
    per_100m: Annotated[float, Field(gt=0, le=1_000_000)] | None = None
    """How many for each 100 metres, instead of a count."""
    spread: Annotated[float, Field(ge=0, le=10_000)] = 40
    """Metres outward from `across` that they cover."""
    seed: Whole = 0
    """Another number gives another arrangement."""

    @model_validator(mode="after")
    def _one_amount(self) -> Self:
        if (self.count is None) == (self.per_100m is None):
            raise ValueError("a scatter needs either count or per_100m")
        return self


class EntrySpec(Table):
    """One thing or set, or a row, herd or scatter of them."""

    model_config = ConfigDict(json_schema_extra={"oneOf": [{"required": ["kind"]}, {"required": ["set"]}]})

    kind: KindName = ""
    """A shipped kind, one from [kinds], or "pond"."""
    set: Annotated[SetName | None, Format2] = None
    """A set to place like a thing, instead of a kind. Its entries are measured from this one's place."""
    along: Offset = 0
    """Metres from the segment's start. Past its straight, this follows its curve."""
    across: Offset
    """Metres right of the centre line; negative is left."""
    lift: Annotated[float, Field(ge=-1000, le=10_000)] = 0
    """Metres above the ground."""
    height: Height | None = None
    """Metres tall, if not the kind's own height. For a pond, metres across."""
    vary: Annotated[float, Field(ge=0, lt=1)] | None = None
    """The share by which heights differ either way: 0.2 in a scatter, otherwise 0."""
    facing: Annotated[Literal["left", "right", "road", "turn", "either"], Tidy] | None = None
    """Left (the default), right, toward the road, the way the bend turns, or either (a scatter's default)."""
    angle: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees to turn a solid, such as a tower or a barn, to the right."""
    color: Colors | None = None
    """The colour of a kind that takes one, such as a tree's leaves, or a list to choose from."""
    every: Annotated[float, Field(gt=0)] | None = None
    """Repeat it at this many metres, up to `until` or the segment's end."""
    until: Offset | None = None
    """Metres along at which a row or a scatter ends."""
    stop_short: Offset = 0
    """Metres before the segment's end at which a row or a scatter ends, instead of `until`."""
    every_across: Annotated[Annotated[float, Field(gt=0)] | None, Format2] = None
    """Repeat it at this many metres across the road, up to `until_across`. With `every`, they make a grid."""
    until_across: Annotated[Offset | None, Format2] = None
    """Metres right of the centre line at which a row across ends."""
    from_end: bool = False
    """Measure `along` and `until` from the segment's end, so that -60 is 60 metres before it."""
    both_sides: bool = False
    """Put the same on the other side of the road."""
    keep_off: Annotated[float, Field(ge=0, lt=SURVEYED)] | None = None
    """Leave out any that would stand within this many metres of a road: under 4, and 1 in a scatter."""
    keep_clear: Annotated[bool | None, Format2] = None
    """Leave out any that would stand in water or in a building. A scatter follows the level's, by default."""
    herd: Annotated[HerdSpec, shorthand("count", int | HerdSpec)] | None = None
    """How many animals, or a table that also arranges them."""
    scatter: Annotated[ScatterSpec, shorthand("count", int | ScatterSpec)] | None = None
    """How many to strew, or a table that also says how."""
    watch: bool = False
    """The autopilot slows down to look at it; in a group, at the first."""
    blink: Annotated[Whole, Field(ge=0, le=120)] = 0
    """Steps by which a tower's beacon is ahead of the others on its segment."""
    text: Annotated[Annotated[str, Field(max_length=LONGEST_TEXT)] | None, Format2] = None
    """Words for a sign, which make it a lettered board."""
    roam: Annotated[Annotated[float, Field(ge=0, le=150)] | None, Format2] = None
    """Metres within which each animal wanders from its place."""

    @field_validator("text")
    @classmethod
    def _text_is_on_a_sign(cls, text: str | None, info: ValidationInfo) -> str | None:
        if (kind := info.data.get("kind")) in (info.context or {}).get("kinds without text", ()):
            raise ValueError(f'{kind} takes no text; only a sign does, or a kind that is like = "sign"')
        if text is not None and not one_line(text):
            raise ValueError("the text is empty; leave it out for a plain sign")
        return text and one_line(text)

    @model_validator(mode="after")
    def _places_one_thing(self) -> Self:
        given = self.model_fields_set
        if self.set is None and "kind" not in given:
            raise ValueError('"kind" is missing; an entry needs a kind, or else a set')
        if self.set is not None and "kind" in given:
            raise ValueError("an entry has a kind or a set, and not both; write two entries")
        if self.set is not None and (key := next((key for key in KEYS_OF_A_KIND if key in given), None)):
            raise ValueError(f"a set takes no {key}; give that to the entries in it")
        return self

    @model_validator(mode="after")
    def _patterns_agree(self) -> Self:
        if (self.every_across is None) != (self.until_across is None):
            raise ValueError("a row across needs both every_across and until_across")
        if self.scatter and self.every_across:
            raise ValueError("a scatter cannot also have every_across; its spread says how wide it is")
        if self.roam and self.lift:
            raise ValueError("what is lifted off the ground cannot roam; leave out lift or roam")
        if self.scatter and (self.herd or self.every):
            raise ValueError("a scatter cannot also be a herd or have every; write two entries")
        if (self.until is not None or self.stop_short) and not (self.every or self.scatter):
            raise ValueError("until and stop_short end a row or a scatter; add every, or scatter")
        if self.until is not None and self.stop_short:
            raise ValueError("until and stop_short both say where it ends; keep one")
        if self.until is not None and self.until < self.along:
            raise ValueError(f"until ({self.until:g}) is before along ({self.along:g})")
        return self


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
    radius: Annotated[float, Field(gt=0, le=LONGEST_SEGMENT)] | None = None
    """Metres. Sweep the turn as a curve of this radius, after the straight."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees to the right; negative is left. Up to 90 as a corner, or 360 with a radius."""
    climb: Annotated[float, Format2] = 0
    """Metres gained from its start to the end of its curve; negative descends. Up to 35% of that length."""
    left: Annotated[SideSlope | None, Format2] = None
    """Per cent by which the land rises away from the road on the left; negative is a drop."""
    right: Annotated[SideSlope | None, Format2] = None
    """The same on the right."""
    river: Annotated[Annotated[RiverSpec, shorthand("along", float | RiverSpec)] | None, Format2] = None
    """Metres along at which a river crosses under a bridge, or a table that also shapes it."""
    seconds: Annotated[Annotated[float, Field(ge=0.001, le=1_000_000)] | None, Format2] = None
    """The time that a recorded ride took over it. A ghost rides at that pace."""
    surface: Annotated[Literal["asphalt", "gravel"], Tidy, Format2] = "asphalt"
    """Gravel grips less, in sport handling."""
    speed_limit: Annotated[Annotated[float, Field(ge=5, le=1000)] | None, Format2] = None
    """Kilometres an hour. The autopilot keeps to it."""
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
        least = (info.context or {}).get("width", 0) / 2
        if radius is not None and radius < least:
            raise ValueError(f"radius must be at least half the road's width, which is {least:g}")
        return radius


class PosesSpec(Table):
    """More pictures of an animal, on pages of the same size as its art. It stands in any that is left out."""

    graze: str | None = None
    """With its head down."""
    look: str | None = None
    """Looking at you."""
    lie: str | None = None
    """Lying down."""
    rare: str | None = None
    """Doing something that is seldom seen."""
    walk: Annotated[list[str], Field(max_length=4)] = []
    """Up to four pictures of one stride at a walk."""
    run: Annotated[list[str], Field(max_length=4)] = []
    """Up to four pictures of one stride at a run."""


class OwnKindSpec(Table):
    """A kind of your own: a picture, or a shipped kind in another size or colour."""

    art: str | None = None
    """An SVG, PNG, JPEG or WebP file, relative to this file."""
    like: ShippedKindName | None = None
    """The shipped kind to start from, instead of art."""
    height: Height | None = None
    """Metres tall. A picture needs it."""
    color: Colors | None = None
    """Its colour, if it is like a kind that takes one, or a list to choose from."""
    faces: Annotated[Literal["left", "right"], Tidy] = "left"
    """The way that the picture is drawn facing."""
    mirror: Annotated[bool, Format2] = True
    """Whether it may be mirrored. Write false for a picture that has lettering."""
    solid: Annotated[float, Field(ge=0, le=30)] | None = None
    """Metres from its foot at which it stops a bike; 0 lets the bike through."""
    temper: Annotated[Annotated[Literal["shy", "calm", "bold"], Tidy] | None, Format2] = None
    """Makes a picture an animal, or changes how a shipped animal takes to the bike."""
    poses: Annotated[PosesSpec | None, Format2] = None
    """More pictures, which make it an animal."""
    sound: Annotated[str | None, Format2] = None
    """A WAV, FLAC, Ogg Vorbis or MP3 file, relative to this file, that each of these things makes."""
    sound_every: Annotated[Annotated[float, Field(ge=0, le=3600)] | None, Format2] = None
    """Mean seconds between its sounds; 0 loops it. An animal's is 12 if left out, and anything else's 0."""

    @model_validator(mode="after")
    def _has_a_look(self) -> Self:
        if (self.art is None) == (self.like is None):
            raise ValueError("a kind needs either art or like")
        if self.art is not None and self.height is None:
            raise ValueError("a picture needs a height, in metres")
        if self.like is not None and self.poses is not None:
            raise ValueError("poses go with art; a kind that is like another has that one's poses")
        if self.sound is None and self.sound_every is not None:
            raise ValueError("sound_every goes with sound")
        return self


class SetSpec(Table):
    """Named scenery that any segment can use, or any entry can place."""

    scenery: list[EntrySpec]
    """Its entries."""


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


class RoadSpec(Table):
    """The road itself."""

    width: Annotated[float, Field(ge=2, le=30)] = DEFAULT_WIDTH
    """Metres."""
    rails: bool = True
    """Whether bends have a rail on their outside."""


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
    water: Elevation | None = None
    """The elevation of the sea, or of a great lake. It covers all the land that is lower."""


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


class SceneryFile(Table):
    """Kinds and sets that several levels share."""

    format: Annotated[Whole, Field(ge=1, le=FORMAT)]
    """The version of the file format."""
    include: Annotated[list[str], OneOrMore] = []
    """Scenery files: paths relative to this file, or the names of shipped ones."""
    kinds: dict[str, OwnKindSpec] = {}
    """Kinds of your own, by name."""
    sets: dict[str, SetSpec] = {}
    """Sets of scenery, by name."""


class MedalsSpec(Table):
    """Seconds for a lap in sport handling, in place of those worked out from the road."""

    bronze: Annotated[float, Field(gt=0, le=1_000_000)]
    """The longest time that earns a medal."""
    silver: Annotated[float, Field(gt=0, le=1_000_000)]
    """No longer than bronze."""
    gold: Annotated[float, Field(gt=0, le=1_000_000)]
    """No longer than silver."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.gold <= self.silver <= self.bronze:
            raise ValueError("gold has to be the shortest time, and bronze the longest")
        return self


class LevelFile(SceneryFile):
    """A Safari Ride level. Lengths are metres, angles are degrees, and right is positive."""

    name: Annotated[str, Field(max_length=200)] = ""
    """Shown in the menu and the window's title. The file's name by default."""
    author: Annotated[str, Field(max_length=200), Format2] = ""
    """Who made it."""
    description: Annotated[str, Field(max_length=1000), Format2] = ""
    """A sentence or two about it, for the menu and the map."""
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
    road: RoadSpec = Field(default_factory=RoadSpec)
    truck: TruckSpec | None = None
    traffic: Annotated[TrafficSpec | None, Format2] = None
    sun: SunSpec = Field(default_factory=SunSpec)
    mountains: MountainsSpec = Field(default_factory=MountainsSpec)
    colors: ColorsSpec = Field(default_factory=ColorsSpec)
    look: LookSpec = Field(default_factory=LookSpec)
    segment: Annotated[list[SegmentSpec], Field(min_length=1)]
    """The road, in order."""


class _AuthorsNames(GenerateJsonSchema):
    """Leave the classes' `Spec` suffix out of the JSON Schema, since it means nothing to an author."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Spec")


def json_schema(file: type[SceneryFile]) -> dict[str, Any]:
    schema = file.model_json_schema(schema_generator=_AuthorsNames)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
