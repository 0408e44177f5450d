"""The types of value that our TOML files are made of."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal

from PIL import ImageColor
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, FailFast, Field, ValidationInfo

from components.values.color import Color
from game.support.errors import suggestion

FURTHEST = 1_000_000  # metres east or north of the start
ELSEWHERE = {
    "cat": '; give the segment encounter = "cat" instead',
    "bird": '; give the segment encounter = "bird" instead',
    "truck": "; give the level a [truck] table instead",
    "river": "; give the segment river = 200 instead, for one that crosses 200 m along (format 2)",
    "stream": "; give the segment river = { along = 200, width = 3 } instead (format 2)",
    "bridge": "; the road gets its own over a river, so give the segment river = 200 instead (format 2)",
    "lake": '; write kind = "pond", whose height is its width, as in height = 80',
    "sea": "; give [land] the water's elevation instead, as in water = 0 (format 2)",
    "hill": "; give the segment a climb or [land] a relief (format 2), or write a [[hill]] (format 3)",
    "rail": '; bends have their own, and "fence" can go anywhere',
}


class Table(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        allow_inf_nan=False,
        frozen=True,
        use_attribute_docstrings=True,
        defer_build=True,
        model_title_generator=lambda table: table.__name__.removesuffix("Spec"),
    )


def tidy(name: Any) -> Any:
    """Normalise a name or a choice: its letter case, outer spaces and Unicode form."""
    return unicodedata.normalize("NFC", name.strip().casefold()) if isinstance(name, str) else name


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _color(text: str) -> str:
    try:
        return Color(*(min(channel, 255) for channel in ImageColor.getrgb(text.strip())[:3])).hex
    except ValueError:
        raise ValueError(f'"{text}" is not a colour; write "#4A8F43", or a name such as "gold"') from None


def _known(what: str) -> Callable[[str, ValidationInfo], str]:
    def check(name: str, info: ValidationInfo) -> str:
        context = info.context or {}
        names: Collection[str] | None = context.get(what)
        if names is not None and name not in names:
            hint = ELSEWHERE.get(name) if what == "kind" else None
            if what == "kind" and name in context.get("set", ()):
                hint = f'; that is a set, so write set = "{name}" instead of kind'
            elif what == "set" and name in context.get("kind", ()):
                hint = f'; that is a kind, so place it with kind = "{name}"'
            raise ValueError(f'unknown {what} "{name}"{hint or suggestion(name, names)}')
        return name

    return check


def _time(value: Any) -> str:
    text = value.isoformat() if isinstance(value, datetime.time) else str(value).strip()
    if not isinstance(value, str | datetime.time) or not re.fullmatch(
        r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d)?", text
    ):
        raise ValueError('write the time of day on the 24-hour clock, as in "06:30" or "18:00"')
    return text


def _date(value: Any) -> str:
    found = re.fullmatch(r"(?:\d{4}-)?(\d\d?)-(\d\d?)", str(value).strip())
    try:
        return f"{datetime.date(2000, *map(int, found.groups() if found else (0, 0))):%m-%d}"
    except ValueError:
        raise ValueError('write the date as month-day, as in "06-21" for the 21st of June') from None


def _refuse_before(needed: int, info: ValidationInfo, fault: str) -> None:
    if (written := (info.context or {}).get("format")) in range(1, needed):
        raise ValueError(f"{fault} format {needed}; change format = {written} to format = {needed}")


def _key_of_format(needed: int) -> BeforeValidator:
    def check(value: Any, info: ValidationInfo) -> Any:
        _refuse_before(needed, info, f"{info.field_name} is a key of")
        return value

    return BeforeValidator(check)


def _colors(value: Any, info: ValidationInfo) -> Any:
    if isinstance(value, list):
        _refuse_before(2, info, "a list of colours is part of")
    return value if isinstance(value, list) else [value]


def _loop(value: Any, info: ValidationInfo) -> Any:
    if tidy(value) == "auto":
        _refuse_before(2, info, 'loop = "auto" is part of')
    elif not isinstance(value, bool):
        raise ValueError('loop must be true or false with no quotes, or "auto" in quotes')
    return tidy(value)


def shorthand(key: str, type_: Any) -> BeforeValidator:
    """Let a bare value stand for a table that has only this key."""
    return BeforeValidator(lambda value: value if isinstance(value, dict) else {key: value}, type_)


Tidy = BeforeValidator(tidy)
Format2, Format3 = _key_of_format(2), _key_of_format(3)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value, list[str] | str)
Whole = Annotated[int, BeforeValidator(_whole)]
Index = Annotated[Whole, Field(ge=0, le=10_000_000)]
Height = Annotated[float, Field(gt=0, le=1000)]
Elevation = Annotated[float, Field(ge=-1000, le=10_000)]
RoadWidth = Annotated[float, Field(ge=2, le=30)]
Coordinate = Annotated[float, Field(ge=-FURTHEST, le=FURTHEST)]
# An outline's points are all written alike, so only its first fault is reported.
Corner = Annotated[list[Coordinate], Field(min_length=2, max_length=2), FailFast()]
Corners = Annotated[list[Corner], FailFast()]
Outline = Annotated[Corners, Field(min_length=3)]
Hex = Annotated[str, AfterValidator(_color)]
Colors = Annotated[list[Hex], Field(min_length=1, max_length=64), BeforeValidator(_colors, str | list[str])]
Loop = Annotated[bool | Literal["auto"], BeforeValidator(_loop)]
KindName = Annotated[str, Tidy, AfterValidator(_known("kind"))]
ShippedKindName = Annotated[str, Tidy, AfterValidator(_known("shipped kind"))]
SetName = Annotated[str, Tidy, AfterValidator(_known("set"))]
Topic = Literal[
    "on the road",
    "in water",
    "in a building",
    "in a wall",
    "never seen",
    "crowded",
    "crossing",
    "land",
    "traffic",
]
Meant = Annotated[
    list[Annotated[Topic, Tidy]],
    Field(description="The warnings about it that are meant, which `check` then leaves out."),
    OneOrMore,
    Format3,
]
TimeOfDay = Annotated[str, BeforeValidator(_time)]
MonthDay = Annotated[str, BeforeValidator(_date)]
