"""The sound that a kind of thing makes."""

from typing import NamedTuple

LONGEST_SHIPPED = 3.5  # seconds
ANIMALS_EVERY = 12.0


class Call(NamedTuple):
    sound: str
    """The name of a shipped sound, or of one of the level's recordings."""
    every: float = ANIMALS_EVERY
    """The mean seconds from one call to the next. With 0 it never stops."""
    seconds: float = LONGEST_SHIPPED
    """It lasts no longer than this."""
