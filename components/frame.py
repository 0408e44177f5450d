"""What a frame derives: its moment, its camera, and what is in view. No step reads any of it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from components.camera_mode import CameraMode
from components.land_draw import ShadowMap
from components.tracked import Writes
from components.values.body_instances import BodyInstances
from components.values.horizon import Horizon
from components.values.instances import Instances
from components.values.lens import (
    EYE_HEIGHT,
    FIELD_OF_VIEW,
    HEIGHT,
    NEAR_PLANE,
    RESTING_FOCAL,
    WIDTH,
    focal_for,
)
from components.values.livery import OWN_LIVERY, Livery
from components.values.quality import Quality
from components.values.racing_line import Speeds
from components.values.rows import ROW
from components.values.spaces import (
    FLAT_COLUMNS,
    FORWARD,
    RGBA,
    RIGHT,
    UP,
    Floats,
    MapPoints,
    Points,
    RiderPoints,
    RiderTriangles,
    Rows,
)
from components.world import resource

MAX_DRAWN = 6000
"""The most things that a frame draws. Past it, the smallest are left out."""


@resource
@dataclass(slots=True)
class View:
    """What is asked of the frame: its size, its moment, and the viewer's comfort."""

    width: int = WIDTH
    height: int = HEIGHT
    blend: float = 1.0
    """0 is the step before, and 1 this step."""
    roll: float = 1.0
    lens: float = 1.0
    """How much of the camera's roll, and of its changes of lens, to show."""
    motion: float = 1.0
    """The same, of its shaking, dipping and sense of speed."""
    camera: CameraMode = CameraMode.BARE
    effects: bool = False
    """Show crashes and speed even in the bare view, as the window does."""
    braking_line: bool = False
    best_line: bool = False
    """In sport, the braking line runs along the best line, and not along the middle."""
    chased_pace: Speeds | None = None
    """What the medal being chased needs, if that is more than the bend sign shows."""
    livery: Livery = OWN_LIVERY
    """The player's."""
    names: bool = False
    """Of the rivals who are near."""
    ghost_name: str = ""
    """A friend's, to hang over their ghost."""
    miles: bool = False
    """The bike's own dials show miles an hour."""
    field_of_view: float = FIELD_OF_VIEW
    quality: Quality = Quality.LOW

    @property
    def has_effects(self) -> bool:
        return self.effects or self.camera is not CameraMode.BARE

    @property
    def resting_focal(self) -> float:
        """The shorter side sets the scale, so that the longer one sees more."""
        return focal_for(self.field_of_view) * max(min(self.width, self.height), 1) / HEIGHT


@resource
@dataclass(slots=True)
class Moment:
    """The followed bike, interpolated between the last two steps."""

    step: float = 0.0
    place: complex = 0j
    heading: float = 0.0
    lean: float = 0.0
    distance: float = 0.0
    gaze: float = 0.0
    attention: float = 0.0
    elevation: float = 0.0
    pitch: float = 0.0
    lag: float = 0.0
    """The share of a step by which it is behind the ride."""
    others: dict[int, "Moment"] = field(default_factory=dict)
    """The same for each other bike, by entity."""

    def of(self, bike: int) -> "Moment":
        return self.others.get(bike, self)


@resource
@dataclass(slots=True)
class Camera:
    place: complex = 0j
    heading: float = 0.0
    roll: float = 0.0
    focal: float = RESTING_FOCAL
    half_width: float = WIDTH / 2
    half_height: float = HEIGHT / 2
    """Half the upright box, in pixels, that covers the screen once the picture has rolled and pitched."""
    elevation: float = 0.0
    """Of the ground under it."""
    horizon: float = 0.0
    """Pixels that the horizon is above the middle. Pitching shifts the picture, so upright things stay so."""
    height: float = EYE_HEIGHT
    """Of the eye, above `elevation`."""
    sees_bike: bool = False
    """It has left the followed rider's head."""
    is_afoot: bool = False
    """Or that head has left the bike."""

    def cover(self, view: View) -> None:
        """Fit the upright box to the roll and the horizon."""
        cos, sin = abs(math.cos(self.roll)), abs(math.sin(self.roll))
        self.half_width = (view.width * cos + view.height * sin) / 2 + 1
        self.half_height = (view.width * sin + view.height * cos) / 2 + 1 + abs(self.horizon)

    @property
    def zoom(self) -> float:
        """Pixels for each pixel at the resting lens."""
        return self.focal / RESTING_FOCAL

    @property
    def half_angle(self) -> float:
        return math.atan(self.half_width / self.focal)

    @property
    def eye(self) -> tuple[float, float, float]:
        """North, east and up."""
        return self.place.real, self.place.imag, self.elevation + self.height

    def sees(self, points: MapPoints) -> RiderPoints:
        return RiderPoints((points - self.place) * cmath.rect(1, -self.heading))

    def on_map(self, points: Points) -> MapPoints:
        return MapPoints(self.place + points * cmath.rect(1, self.heading))

    def spans(self, points: Points, radii: NDArray[np.floating] | float) -> NDArray[np.bool_]:
        """Whether circles on the ground reach between the screen's sides."""
        angle = self.half_angle
        return np.abs(points.imag) * math.cos(angle) - points.real * math.sin(angle) < radii


