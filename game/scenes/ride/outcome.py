"""How a race or a time trial ended, for whoever started it."""

from typing import NamedTuple

from game.medals import Medal


class Outcome(NamedTuple):
    steps: int
    """Of the whole race, or of a time trial's lap."""
    is_clean: bool
    """With no rewind, jump or autopilot."""
    incidents: int
    position: int = 1
    medal: Medal | None = None
