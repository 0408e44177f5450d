"""A kind, with the defaults and the description that a level's author gets."""

from dataclasses import dataclass

from components.scenery import Kind
from components.values.color import WHITE, Color


@dataclass(frozen=True)
class Stock:
    kind: Kind
    height: float
    about: str
    color: Color = WHITE
    """What its Paint is, unless the level says otherwise. White means that it has none."""
    blinks: bool = False
    takes_text: bool = False
    mirrored: bool = False
    """Meshes face left. This one was drawn facing right, which is how it stands unless told otherwise."""
    looks: tuple[int, ...] = (0,)
    """The poses that its things choose from, each by where it stands."""
    colors: tuple[Color, ...] = ()
    """They choose from these too, if the level gives no colour."""