def _none(dtype: DTypeLike) -> Callable[[], Any]:
    return partial(np.empty, 0, dtype)


@resource
@dataclass(slots=True)
class Nearby:
    """Things near the view or the camera, as copies of the SceneryIndex's rows for a frame to change."""

    things: Rows = field(default_factory=_none(ROW))
    feet: RiderPoints = field(default_factory=_none(complex))
    distances: Floats = field(default_factory=_none(float))

    def row_of(self, entity: int) -> int | None:
        (rows,) = (self.things["entity"] == entity).nonzero()
        return int(rows[0]) if len(rows) else None


@resource
@dataclass(slots=True)
class Sightings:
    """The things in view that passed the sighting tests, a row each. Later systems adjust their light."""

    things: Rows = field(default_factory=_none(ROW))
    feet: RiderPoints = field(default_factory=_none(complex))
    distances: Floats = field(default_factory=_none(float))
    pixels: Floats = field(default_factory=_none(float))
    """Its height on the screen."""
    light: Floats = field(default_factory=_none(float))
    """(row, 3): what its colours are multiplied by."""
    sunshine: Floats = field(default_factory=_none(float))
    """The share of the sun that reaches it, past hills and a tunnel's roof."""
    beam: Floats = field(default_factory=_none(float))
    """How many times HEADLIGHT is in its `light`."""
    glow: Floats = field(default_factory=_none(float))
    haze: Floats = field(default_factory=_none(float))
    opacity: Floats = field(default_factory=_none(float))

    @property
    def depths(self) -> Floats:
        """Metres ahead, to divide by. A solid animal's foot may be nearer, or behind the eye."""
        return np.maximum(self.feet.real, NEAR_PLANE)


def _patch(corners: RiderPoints, color: ArrayLike, heights: Floats | float) -> RiderTriangles:
    patch = np.empty((*corners.shape, FLAT_COLUMNS), np.float32)
    patch[..., RIGHT], patch[..., UP], patch[..., FORWARD] = corners.imag, heights, corners.real
    patch[..., RGBA] = color
    return RiderTriangles(patch.reshape(-1, 3, FLAT_COLUMNS))


@resource
@dataclass(slots=True)
class Ground:
    """What lies on the ground, in paint order. UP is still the height above the ground under the camera."""

    patches: list[RiderTriangles] = field(default_factory=list)
    surfaces: list[RiderTriangles] = field(default_factory=list)
    """The patches that are solid ground out to the horizon, as opposed to arrows and light on it."""
    water: RiderTriangles | None = None
    """The patch that is the ponds' water."""
    draped: list[RiderTriangles] = field(default_factory=list)
    """The patches that touch hills only at their corners, and so need more room in the depth test."""

    def lay(
        self,
        corners: RiderPoints,
        color: NDArray[np.floating] | tuple[float, ...],
        heights: Floats | float = 0.0,
    ) -> RiderTriangles:
        """Add triangles from their corners, three by three, in colours that broadcast over the corners."""
        self.patches.append(_patch(corners, color, heights))
        return self.patches[-1]

    def drape(self, corners: RiderPoints, color: NDArray[np.floating], heights: Floats) -> None:
        self.draped.append(self.lay(corners, color, heights))


@resource
@dataclass(slots=True)
class Surroundings:
    """A cache of what has been built round the camera. It changes no picture."""

    built: dict[Callable[..., Any], tuple[complex, tuple[Hashable, ...], Any]] = field(default_factory=dict)
    """By the function that built it: its middle, what else that was given, and what it made."""


@resource
@dataclass(slots=True)
class Renderings:
    """The sighted things, in no order."""

    instances: Instances = field(default_factory=Instances)
    bodies: BodyInstances = field(default_factory=BodyInstances)


@resource
@dataclass(slots=True)
class Previous:
    """The Placed and Sprite fields that the last step overwrote, which frames interpolate from."""

    writes: Writes = field(default_factory=lambda: defaultdict(dict))


@resource
@dataclass(slots=True)
class EncounterFrames:
    """By entity, the fractional frame of each encounter that is playing, when a frame is between steps."""

    frames: dict[int, float] = field(default_factory=dict)


@resource
@dataclass(slots=True)
class Lookout:
    horizon: Horizon | None = None
    """If what is behind it is left out."""


@resource
@dataclass(slots=True)
class LastShadowMap:
    shadow_map: ShadowMap | None = None
