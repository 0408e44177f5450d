"""What passes between an assignment and whoever opened it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from game.assignments.assignment import Assignment
from game.assignments.faults import Fault
from game.assignments.lessons import Lesson
from game.photo.exposure import Exposure
from game.scenes.safari.darkroom import Photograph


class Pick(NamedTuple):
    """The best photograph of an attempt."""

    photograph: Photograph
    picture: Image.Image
    """The size of the window."""
    exposure: Exposure


class Delivery(NamedTuple):
    """How an attempt ended."""

    assignment: Assignment
    stars: int
    best: Pick | None
    """None if nothing was shot."""
    failure: Fault | None
    """What went wrong, if it has no star."""


class Verdict(NamedTuple):
    """What the result shows of a Delivery, besides its own."""

    news: Sequence[str] = ()
    """Such as what its stars have opened."""
    fault: str = ""
    """Such as that its stars could not be saved."""


@dataclass(frozen=True)
class Commission:
    lesson: Lesson | None = None
    sender: str = ""
    """Who signs the brief."""
    finished: Callable[[Delivery], Verdict | None] = lambda _: None
    """Called as each attempt ends, or is left with a star, even by closing the window. It opens no scene."""
    go_on: Callable[[], object] | None = None
    """The result's Next. It is called once the assignment has closed."""
    is_rehearsal: bool = False
    """An author is trying it, so its photographs go in no guide or album."""
