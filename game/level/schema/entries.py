"""An entry of scenery, with its herd or scatter, and a set of entries."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator

from components.values.paving import SURVEYED
from game.level.schema.fields import (
    Colors,
    Format2,
    Height,
    KindName,
    Meant,
    SetName,
    Table,
    Tidy,
    Whole,
    shorthand,
)
from game.support.text import one_line

POND = "pond"
LONGEST_TEXT = 60
KEYS_OF_A_KIND = "height", "vary", "color", "herd", "watch", "blink", "text", "roam"
Offset = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]
Count = Annotated[Whole, Field(ge=1)]
Pair = Annotated[list[Annotated[float, Field(ge=-1000, le=1000)]], Field(min_length=2, max_length=2)]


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
    """Degrees to turn a solid, such as a barn, to the right. From format 3 a shipped animal takes it in
    place of `facing`: 0 is along the road."""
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
    meant: Meant = []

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


class SetSpec(Table):
    """Named scenery that any segment can use, or any entry can place."""

    scenery: list[EntrySpec]
    """Its entries."""
