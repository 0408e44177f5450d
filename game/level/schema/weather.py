"""The weather at the start, and where it changes."""

from typing import Annotated

from pydantic import Field

from components.values.weather import CHANGE
from game.level.schema.fields import Table

THICKEST_FOG, THINNEST_FOG = 20, 10_000


class WeatherSpec(Table):
    """The weather at the start. It holds until a segment changes it."""

    rain: Annotated[float, Field(ge=0, le=1)] = 0
    """From 0 to 1. It falls as snow above the land's `snow`."""
    snow: Annotated[float, Field(ge=0, le=1)] = 0
    """From 0 to 1: snow that falls at any height."""
    fog: Annotated[float, Field(ge=THICKEST_FOG, le=THINNEST_FOG)] | None = None
    """Metres that one can see."""


class WeatherChangeSpec(WeatherSpec):
    """The weather from a segment on. Whatever it leaves out clears."""

    over: Annotated[float, Field(ge=10, le=100_000)] = CHANGE
    """Metres from the segment's start in which it changes."""
