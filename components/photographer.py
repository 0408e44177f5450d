"""What a rider does to come near animals: cut the engine, crouch, and go on foot."""

from dataclasses import dataclass
from typing import NamedTuple

from components.values.lens import EYE_HEIGHT
from components.values.numbers import STEPS_PER_SECOND, ease
from components.world import carried

WALKING, CREEPING = 1.8 / STEPS_PER_SECOND, 0.8 / STEPS_PER_SECOND  # metres a step: upright, and crouched
TETHER = 40.0  # metres that one can walk from the bike
AFOOT, IN_SADDLE = (1.6, 0.6), (EYE_HEIGHT, 0.85)  # metres up to the eye: upright, and crouched


class Stance(NamedTuple):
    """What a rider asks for, in one step."""

    cuts_engine: bool = False
    crouches: bool = False
    dismounts: bool = False
    """Stop the bike, and then be off it. In the first step without this, the rider is back in the saddle."""
    walk: complex = 0j
    """Metres on the map."""


RIDING = Stance()


@carried
@dataclass(slots=True)
class Photographer:
    """The person on each bike. `systems.common.presence` says what animals notice of them."""

    place: complex | None = None
    """None in the saddle."""
    elevation: float = 0.0
    stride: complex = 0j
    rise: float = 0.0
    """How far the last step on foot went, on the map and upward."""
    crouch: float = 0.0
    """From 0, upright, to 1."""
    is_engine_cut: bool = False

    @property
    def is_afoot(self) -> bool:
        return self.place is not None

    @property
    def eye_height(self) -> float:
        upright, crouched = AFOOT if self.is_afoot else IN_SADDLE
        return upright + (crouched - upright) * ease(self.crouch)
