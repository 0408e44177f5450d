"""The types of value that our TOML files are made of."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo

from components.values.color import Color
from game.support.errors import suggestion

ELSEWHERE = {
    "cat": '; give the segment encounter = "cat" instead',
    "bird": '; give the segment encounter = "bird" instead',
    "truck": "; give the level a [truck] table instead",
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
        names: Collection[str] | None = (info.context or {}).get(what)
        if names is not None and name not in names:
            hint = ELSEWHERE.get(name) if what == "kind" else None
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


def _needs_format_2(value: Any, info: ValidationInfo) -> Any:
    if (info.context or {}).get("format") == 1:
        raise ValueError(f"{info.field_name} is a key of format 2; change format = 1 to format = 2")
    return value


def shorthand(key: str, type_: Any) -> BeforeValidator:
    """Let a bare value stand for a table that has only this key."""
    return BeforeValidator(lambda value: value if isinstance(value, dict) else {key: value}, type_)


Tidy = BeforeValidator(tidy)
Format2 = BeforeValidator(_needs_format_2)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value, list[str] | str)
Whole = Annotated[int, BeforeValidator(_whole)]
Hex = Annotated[str, AfterValidator(_color)]
KindName = Annotated[str, Tidy, AfterValidator(_known("kind"))]
ShippedKindName = Annotated[str, Tidy, AfterValidator(_known("shipped kind"))]
SetName = Annotated[str, Tidy, AfterValidator(_known("set"))]
TimeOfDay = Annotated[str, BeforeValidator(_time)]
MonthDay = Annotated[str, BeforeValidator(_date)]
