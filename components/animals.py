"""Animals: what they can do, how each kind behaves, and the state of those that roam."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from components.world import carried, resource


class AnimalPose(IntEnum):
    """An animal's meshes. All face left, at one scale, with their feet on the ground."""

    STAND = 0
    STOOP = 1
    """The head is half way down."""
    GRAZE = 2
    LOOK = 3
    """The head is up, and turned to the viewer."""
    LIE = 4
    RARE = 5
    RARE_2 = 6
    WALK = 7
    WALK_2 = 8
    WALK_3 = 9
    WALK_4 = 10
    RUN = 11
    RUN_2 = 12
    RUN_3 = 13
    RUN_4 = 14


class Doing(StrEnum):
    STANDING = "standing"
    GRAZING = "grazing"
    LOOKING = "looking"
    WALKING = "walking"
    RUNNING = "running"
    DRINKING = "drinking"
    LYING = "lying"
    RARE = "rare"
    """The one thing of its own, which its Species names."""


class Temper(StrEnum):
    SHY = "shy"
    CALM = "calm"
    BOLD = "bold"


@dataclass(frozen=True, slots=True)
class Species:
    """What makes a Kind an animal."""

    temper: Temper = Temper.CALM
    rare: str | None = None
    """Its rare thing, as in "spraying"."""
    swims: bool = False
    walk_stride: float = 0.8
    run_stride: float = 2.2
    """How far it goes in one cycle of its four poses, in heights."""
    eye: tuple[float, float] | None = None
    """Where its eyes are in LOOK, right and up from its foot, in heights."""


@resource
@carried
@dataclass(slots=True)
class RoadBlocks:
    """Where herds are crossing the road, or about to."""

    stretches: list[tuple[float, float]] = field(default_factory=list)
    """The distance into the lap at which each begins and ends."""
