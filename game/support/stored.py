"""The JSON files that the game writes for itself. Each has a type tag and a format version."""

import json
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.support.errors import UserError
from game.support.files import read_bytes, write_text
from game.support.heap import in_bulk

MAX_MEGABYTES = 64
MAX_LISTS, MAX_KEYS = 4_000_000, 200_000  # more than the longest replay has, or the fullest field guide

Steps = Annotated[int, Field(ge=1, le=2**53)]
"""A time that was ridden."""


class DamagedError(UserError):
    """No version of the game could read the file."""


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


File = TypeVar("File", bound=Stored)


def read_stored(path: Path, model: type[File], what: str) -> File:
    try:
        text = read_bytes(path, MAX_MEGABYTES)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return parse_stored(text, path, model, what)


def parse_stored(text: bytes, path: Path, model: type[File], what: str) -> File:
    """`path` is for errors."""
    if text.count(b"[") > MAX_LISTS or text.count(b":") > MAX_KEYS:  # parsing them would take many seconds
        raise UserError(f"{path}: this is not a Safari Ride {what}, since there is far too much in it")
    try:
        with in_bulk():
            data = json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError(f"{path}: this {what} is damaged or cut short, or it is some other file") from None
    if not isinstance(data, dict) or data.get("safari_ride") != what:
        raise UserError(f"{path}: this is not a Safari Ride {what}")
    version, newest = data.get("format"), model.model_fields["format"].default
    if isinstance(version, int) and version > newest:
        raise UserError(
            f"{path}: this {what} is format {version}, and this Safari Ride reads up to format {newest}"
        )
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise DamagedError(
            f"{path}: this {what} is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}"
        ) from None


def write_stored(path: Path, file: Stored) -> None:
    write_text(path, file.model_dump_json() + "\n")
