"""The records and course points of a FIT file."""

import io
import math
import struct
from collections.abc import Iterator
from typing import Any

import fitdecode

from game.support.errors import UserError, plain
from game.tracks.track import (
    CUT_SHORT,
    Advance,
    Fix,
    Recording,
    Waypoint,
    fixes_of,
    joined,
    refuse_too_many,
)

SEMICIRCLE = 180 / 2**31  # degrees
# Besides its own errors, fitdecode raises the others when a definition in the file makes no sense.
DAMAGE = fitdecode.FitError, AssertionError, LookupError, TypeError, ValueError, struct.error


def _messages(data: bytes, advance: Advance, notes: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each message's name and fields."""
    stream, count = io.BytesIO(data), 0
    reader = fitdecode.FitReader(
        stream,
        processor=None,
        check_crc=fitdecode.CrcCheck.READONLY,
        error_handling=fitdecode.ErrorHandling.IGNORE,
    )
    try:
        for count, frame in enumerate(reader, 1):
            if isinstance(frame, fitdecode.FitDataMessage):
                yield (
                    frame.name,
                    {field.name: field.value for field in frame.fields if field.value is not None},
                )
            elif isinstance(frame, fitdecode.FitCRC) and not frame.matched:
                notes.append("The file's checksum is wrong, so some of it may be damaged.")
            if count % 500 == 0:
                advance(stream.tell() / len(data))
    except DAMAGE as error:
        if not count:
            raise UserError(f"this is not a FIT file that can be read: {plain(error)}") from None
        is_short = stream.tell() == len(data)
        notes.append(CUT_SHORT if is_short else "The file is damaged, so read it as far as the damage.")


def _number(fields: dict[str, Any], *names: str) -> float:
    return next((fields[name] for name in names if isinstance(fields.get(name), int | float)), math.nan)


def read_fit(data: bytes, advance: Advance) -> Recording:
    fixes: list[Fix] = []
    notes: list[str] = []
    name, waypoints = "", []
    for message, fields in _messages(data, advance, notes):
        latitude, longitude = _number(fields, "position_lat"), _number(fields, "position_long")
        place = complex(latitude, longitude) * SEMICIRCLE
        if message == "course":
            name = str(fields.get("name", ""))
        elif math.isnan(latitude + longitude):
            continue
        elif message == "course_point":
            waypoints.append(Waypoint(str(fields.get("name", "")), place))
        elif message == "record":
            time = _number(fields, "timestamp") + fitdecode.FIT_UTC_REFERENCE
            fixes.append((place, _number(fields, "enhanced_altitude", "altitude"), time))
            refuse_too_many(len(fixes), 1)
    if not (tracks := joined(name, [fixes_of(fixes)])):
        raise UserError(
            "there is no line in it: it has no two records with different positions, as after a ride indoors"
        )
    return Recording(tracks, waypoints, notes)
