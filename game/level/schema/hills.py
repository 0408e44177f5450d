"""A hill or a hollow, laid on the land."""

from typing import Annotated

from pydantic import Field

from game.level.schema.fields import Corners, Table

MAX_HILLS, MAX_HILL_POINTS = 1000, 200
NARROWEST, WIDEST, HIGHEST = 10, 1000, 500


class HillSpec(Table):
    """It raises or lowers the land round a point, or along a line. The road stays where it is."""

    rise: Annotated[float, Field(ge=-HIGHEST, le=HIGHEST)] = 10
    """Metres at its top; negative makes a hollow. Where hills overlap, they add up."""
    radius: Annotated[float, Field(ge=NARROWEST, le=WIDEST)] = 60
    """Metres from its top to its foot."""
    points: Annotated[Corners, Field(min_length=1, max_length=MAX_HILL_POINTS)]
    """[east, north], in metres from the start: one for a round hill, or more along a ridge."""
