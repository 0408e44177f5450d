"""What each key of a level can hold, read from the schema, so that a new key needs nothing here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from game.level.schema import fields
from game.level.schema.assignments import AssignmentSpec
from game.level.schema.files import LevelFile
from game.support.text import one_line


class Sort(Enum):
    NUMBER = auto()
    CHOICE = auto()
    TEXT = auto()
    COLOR = auto()
    TIME = auto()
    KIND = auto()
    SHIPPED_KIND = auto()
    SET = auto()
    ANIMAL = auto()
    """A kind that the level has."""
    ACT = auto()
    """What an assignment's subject does."""
    LIST = auto()
    TABLE = auto()
    NAMED = auto()
    """Tables by names of the author's own."""


SPECIAL_TEXTS = {
    Sort.COLOR: fields.Hex,
    Sort.TIME: fields.TimeOfDay,
    Sort.KIND: fields.KindName,
    Sort.SHIPPED_KIND: fields.ShippedKindName,
    Sort.SET: fields.SetName,
}
NARROWED: dict[tuple[type[BaseModel], str], Sort] = {
    (AssignmentSpec, "subject"): Sort.ANIMAL,
    (AssignmentSpec, "doing"): Sort.ACT,
}


@dataclass(frozen=True)
class ValueType:
    sort: Sort
    title: str = ""
    about: str = ""
    default: Any = None
    is_required: bool = False
    least: float = -math.inf
    most: float = math.inf
    """A number's value, or the length of a list or a text."""
    excluded: tuple[float, ...] = ()
    """Limits that it has to stay short of."""
    is_whole: bool = False
    choices: tuple[str | bool, ...] = ()
    item: "ValueType | None" = None
    model: type[BaseModel] | None = None
    shorthand: str | int | None = None
    """The one member that may be written bare, in its place: `herd = 5`, or `use = "avenue"`."""

    @property
    def is_nested(self) -> bool:
        return self.sort in (Sort.LIST, Sort.TABLE, Sort.NAMED)

    @property
    def keys(self) -> dict[str, "ValueType"]:
        return _keys_of(self.model) if self.model else {}

    def member(self, part: str | int) -> "ValueType":
        return self.item or self.keys[str(part)]

    @property
    def range(self) -> str:
        """Of a number, in words."""
        low = f"{'over' if self.least in self.excluded else 'at least'} {self.least:,.10g}"
        high = f"{'under' if self.most in self.excluded else 'at most'} {self.most:,.10g}"
        limits = zip((low, high), (self.least, self.most), strict=True)
        return " and ".join(words for words, limit in limits if math.isfinite(limit))

    def allows(self, number: float) -> bool:
        return self.least <= number <= self.most and number not in self.excluded


def _flattened(marks: list[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _limits(marks: list[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {"excluded": ()}
    for limit, names in ("least", ("ge", "gt", "min_length")), ("most", ("le", "lt", "max_length")):
        for name, value in ((name, getattr(mark, name, None)) for mark in marks for name in names):
            if value is not None:
                found[limit] = value
                found["excluded"] += (value,) * (name in ("gt", "lt"))
    return found


def _shorthand(marks: list[Any], is_list: bool) -> str | int | None:
    """A validator that takes another type than its key's is one that spells a bare value out."""
    for mark in marks:
        if isinstance(mark, BeforeValidator) and mark.json_schema_input_type is not PydanticUndefined:
            return 0 if is_list else str(*mark.func(None))  # type: ignore[call-arg]
    return None


def _type_of(annotation: Any, marks: list[Any]) -> ValueType:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _type_of(args[0], [*_flattened(list(args[1:])), *marks])
    if origin in (Union, UnionType):
        first, *others = (_type_of(each, marks) for each in args if each is not NoneType)
        if others and any(each.sort is not Sort.CHOICE for each in (first, *others)):
            raise TypeError(f"the editor has no field for {annotation}")
        return replace(first, choices=sum((each.choices for each in others), first.choices))
    if origin is Literal or annotation is bool:
        return ValueType(Sort.CHOICE, choices=args or (False, True))
    if origin is list:
        item = replace(_type_of(args[0], []), is_required=True)
        return ValueType(Sort.LIST, item=item, shorthand=_shorthand(marks, True), **_limits(marks))
    if origin is dict:
        return ValueType(Sort.NAMED, item=replace(_type_of(args[1], []), is_required=True))
    if annotation in (int, float):
        return ValueType(Sort.NUMBER, is_whole=annotation is int, **_limits(marks))
    if annotation is str:
        sort = next((sort for sort, text in SPECIAL_TEXTS.items() if get_args(text)[-1] in marks), Sort.TEXT)
        return ValueType(sort, **_limits(marks))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        about = one_line(annotation.__doc__ or "")
        return ValueType(Sort.TABLE, about=about, model=annotation, shorthand=_shorthand(marks, False))
    raise TypeError(f"the editor has no field for {annotation}")


@cache
def _keys_of(model: type[BaseModel]) -> dict[str, ValueType]:
    keys = {}
    for name, field in model.model_fields.items():
        found = _type_of(field.annotation, list(field.metadata))
        keys[name] = replace(
            found,
            sort=NARROWED.get((model, name), found.sort),
            title=field.title or name.replace("_", " ").replace("color", "colour").capitalize(),
            about=one_line(field.description or found.about),
            default={} if field.default_factory else None if field.is_required() else field.default,
            is_required=field.is_required(),
        )
    return keys


LEVEL = _type_of(LevelFile, [])
