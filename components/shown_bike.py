"""How each bike is shown. A frame derives its Feel, Crash and BikePose, and no step reads them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.values.bike_art import BikeModel, Cockpit
from components.values.livery import Livery
from components.values.spaces import (
    FORWARD,
    RIGHT,
    Floats,
    Floats32,
)


@dataclass(slots=True)
class Feel:
    """What a rider feels. All but the speed go from 0 to 1."""

    speed: float = 0.0
    """Metres a second."""
    rush: float = 0.0
    """How fast that seems."""
    brake: float = 0.0
    throttle: float = 0.0
    rough: float = 0.0
    """The shaking from grass or gravel."""
    strain: float = 0.0
    """How near the tyres are to sliding, from their warning on."""
    slide: float = 0.0
    nudge: float = 0.0
    """The jolt of a touch with another bike, as it dies away."""
    shelter: float = 0.0
    """From the air, in a slipstream."""
    dive: float = 0.0
    """How far the forks are pressed down; it is below 0 under power."""
    step: float = -math.inf
    """When these were last felt."""


@dataclass(slots=True)
class Crash:
    """How far the showing of a crash has got."""

    age: float | None = None
    """Steps since the crash that is being shown, if one is."""
    force: float = 0.0
    """How hard it was, from 0 to 1."""
    blackout: float = 0.0
    """How far the picture has faded, before and after a put-back."""
    landing: complex | None = None
    """Where the rider comes down, from the bike on the map, if it throws them."""


class ThrownPose(NamedTuple):
    """A thrown rider's. The first two are as in BikePose."""

    axes: Floats
    origin: Floats
    number: int
    """Which of the THROWN_POSES."""


@dataclass(slots=True, eq=False)
class BikePose:
    """Where a bike is, from the camera. It is up to date only while `is_seen` or `is_ridden`."""

    axes: Floats = field(default_factory=lambda: np.eye(3))
    """The model's right, up and ahead, each as a row of RIGHT, UP and FORWARD."""
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    """The ground between its wheels, in metres from the eye."""
    lean: float = 0.0
    is_seen: bool = False
    is_parked: bool = False
    """Its rider has walked off."""
    is_ridden: bool = False
    """The camera is in its saddle, from where only its shadow shows."""
    rider: ThrownPose | None = None
    """While they are off it."""

    @property
    def foot(self) -> complex:
        return complex(self.origin[FORWARD], self.origin[RIGHT])

    def seen(self, points: NDArray[np.floating]) -> Floats:
        """Points of the model, in metres from the eye."""
        return points @ self.axes + self.origin


@dataclass(frozen=True, slots=True)
class BikeArt:
    """A bike, from outside and from the saddle. Each is built when it is first shown."""

    model: Callable[[], BikeModel]
    cockpit: Callable[[Livery], Cockpit]
    riderless: Callable[[], BikeModel]
    thrown_rider: Callable[[int], BikeModel]
    coarse: Callable[[], BikeModel]
    name_plate: Callable[[str, int], Floats32]
    """In type of so many pixels."""
