"""Random numbers for systems."""

from operator import index

from components.ride import Clock
from components.values.chance import hashed
from components.world import the


def chance(entity: int, seed: int = 0) -> float:
    """A number from 0 up to 1 for this entity at this step: the same in every ride, and after any rewind.

    Give each separate decision a seed of its own.
    """
    return hashed(index(seed), index(entity), the(Clock).step)
